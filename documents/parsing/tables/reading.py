"""A block for each row of each table that a grid holds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from documents.parsing.blocks import Block, row_block
from documents.parsing.column_names import LONGEST_NAME, ROWS_TO_JUDGE, FirstRow
from documents.parsing.tables.grid import Cell, Row, columns_in, filled
from documents.parsing.tables.heads import Head, head_of
from documents.parsing.tables.side_by_side import side_by_side
from documents.parsing.tables.stacked import stacked_tables


def table_blocks(grid: Iterable[Row], by_style: FirstRow = FirstRow.UNMARKED) -> Iterator[Block]:
    """`by_style` is what the table's style says of its first row, whatever its cells look like."""
    if not (rows := list(filled(grid))):
        return
    for side in side_by_side(rows):
        style = by_style
        for table in stacked_tables(side, style):
            # Tables may also stand side by side beneath a wider one.
            for part in side_by_side(table.rows):
                yield from _blocks(part, head_of(part, style) if table.may_have_names else Head())
            style = FirstRow.UNMARKED


def _blocks(rows: Sequence[Row], head: Head) -> Iterator[Block]:
    names = {column: name for name in head.names for column in name.columns}
    first_column = min(columns_in(row for row in rows[:ROWS_TO_JUDGE] if not row.is_lone), default=0)
    for place, row in enumerate(rows):
        is_named = place >= head.body_starts and not _is_a_title(row, first_column)
        named = [pair for cell in row.cells for pair in _named(cell, names if is_named else {}, first_column)]
        yield row_block([text for _, text in named], [name for name, _ in named], row.page)


def _is_a_title(row: Row, first_column: int) -> bool:
    """Or a note. It belongs to no column."""
    cell = row.cells[0]
    return row.is_lone and cell.start <= first_column and (cell.is_wide or row.is_bold or bool(row.blanks_above))


def _named(cell: Cell, names: Mapping[int, Cell], first_column: int) -> list[tuple[str, str]]:
    """A cell that is merged sideways holds for each of its columns, unless it is the row's label, as "Total" is."""
    if not cell.is_wide:
        return [(names[cell.start].text if cell.start in names else "", cell.text)]
    # Where borders are not quite in line, a cell reaches a little under its neighbour's name.
    reached = dict.fromkeys(names[column] for column in cell.columns if column in names)
    over = [name.text for name in reached if name.holds(cell) or cell.holds(name)] or [""]
    if cell.start <= first_column:
        return [(over[0], cell.text)]
    return [(", ".join(over), cell.text)] if len(cell.text) > LONGEST_NAME else [(name, cell.text) for name in over]
