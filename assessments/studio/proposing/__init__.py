"""Proposing questions and keys from a document. Keys always come from code, and from the document's own words."""
