"""PDF holds only glyphs and their places, so paragraphs, tables and headings are worked out from the geometry."""
