"""What a reader of one file has to tell the trainer: what it left out, and what it could not read."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree
from lxml.html import HtmlElement

from documents.parsing import marks
from documents.parsing.attributes import whole_number
from documents.parsing.blocks import ParseWarning, page_list, tidy
from documents.parsing.html import HEADINGS

EMBEDDED = (
    "Embedded objects, such as old equations, spreadsheets or ActiveX controls, "
    "are read only from their pictures, if at all."
)
WATERMARK = "A watermark behind the pages was left out, like any hidden text."
MOST_HEADINGS_NAMED = 5
LONGEST_HEADING = 60


@dataclass(frozen=True)
class Place:
    page: int
    heading: str = ""


class Findings:
    """No warning quotes what is hidden, since it may be what its author least wants shown."""

    def __init__(self, *, has_pages: bool = True) -> None:
        self.has_pages = has_pages
        self.hidden: list[Place] = []
        self.is_a_margin_hidden = False
        # By a warning's text, in which {where} stands for the pages.
        self.pages: dict[str, set[int]] = defaultdict(set)

    def warn(self, text: str, page: int = 1) -> None:
        self.pages[text].add(page)

    def take_hidden(self, root: HtmlElement, page: int = 1) -> None:
        """Notes where a tree has marks of hidden text, and takes them out."""
        heading = ""
        for element in root.iter(marks.HIDDEN, *marks.PAGES, *HEADINGS):
            if element.tag == marks.HIDDEN:
                self.hidden.append(Place(page, heading))
            elif element.tag in HEADINGS:
                heading = tidy(element.text_content())[:LONGEST_HEADING] or heading
            else:
                page = whole_number(element.get("value"), page)
        etree.strip_elements(root, marks.HIDDEN, with_tail=False)

    def warnings(self) -> Iterator[ParseWarning]:
        if self.hidden or self.is_a_margin_hidden:
            yield ParseWarning(f"Hidden content was left out {self.where_hidden()}. If it belongs, make it visible.")
        for text, pages in self.pages.items():
            yield ParseWarning(text.replace("{where}", f"on {page_list(pages)}" if self.has_pages else "in this file"))

    def where_hidden(self) -> str:
        headings = list(dict.fromkeys(f"“{place.heading}”" for place in self.hidden if place.heading))
        places = []
        if self.has_pages and self.hidden:
            places.append(f"on {page_list({place.page for place in self.hidden})}")
        elif any(not place.heading for place in self.hidden):
            places.append("before any heading")
        if headings:
            more = len(headings) - MOST_HEADINGS_NAMED
            places.append(f"under {', '.join(headings[:MOST_HEADINGS_NAMED])}{f' and {more} more' if more > 0 else ''}")
        if self.is_a_margin_hidden:
            places.append("in a header or footer")
        return ", ".join(places)
