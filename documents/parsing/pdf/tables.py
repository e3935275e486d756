"""Finding tables among a page's fragments by how they line up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import mean

from documents.parsing.pdf.fragments import Fragment, Stack, neighbours_of, stacks

PROSE_LINES, PROSE_WORDS = 6, 4
# More than any real table has on a page. It bounds the work on a map or a drawing.
MOST_CANDIDATES = 3000


@dataclass(eq=False)
class Cell:
    lines: Stack
    box: Fragment = field(init=False)

    def __post_init__(self) -> None:
        lines = self.lines
        self.box = Fragment(
            "", min(each.left for each in lines), max(each.right for each in lines), lines[0].top, lines[-1].bottom
        )


Row = list[Cell]


def find_tables(fragments: Sequence[Fragment]) -> list[list[Row]]:
    neighbours = neighbours_of(fragments)
    columns = stacks(fragments, lambda a, b: a.is_above(b, 2) and not _spans_columns(b, a, neighbours))
    prose = {line for stack in columns for line in _running_text(stack, neighbours)}
    rest = [fragment for fragment in fragments if fragment not in prose]
    if len(rest) > MOST_CANDIDATES:
        return []
    tables: list[list[Row]] = [[]]
    for row in _rows_of(_cells_of(rest)):
        is_another = len(tables[-1]) >= 3 and len(row) > max(map(len, tables[-1][:50])) + 1
        if len(row) < 2 or is_another or (tables[-1] and not _continues(tables[-1][-1], row)):
            tables.append([])
        if len(row) >= 2:
            tables[-1].append(row)
    return [[_without_lead_in(table[0]), *table[1:]] for table in tables if len(table) >= 2]


def _without_lead_in(row: Row) -> Row:
    """A heading or a list just above a table is no part of its first cell."""
    top = min(cell.box.top for cell in row[1:])
    own = [line for line in row[0].lines if line.middle[1] > top - 0.6 * line.height]
    return [Cell(own), *row[1:]] if own else row


def _spans_columns(line: Fragment, cell: Fragment, neighbours: dict[Fragment, Stack]) -> bool:
    """Whether a line runs beneath more than one of a row's cells, as the paragraph after a table does."""
    return any(
        line.overlap_across(other) > 0 and other.shares_a_line_with(cell)
        for other in neighbours[cell]
        if other is not cell
    )


def is_prose(stack: Stack) -> bool:
    return len(stack) >= PROSE_LINES and mean(line.words for line in stack) >= PROSE_WORDS


def _running_text(stack: Stack, neighbours: dict[Fragment, Stack]) -> Stack:
    """The stack's lines if it is a column of prose, less a table's first or last cell drawn in line with it."""
    if not is_prose(stack):
        return []
    ends = {end for end in (stack[0], stack[-1]) if len(neighbours[end]) > 1 and end.words < PROSE_WORDS}
    return [line for line in stack if line not in ends]


def _cells_of(fragments: Sequence[Fragment]) -> list[Cell]:
    """Groups fragments into table cells.

    Lines drawn one under another are one cell's, unless they are a column that was drawn from top to bottom.
    """
    neighbours = neighbours_of(fragments)
    drawn = stacks(fragments, _may_share_a_cell)
    openers = {stack[0] for stack in drawn}

    def is_wrapped(upper: Fragment, lower: Fragment) -> bool:
        above, below = (
            [each for each in neighbours[line] if each in openers and each is not line] for line in (upper, lower)
        )
        spans_columns = _spans_columns(lower, upper, neighbours) or any(
            upper.overlap_across(other) > 0 for other in below
        )
        return not spans_columns and not any(first.overlap_across(second) > 0 for first in above for second in below)

    return [
        Cell(lines)
        for stack in drawn
        for lines in ([[line] for line in stack] if _is_column(stack) else stacks(stack, is_wrapped))
    ]


def _may_share_a_cell(upper: Fragment, lower: Fragment) -> bool:
    runs_on = lower.text[0].islower() and abs(upper.left - lower.left) < 1 and upper.words > 2
    return upper.is_above(lower, 1.2 if runs_on else 0.6) and upper.width < 8 * lower.width + 100


def _is_column(stack: Stack) -> bool:
    return (
        len(stack) >= 3
        and mean(line.words for line in stack) <= 2.5
        and not any(line.text[0].islower() for line in stack)
    )


def _rows_of(cells: Sequence[Cell]) -> Iterator[Row]:
    row: Row = []
    for cell in sorted(cells, key=lambda each: each.box.top):
        if row and cell.box.top > max(each.box.bottom for each in row) - 0.4 * cell.lines[0].height:
            yield _merged(row)
            row = []
        row.append(cell)
    if row:
        yield _merged(row)


def _merged(row: Row) -> Row:
    """Sorts a row's cells from left to right, and merges those that are paragraphs of one cell."""
    cells: Row = []
    for cell in sorted(row, key=lambda each: each.box.left):
        if (
            cells
            and cells[-1].box.overlap_across(cell.box) > 0
            and not cells[-1].lines[0].shares_a_line_with(cell.lines[0])
        ):
            cells[-1] = Cell(sorted(cells[-1].lines + cell.lines, key=lambda line: line.top))
        else:
            cells.append(cell)
    return cells


def _continues(upper: Row, lower: Row) -> bool:
    gap = min(cell.box.top for cell in lower) - max(cell.box.bottom for cell in upper)
    return gap < 3 * lower[0].lines[0].height and continues_under(upper, lower)


def continues_under(upper: Row, lower: Row) -> bool:
    aligned = sum(any(cell.box.overlap_across(other.box) > -cell.lines[0].height for other in upper) for cell in lower)
    return aligned >= min(len(upper), len(lower)) / 2


def column_of(cell: Cell, heading: Row) -> int:
    return max(range(len(heading)), key=lambda column: heading[column].box.overlap_across(cell.box))


def prose_columns(table: Sequence[Row]) -> list[Stack]:
    """The columns of a "table" that is really running text, or else [].

    Such text was drawn line by line across the page, which is how OCR reads it too.
    """
    widest = max(table, key=len)
    columns: list[Stack] = [[] for _ in widest]
    for cell in (cell for row in table for cell in row):
        columns[column_of(cell, widest)] += cell.lines
    runs_on = mean(cell.lines[0].text[0].islower() for row in table for cell in row) > 0.4
    return (
        columns
        if runs_on and all(column and mean(line.words for line in column) >= PROSE_WORDS for column in columns)
        else []
    )


def columns_of(table: Sequence[Row]) -> Row:
    """The extent of each column, from the rows that fill them all. A heading may be narrower than its column."""
    full = [row for row in table if len(row) == max(map(len, table))]
    return [Cell([line for cell in column for line in cell.lines]) for column in zip(*full, strict=True)]
