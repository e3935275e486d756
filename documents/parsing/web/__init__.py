"""Web pages, and the chapters of books, as a browser shows them."""
