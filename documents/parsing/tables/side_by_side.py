"""Telling tables that stand side by side from one table with an empty column in it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from documents.parsing.column_names import ROWS_TO_JUDGE, VALUE, are_alike
from documents.parsing.tables.grid import Row, columns_in

MOST_TABLES_ABREAST = 20


def side_by_side(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """The tables from left to right. Rows that run over several pages stay whole, to keep the pages in order."""
    opening = rows[:ROWS_TO_JUDGE]
    used = sorted({column for row in opening if not row.is_lone for cell in row.cells for column in cell.columns})
    gaps = [right for left, right in pairwise(used) if right - left > 1][:MOST_TABLES_ABREAST]
    if not gaps or rows[0].page != rows[-1].page:
        return [rows]
    end, edges = max(row.cells[-1].stop for row in rows), [0]
    for gap, following in pairwise([*gaps, end]):
        if _are_apart(_within(opening, edges[-1], gap), _within(opening, gap, following)):
            edges.append(gap)
    return [list(_part(rows, *span)) for span in pairwise([*edges, end])] if edges[1:] else [rows]


def _within(rows: Sequence[Row], start: int, stop: int) -> dict[int, Row]:
    """By their places, the rows that fill several of these columns."""
    cut = ([cell for cell in row.cells if start <= cell.start < stop] for row in rows)
    return {place: Row(cells) for place, cells in enumerate(cut) if len(cells) > 1}


def _part(rows: Sequence[Row], start: int, stop: int) -> Iterator[Row]:
    blanks = 0
    for row in rows:
        blanks += row.blanks_above
        if cells := [cell for cell in row.cells if start <= cell.start < stop]:
            yield Row(cells, row.page, blanks)
        blanks = 0 if cells else blanks + 1


def _are_apart(left: dict[int, Row], right: dict[int, Row]) -> bool:
    """The right one must have labels of its own, or its rows would lose their meaning."""
    if len(left) < 2 or not right:
        return False
    (left_top, *left_body), (right_top, *right_body) = left.values(), right.values()
    if left_top.cells[0].text == right_top.cells[0].text:
        return True
    if not _has_labels(right_body or [right_top], columns_in(right.values())[0]):
        return False
    if min(left) != min(right) or not right.keys() <= left.keys():
        return True
    if list(right) != list(left)[: len(right)]:
        # Columns that only some rows fill.
        return False
    has_same_names = bool({cell.text for cell in left_top.cells} & {cell.text for cell in right_top.cells})
    if len(right) < len(left):
        return has_same_names or _has_figures(right_body or [right_top]) or len(right_body) > 1
    return has_same_names or (_has_figures(left_body) and _has_figures(right_body))


def _has_labels(rows: Sequence[Row], column: int) -> bool:
    labels = [row.texts([column])[0] for row in rows]
    return all(labels) and len(set(labels)) == len(labels) and not any(map(VALUE.fullmatch, labels))


def _has_figures(rows: Sequence[Row]) -> bool:
    return any(are_alike([row.texts([column])[0] for row in rows]) for column in columns_in(rows)[1:])
