"""From a table's cells to its rows of text, labelled with the column names."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from documents.parsing.blocks import Block, row_block, top_row
from documents.parsing.column_names import LONGEST_NAME, FirstRow, marked_by, names_its_columns
from documents.parsing.pdf import tables
from documents.parsing.pdf.fragments import Fragment, GridCell, Stack, extent, lines_of
from documents.parsing.pdf.right_to_left import runs_right_to_left

# The lines in each column of each row.
Grid = list[list[Stack]]


@dataclass
class Names:
    """A table's column names, each with the place of its column."""

    columns: list[tuple[str, Fragment | None]]
    is_bold: bool

    def over(self, columns: Sequence[Fragment | None]) -> list[str] | None:
        """The names for the columns of the next page's table, or None if those stand elsewhere."""
        if abs(len(columns) - len(self.columns)) > 1:
            return None
        names = []
        for column in columns:
            over = [name for name, own in self.columns if own and column and own.overlap_across(column) > 0]
            names.append(over[0] if len(over) == 1 else "")
        return names if sum(map(bool, names)) > len(names) / 2 else None


def ruled_grid(fragments: Sequence[Fragment]) -> Grid:
    """A merged cell is repeated in each of its rows and columns, unless it opens the row, as a title or a note does."""
    is_mirrored = fragments[0].is_mirrored
    cells: dict[GridCell, Stack] = {}
    for fragment in fragments:
        if fragment.cell:
            cells.setdefault(fragment.cell, []).append(fragment)
    height, width = max(cell.rows.stop for cell in cells), max(cell.columns.stop for cell in cells)
    grid: Grid = [[[] for _ in range(width)] for _ in range(height)]
    top = min(cell.rows.start for cell in cells)
    for cell, held in cells.items():
        lines = [fragment for line in lines_of(held) for fragment in line]
        columns = [width - 1 - column for column in reversed(cell.columns)] if is_mirrored else cell.columns
        for row in cell.rows:
            for column in columns if columns[0] and row > top else columns[:1]:
                grid[row][column] = lines
    _join_two_level_names(grid, cells, top, is_mirrored)
    used = [column for column in range(width) if any(row[column] for row in grid)]
    return [[row[column] for column in used] for row in grid if any(row)]


def _join_two_level_names(grid: Grid, cells: dict[GridCell, Stack], top: int, is_mirrored: bool) -> None:
    """Makes one row of a heading in which "Leave" spans "Paid" and "Unpaid", beside names that span both rows."""
    first = [cell for cell in cells if cell.rows.start == top]
    groups = [cell for cell in first if len(cell.rows) == 1]
    if not groups or any(len(cell.columns) == 1 for cell in groups) or {len(cell.rows) for cell in first} != {1, 2}:
        return
    for group in groups:
        for column in group.columns:
            place = -1 - column if is_mirrored else column
            grid[top + 1][place] = [*cells[group], *grid[top + 1][place]]
    del grid[top]


def unruled_grid(rows: Sequence[tables.Row]) -> Grid:
    columns = tables.columns_of(rows)
    grid: Grid = [[[] for _ in columns] for _ in rows]
    for cells, row in zip(grid, rows, strict=True):
        for place, cell in enumerate(row):
            cells[place if len(row) == len(columns) else tables.column_of(cell, columns)] += cell.lines
    return grid


class TableText:
    """Reads a document's tables in turn. A table's column names carry over to its next page."""

    def __init__(self, text_of: Callable[[Stack], str]) -> None:
        self.text_of = text_of
        # Those of the last table, for as long as the next could be the rest of it.
        self.open_names: Names | None = None

    def blocks(self, grid: Grid, page: int) -> Iterator[Block]:
        lines = [line for row in grid for cell in row for line in cell]
        if runs_right_to_left(line.text for line in lines) != lines[0].is_mirrored:
            grid = [row[::-1] for row in grid]
        rows = [[self.text_of(cell) for cell in row] for row in grid]
        top = top_row(rows)
        mark = marked_by([[all(line.is_bold for line in cell) if cell else None for cell in row] for row in grid[top:]])
        has_names = names_its_columns(rows[top:], mark)
        columns = [_extent_of([row[column] for row in grid[top:]]) for column in range(len(rows[0]))]
        carried = self.open_names and self.open_names.over(columns)
        has_lost_its_bold = self.open_names and self.open_names.is_bold and mark is not FirstRow.HEADING
        if carried and rows[top] != carried and (not has_names or has_lost_its_bold):
            names, top = carried, -1
        else:
            names = [cell if len(cell) <= LONGEST_NAME else "" for cell in rows[top]] if has_names else []
            is_bold = mark is FirstRow.HEADING
            self.open_names = Names(list(zip(names, columns, strict=True)), is_bold) if names else None
        for place, row in enumerate(rows):
            is_new_heading = mark is FirstRow.HEADING and place > top and _is_a_bold_row_of_names(grid[place], row)
            if is_new_heading and place + 1 < len(rows):
                names = row if names_its_columns(rows[place:], mark) else []
                self.open_names = Names(list(zip(names, columns, strict=True)), is_bold=True) if names else None
            # A row with only its first cell filled is a title or a note.
            yield row_block(row, names if place > top and not is_new_heading and any(row[1:]) else (), page)


def _is_a_bold_row_of_names(cells: Sequence[Stack], texts: Sequence[str]) -> bool:
    """Whether a row in a table's body opens another table. A bold row of totals has figures."""
    return all(texts) and all(line.is_bold for cell in cells for line in cell) and not re.search(r"\d", "".join(texts))


def _extent_of(cells: Sequence[Stack]) -> Fragment | None:
    lines = [line for cell in cells for line in cell]
    return extent(lines) if lines else None
