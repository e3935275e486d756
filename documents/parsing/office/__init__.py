"""Formats that are ZIP archives of XML."""
