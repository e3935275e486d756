"""The operator's pages for platforms, and the trainer's for activities."""

from coaching.integrations.lms.admin import activities, platforms

# Importing them registers their pages.
__all__ = ["activities", "platforms"]
