"""Writing an assessment's questions for other systems, and saying what they can't carry."""
