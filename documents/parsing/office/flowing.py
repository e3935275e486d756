"""What word processors' files have in common: text that flows over pages, between a header and a footer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from documents.parsing import marks
from documents.parsing.blocks import Block, PageWithoutText, Piece
from documents.parsing.limits import check_page_count
from documents.parsing.office.archive import Element


@dataclass
class PageCount:
    """Counts the breaks that an author made, and those that the program noted when it last laid the file out."""

    page: int = 1
    # Nothing is on the page yet, so a paragraph that must start a page needs no other.
    is_at_top: bool = True
    # The author's break was the last thing counted, so the program's note of a break is of that same one.
    awaits_twin: bool = False
    is_broken_by_author: bool = False
    marked: int = 1
    # The program notes a break at the top of each of a section's columns, and only the first is on a new page.
    columns: int = 1
    column: int = 0
    are_columns_empty: bool = True

    def break_by_author(self) -> None:
        self.page, self.column = self.page + 1, 0
        self.is_at_top = self.awaits_twin = self.is_broken_by_author = True

    def break_column(self) -> None:
        if self.column + 1 >= self.columns:
            self.break_by_author()
        else:
            self.column, self.awaits_twin = self.column + 1, True

    def start_columns(self, count: int) -> None:
        """Until the first has something in it, a noted break can only be a new page."""
        self.columns, self.column, self.are_columns_empty = max(count, 1), 0, True

    def start_a_page(self) -> None:
        if not self.is_at_top:
            self.break_by_author()

    def break_by_program(self) -> None:
        if not self.awaits_twin:
            self.column = 0 if self.are_columns_empty else (self.column + 1) % self.columns
            self.page += self.column == 0
        self.is_at_top, self.awaits_twin = self.column == 0, False

    def side_by_side(self, cells: Iterable[Element]) -> Iterator[Element]:
        """Counts each of a row's cells from the row's start, since one break is noted in every cell that runs on."""
        first, awaited_twin, was_at_top = (self.page, self.column), self.awaits_twin, self.is_at_top
        last, were_empty = first, self.are_columns_empty
        for cell in cells:
            (self.page, self.column), self.awaits_twin, self.is_at_top = first, awaited_twin, was_at_top
            self.are_columns_empty = were_empty
            yield cell
            last = max(last, (self.page, self.column))
        (self.page, self.column), self.awaits_twin, self.is_at_top = last, False, False

    def meet_content(self) -> str | None:
        """Returns the tag of the mark that must stand before the content, if it is the first on its page."""
        tag = marks.PAGE_BY_AUTHOR if self.is_broken_by_author else marks.PAGE
        is_first = self.page > self.marked
        self.marked = max(self.marked, self.page)
        self.is_at_top = self.awaits_twin = self.is_broken_by_author = self.are_columns_empty = False
        return tag if is_first else None


def laid_out(body: Sequence[Block], margins: Sequence[str]) -> Iterator[Piece]:
    """The text of headers and footers is kept once, at the foot of the first page."""
    count = max((block.page for block in body), default=1)
    check_page_count(count)
    yield from (block for block in body if block.page == 1)
    yield from (Block(text) for text in dict.fromkeys(margins) if not text.isdigit())
    yield from (block for block in body if block.page > 1)
    # A page may be blank by design, or filled by a row that began on the page before.
    yield from map(PageWithoutText, sorted(set(range(1, count)) - {block.page for block in body}))
