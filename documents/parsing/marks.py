"""Elements of our own, by which a format that is converted to HTML says what HTML can't."""

# What follows is on the page in its `value`.
PAGE = "plumbline-page"
# The same, where the author broke the page, so that what follows may start a paragraph of its own.
PAGE_BY_AUTHOR = "plumbline-page-by-author"
# A footnote, at the place that cites it.
NOTE = "plumbline-note"
# Something hidden was taken out here.
HIDDEN = "plumbline-hidden"
# A chart, a diagram or a picture, with its key in `value`.
FIGURE = "plumbline-figure"
# In a table's first cell, with the name of a `FirstRow` in `value`.
FIRST_ROW = "plumbline-first-row"
PAGES = (PAGE, PAGE_BY_AUTHOR)


def written(tag: str, value: object = "") -> str:
    return f'<{tag} value="{value}"></{tag}>'
