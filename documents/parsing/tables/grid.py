"""A table's cells, whatever format they came in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from documents.parsing.blocks import CELL_GAP, tidy
from documents.parsing.column_names import NO_FILL, CellLook
from documents.parsing.limits import check_characters

PLAIN = CellLook()


class Cell(NamedTuple):
    text: str
    # The first of its columns, and the one after its last.
    start: int
    stop: int
    look: CellLook = PLAIN
    # It is merged downwards, and repeated here since each row must make sense alone.
    is_from_above: bool = False

    @property
    def columns(self) -> range:
        return range(self.start, self.stop)

    @property
    def is_wide(self) -> bool:
        return self.stop - self.start > 1

    def holds(self, other: "Cell") -> bool:
        return self.start <= other.start and other.stop <= self.stop

    def overlaps(self, other: "Cell") -> bool:
        return self.start < other.stop and other.start < self.stop


@dataclass(frozen=True, slots=True)
class Row:
    # Only the filled ones, from left to right.
    cells: Sequence[Cell]
    page: int = 1
    blanks_above: int = 0

    @property
    def is_lone(self) -> bool:
        return len(self.cells) == 1

    @property
    def is_bold(self) -> bool:
        return all(cell.look.is_bold for cell in self.cells)

    @property
    def is_header(self) -> bool:
        return all(cell.look.is_header for cell in self.cells)

    @property
    def fill(self) -> str:
        """The colour that all its cells have, if any."""
        first, *others = {cell.look.fill.lower() for cell in self.cells}
        return "" if others or first in NO_FILL else first

    def stands_out_from(self, other: "Row") -> bool:
        is_shaded = self.fill not in ("", other.fill)
        return is_shaded or (self.is_bold and not other.is_bold) or (self.is_header and not other.is_header)

    def texts(self, columns: Sequence[int]) -> list[str]:
        """A merged cell stands in the first of its columns."""
        by_column = {cell.start: cell.text for cell in self.cells}
        return [by_column.get(column, "") for column in columns]


def plain_rows(rows: Iterable[Sequence[str]]) -> Iterator[Row]:
    return (Row([Cell(text, column, column + 1) for column, text in enumerate(row) if text]) for row in rows)


def filled(rows: Iterable[Row]) -> Iterator[Row]:
    """Leaves out the blank rows, and counts them in the row beneath."""
    blanks = characters = 0
    for row in rows:
        cells = [Cell(text, *cell[1:]) for cell in row.cells if (text := tidy(cell.text))]
        # A table is held whole, so one that is too long must be refused before its end.
        characters += len(CELL_GAP.join(cell.text for cell in cells))
        check_characters(characters)
        if not all(cell.is_from_above for cell in cells):
            yield Row(cells, row.page, blanks)
            blanks = 0
        elif not cells:
            blanks += 1


def columns_in(rows: Iterable[Row]) -> list[int]:
    """Those in which a cell begins."""
    return sorted({cell.start for row in rows for cell in row.cells})
