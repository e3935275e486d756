"""The trainer's pages. Importing a module registers its pages."""

from assessments.admin import attempts, editor, examples, key_changes

__all__ = ["attempts", "editor", "examples", "key_changes"]
