"""Learners: bringing them in from a portal or a spreadsheet, and writing to them."""
