"""Accounting for every part of an answer, and not only for the key."""
