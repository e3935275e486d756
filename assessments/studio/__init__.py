"""The trainer's studio: drafts, and the questions that are proposed or imported for them."""
