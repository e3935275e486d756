"""The trainer's pages. Importing a module registers its pages."""

from assessments.admin import attempts, cohorts, editor, examples, key_changes
from assessments.studio.admin import pages

__all__ = ["attempts", "cohorts", "editor", "examples", "key_changes", "pages"]
