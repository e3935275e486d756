"""Checking an assessment against its documents, and storing it as a version."""
