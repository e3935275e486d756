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
# In a table's first cell, with the name of the `FirstRow` that its style gives it in `value`.
FIRST_ROW = "plumbline-first-row"
# In a cell, with whether it is bold and its fill in `value`, as in "1 D9D9D9".
CELL_LOOK = "plumbline-cell-look"
PAGES = (PAGE, PAGE_BY_AUTHOR)


def written(tag: str, value: object = "") -> str:
    return f'<{tag} value="{value}"></{tag}>'
