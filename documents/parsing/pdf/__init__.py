"""Parses PDFs. They hold only glyphs and their places, so paragraphs, tables and headings come from the geometry."""
