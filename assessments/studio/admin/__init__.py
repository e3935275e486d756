"""The studio's pages: one tab of a draft to a module."""
