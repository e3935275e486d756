"""Our marks travel through mammoth as bookmarks, which it keeps as empty links."""

from lxml import etree
from lxml.html import HtmlElement

from documents.parsing import marks
from documents.parsing.office.archive import Element
from documents.parsing.office.word.styles import W

TAGS = (*marks.PAGES, marks.HIDDEN, marks.FIGURE, marks.FIRST_ROW, marks.CELL_LOOK)


def bookmark(tag: str, value: object = "") -> Element:
    # Word allows no space in a bookmark's name, so none of the author's can be taken for ours.
    return etree.Element(f"{W}bookmarkStart", {f"{W}name": f"{tag} {value}"})


def is_figure(element: Element) -> bool:
    return element.get(f"{W}name", "").startswith(f"{marks.FIGURE} ")


def to_marks(root: HtmlElement) -> None:
    for link in root.findall(".//a[@id]"):
        tag, space, value = link.get("id", "").partition(" ")
        if space and tag in TAGS:
            link.tag = tag
            link.set("value", value)
