"""The trainer's and the auditor's pages for programmes."""

from coaching.programmes.admin import compliance, programmes, updates

# Importing them registers their pages.
__all__ = ["compliance", "programmes", "updates"]
