"""The rows at the top of a table that name its columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise

from documents.parsing.blocks import top_row
from documents.parsing.column_names import (
    LONGEST_NAME,
    ROWS_TO_JUDGE,
    VALUE,
    FirstRow,
    is_data,
    mark_of,
    names_its_columns,
)
from documents.parsing.tables.grid import Cell, Row, columns_in

MOST_TIERS = 4


@dataclass(frozen=True)
class Head:
    # The place of the first row that the names are for.
    body_starts: int = 0
    names: Sequence[Cell] = ()
    is_set_apart: bool = False


def head_of(rows: Sequence[Row], by_style: FirstRow = FirstRow.UNMARKED) -> Head:
    rows = rows[:ROWS_TO_JUDGE]
    columns, top = columns_in(rows), _top_of(rows)
    while top and is_tier_over(rows[top - 1], rows[top:]):
        top -= 1
    end = top + count_tiers(rows[top:])
    tiers = [*(_with_groups(upper, lower) for upper, lower in pairwise(rows[top:end])), rows[end - 1]]
    names = reduce(_joined, (tier.cells for tier in tiers))
    judged = [Row(names), *rows[end:]]
    mark = mark_of([[cell.look for cell in row.cells] for row in judged], by_style)
    if not names_its_columns([row.texts(columns) for row in judged], mark):
        return Head()
    return Head(end, [name for name in names if len(name.text) <= LONGEST_NAME * len(tiers)], mark is FirstRow.HEADING)


def count_tiers(rows: Sequence[Row]) -> int:
    """How many rows a heading would take up, if it began with the first of these."""
    count = 1
    while count < MOST_TIERS and is_tier_over(rows[count - 1], rows[count:]):
        count += 1
    return count


def is_tier_over(upper: Row, rows: Sequence[Row]) -> bool:
    """Whether a row makes one heading with the first of these, as "London" does over "Hotel" and "Meals"."""
    if len(rows) < 2 or rows[0].is_lone or rows[0].blanks_above:
        return False
    lower, body = rows[0], rows[1 : MOST_TIERS + 1]
    upper = _with_groups(upper, lower)
    if upper.is_lone and upper.cells[0].start <= columns_in([lower, *body])[0]:
        # A title.
        return False
    own = [cell for cell in lower.cells if not cell.is_from_above]
    groups = [cell for cell in upper.cells if sum(map(cell.holds, own)) > 1]
    is_apart = _is_apart(lower, body)
    are_both_apart = is_apart and _is_apart(upper, body)
    if not groups:
        # As a row of units is, which has nothing of its own in the first column.
        return are_both_apart and not upper.is_lone and own[0].start > upper.cells[0].start and not _has_values(own)
    beside = [cell for cell in upper.cells if cell not in groups]
    if any(cell.overlaps(each) and cell.text != each.text for cell in beside for each in own):
        return are_both_apart
    if is_apart:
        return True
    if any(is_data(cell.text, [row.texts([cell.start])[0] for row in body]) for cell in own):
        return False
    # Names that fill their row and stand apart from the next may well have the body directly beneath them.
    is_complete = not beside and upper.cells[0].start <= own[0].start and upper.stands_out_from(lower)
    return not is_complete or _has_values(body[0].cells)


def _is_apart(row: Row, body: Sequence[Row]) -> bool:
    others = [each for each in body if not each.is_lone]
    if row.is_bold or row.is_header:
        return any(map(row.stands_out_from, others))
    is_a_stripe = any(each.fill == row.fill for each in others[1:2])
    return not is_a_stripe and any(map(row.stands_out_from, others))


def _has_values(cells: Sequence[Cell]) -> bool:
    return any(VALUE.fullmatch(cell.text) for cell in cells)


def _top_of(rows: Sequence[Row]) -> int:
    columns = columns_in(rows)
    top = top_row([row.texts(columns) for row in rows])
    first = next((place for place, row in enumerate(rows) if not row.is_lone), top)
    # Merged names make a row look less full than the body.
    is_full = all(any(cell.holds(each) for cell in rows[first].cells) for each in rows[top].cells)
    return first if is_full and rows[first].stands_out_from(rows[top]) else top


def _with_groups(upper: Row, lower: Row) -> Row:
    """A CSV file can't merge cells. A name still stands over a group, if the same names follow under the next one."""
    if any(cell.is_wide for cell in upper.cells):
        return upper
    stops = [*(cell.start for cell in upper.cells[1:]), max(upper.cells[-1].stop, lower.cells[-1].stop)]
    widened = [cell._replace(stop=stop) for cell, stop in zip(upper.cells, stops, strict=True)]
    beneath = {cell: tuple(each.text for each in lower.cells if cell.holds(each)) for cell in widened if cell.is_wide}
    groups = [names for names in beneath.values() if len(names) > 1]
    return replace(upper, cells=widened) if len(groups) > 1 and len(set(groups)) == 1 else upper


def _joined(upper: Sequence[Cell], lower: Sequence[Cell]) -> list[Cell]:
    own = [cell for cell in lower if not cell.is_from_above]
    names = [cell for cell in upper if not any(map(cell.overlaps, own))]
    for cell in own:
        over = [each.text for each in upper if each.holds(cell) and each.text != cell.text]
        names.append(cell._replace(text=" ".join([*over, cell.text])))
    return sorted(names, key=lambda cell: cell.start)
