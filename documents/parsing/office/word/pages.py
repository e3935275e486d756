"""Word's pages, as far as the file has them. Word notes where each began when it last laid the file out."""

from itertools import pairwise

from documents.parsing.attributes import is_true, whole_number
from documents.parsing.office.archive import Element, name_of
from documents.parsing.office.flowing import PageCount
from documents.parsing.office.word import bookmarks, runs
from documents.parsing.office.word.styles import Styles, W, value_at

CONTENT = ("sym", "footnoteReference", "endnoteReference", "pict")


def mark_pages(root: Element, styles: Styles) -> None:
    Pages(root, styles).walk(root)


class Pages:
    def __init__(self, root: Element, styles: Styles) -> None:
        self.styles, self.count = styles, PageCount()
        sections = list(root.iter(f"{W}sectPr"))
        # A section's properties stand at its end, but say how it begins.
        self.section_after = dict(pairwise(sections))
        self.count.start_columns(_columns_in(sections[0]) if sections else 1)

    def walk(self, parent: Element) -> None:
        for element in list(parent):
            match name_of(element):
                case "p":
                    self.paragraph(element)
                case "tr":
                    self.row(element)
                case "lastRenderedPageBreak":
                    self.count.break_by_program()
                case "br" if element.get(f"{W}type") in ("page", "column"):
                    self.hard_break(element)
                case "t" if (element.text or "").strip():
                    self.content(element)
                case name if name in CONTENT or bookmarks.is_figure(element):
                    self.content(element)
                case "pPr" | "rPr":
                    continue
                case _:
                    self.walk(element)

    def content(self, element: Element) -> None:
        if tag := self.count.meet_content():
            element.addprevious(bookmarks.bookmark(tag, self.count.page))

    def hard_break(self, element: Element) -> None:
        # In a table it breaks no page.
        if next(element.iterancestors(f"{W}del", f"{W}tc"), None) is None:
            if element.get(f"{W}type") == "page":
                self.count.break_by_author()
            else:
                self.count.break_column()
        element.addprevious(runs.text_element(" "))

    def paragraph(self, paragraph: Element) -> None:
        is_deleted = paragraph.find(f"{W}pPr/{W}rPr/{W}del") is not None
        if not is_deleted and is_true(self.styles.value(paragraph, "pPr/pageBreakBefore")) and _may_break(paragraph):
            self.count.start_a_page()
        first_page = self.count.page
        self.walk(paragraph)
        if self.count.page == first_page and not is_deleted:
            # An empty paragraph too takes up a line.
            self.count.is_at_top = self.count.are_columns_empty = False
        for section in paragraph.iterfind(f"{W}pPr/{W}sectPr"):
            if section in self.section_after:
                self.start(self.section_after[section])

    def start(self, section: Element) -> None:
        kind = value_at(section, "type") or "nextPage"
        if kind in ("nextPage", "oddPage", "evenPage"):
            self.count.start_a_page()
        if kind == ("oddPage" if self.count.page % 2 == 0 else "evenPage"):
            self.count.break_by_author()
        if kind == "nextColumn" and _columns_in(section) == self.count.columns:
            self.count.break_column()
        else:
            self.count.start_columns(_columns_in(section))

    def row(self, row: Element) -> None:
        for cell in self.count.side_by_side(row.iterchildren(f"{W}tc", f"{W}sdt")):
            self.walk(cell)


def _columns_in(section: Element) -> int:
    return next((whole_number(each.get(f"{W}num"), 1) for each in section.iterfind(f"{W}cols")), 1)


def _may_break(paragraph: Element) -> bool:
    """In a table, only the first paragraph of a row can."""
    row = next(paragraph.iterancestors(f"{W}tr"), None)
    return row is None or next(row.iter(f"{W}p")) is paragraph
