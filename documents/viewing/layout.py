"""What drawing a file gives: its pages, and the pictures that they name."""

from pydantic import BaseModel

LAYOUT, HIDDEN = "layout.json", "hidden.json"
# A PDF's pages are drawn a few at a time, as they are scrolled to.
PAGES_AT_ONCE = 5


class DrawnPage(BaseModel):
    number: int
    # A page is either sanitised HTML, or a picture of this size.
    html: str = ""
    size: tuple[int, int] | None = None
    # Where a slide's picture is drawn from: the name of a PDF, and the index of a page in it.
    source: tuple[str, int] | None = None
    is_incomplete: bool = False
    # Its figures may be only in its text, since not every label is drawn.
    has_a_chart: bool = False


class Layout(BaseModel):
    # Without those that are hidden.
    pages: list[DrawnPage]
    # True for text that reflows, such as Word's. It is one page here, whatever pages it is cited by.
    is_continuous: bool = False


class Word(BaseModel):
    text: str
    # Left, top, right and bottom, as shares of the page.
    box: tuple[float, float, float, float]
    # False if it is struck out or hidden, and so in no passage.
    is_read: bool = True


class PageWords(BaseModel):
    words: list[Word]


# What has been drawn, by name.
Files = dict[str, bytes]


def picture_name(page: int) -> str:
    return f"page-{page}.webp"


def words_name(page: int) -> str:
    return f"page-{page}.json"
