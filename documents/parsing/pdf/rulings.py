"""Tables with ruled lines, whose cells pdfplumber finds."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from pdfplumber.table import cells_to_tables, edges_to_intersections, intersections_to_cells, merge_edges

from documents.parsing.pdf.drawing import Stroke
from documents.parsing.pdf.fragments import Fragment, Frame, GridCell, Stack, extent, lines_of

# In points. Lines as close as this are one, as in a double rule.
TOLERANCE = 3
# More than any table has. It bounds the work on graph paper or a plan.
MOST_CROSSINGS = 3000
# In line heights. A gap as wide as this, on several lines, parts columns that have no rule between them.
GUTTER = 1.5
# A table with no more ruled rows may be only a heading, a body of unruled rows and a total.
FEW_ROWS = 3

Edge = dict[str, Any]
Cells = dict[Fragment, Stack]


def mark_cells(words: Sequence[Fragment], strokes: Sequence[Stroke], frame: Frame) -> None:
    """Tells each word of a ruled table which cell it is in."""
    # The smallest first, so that a table inside another keeps its own words.
    for number, boxes in enumerate(sorted(_grids(strokes, frame), key=lambda grid: extent(grid).width)):
        area = extent(boxes)
        inside = [word for word in words if word.cell is None and area.holds(*word.middle)]
        cells = _with_unruled_rows(_filled(boxes, inside))
        if _is_a_table(cells, inside):
            tops, lefts = sorted({box.top for box in cells}), sorted({box.left for box in cells})
            for box, held in cells.items():
                rows = range(tops.index(box.top), bisect_left(tops, box.bottom))
                cell = GridCell(number, rows, range(lefts.index(box.left), bisect_left(lefts, box.right)))
                for word in held:
                    word.cell = cell


def _grids(strokes: Sequence[Stroke], frame: Frame) -> list[Stack]:
    edges = merge_edges(list(_edges(strokes, frame)), TOLERANCE, TOLERANCE, TOLERANCE, TOLERANCE)
    level = sum(edge["orientation"] == "h" for edge in edges)
    if level * (len(edges) - level) > 100 * MOST_CROSSINGS:
        return []
    edges = merge_edges([*edges, *_open_sides(edges)], TOLERANCE, TOLERANCE, TOLERANCE, TOLERANCE)
    crossings = edges_to_intersections(edges, TOLERANCE, TOLERANCE)
    tables = cells_to_tables(intersections_to_cells(crossings)) if len(crossings) <= MOST_CROSSINGS else []
    return [[Fragment("", left, right, top, bottom) for left, top, right, bottom in table] for table in tables]


def _edges(strokes: Sequence[Stroke], frame: Frame) -> Iterator[Edge]:
    for stroke in strokes:
        (left, right), (top, bottom) = map(
            sorted, zip(frame.point(*stroke.start), frame.point(*stroke.end), strict=True)
        )
        width, height = right - left, bottom - top
        if min(width, height) < 1 and max(width, height) > TOLERANCE:
            place = {"x0": left, "x1": right, "top": top, "bottom": bottom, "width": width, "height": height}
            yield place | {"orientation": "h" if width > height else "v"}


def _open_sides(edges: Sequence[Edge]) -> Iterator[Edge]:
    """The left and right borders of a table that has rules only between its columns."""
    for upright in (edge for edge in edges if edge["orientation"] == "v"):
        crossed = [
            edge
            for edge in edges
            if edge["orientation"] == "h"
            and upright["top"] - TOLERANCE <= edge["top"] <= upright["bottom"] + TOLERANCE
            and edge["x0"] + TOLERANCE < upright["x0"] < edge["x1"] - TOLERANCE
        ]
        for side in ("x0", "x1"):
            ends = [edge[side] for edge in crossed]
            if len(ends) > 1 and max(ends) - min(ends) < TOLERANCE:
                yield upright | {"x0": ends[0], "x1": ends[0]}


def _filled(boxes: Stack, words: Stack) -> Cells:
    cells: Cells = {box: [] for box in boxes}
    rows: dict[float, Stack] = {}
    for word in words:
        across, down = word.middle
        if down not in rows:
            rows[down] = [box for box in boxes if box.top <= down < box.bottom]
        if box := next((box for box in rows[down] if box.left <= across < box.right), None):
            cells[box].append(word)
    return cells


def _with_unruled_rows(cells: Cells) -> Cells:
    """Parts a box that holds several rows with no rule between them."""
    rows: dict[tuple[float, float], Cells] = {}
    for box, words in cells.items():
        rows.setdefault((box.top, box.bottom), {})[box] = words
    parted: Cells = {}
    for (top, bottom), row in rows.items():
        cuts = [top, *_cuts_in(row), bottom]
        for box, words in row.items():
            for upper, lower in pairwise(cuts):
                part = Fragment("", box.left, box.right, upper, lower)
                parted[part] = [word for word in words if upper <= word.middle[1] < lower]
    return parted


def _cuts_in(row: Cells) -> list[float]:
    """A row starts wherever every cell has a line that would have fitted on the line before."""
    starts = []
    for box, words in row.items():
        lines = lines_of(words)
        room = box.width - 2 * (min((word.left for word in words), default=0) - box.left)
        starts += [
            [
                b[0]
                for a, b in pairwise(lines)
                if extent(a).width + b[0].width + b[0].height < max(room, 0.6 * box.width)
            ]
        ] * bool(words)
    if len(starts) < 2 or len(starts[0]) < 2:
        return []
    cuts = [word for word in starts[0] if all(any(map(word.shares_a_line_with, others)) for others in starts[1:])]
    return [word.top for word in cuts] if len(cuts) == len(starts[0]) else []


def _is_a_table(cells: Cells, words: Stack) -> bool:
    """Whether the rules part all the columns. A chart, a page's frame or a partly ruled table is read as if unruled."""
    filled = {box: lines_of(held) for box, held in cells.items() if held}
    if len({box.top for box in filled}) < 2 or len({box.left for box in filled}) < 2:
        return False
    gutters = sum(
        any(b.left - a.right > GUTTER * a.height for a, b in pairwise(line))
        for lines in filled.values()
        for line in lines
    )
    cut_words = sum(
        min(word.left - box.left, box.right - word.right) < -TOLERANCE for box, held in cells.items() for word in held
    )
    return (
        gutters <= 0.2 * len(filled)
        and cut_words <= 0.1 * len(words)
        and sum(map(len, cells.values())) == len(words)
        and not _may_have_unruled_rows(filled)
    )


def _may_have_unruled_rows(filled: dict[Fragment, list[Stack]]) -> bool:
    tops = sorted({box.top for box in filled})
    body = [[lines for box, lines in filled.items() if box.top == top] for top in tops[1:]]
    return len(tops) <= FEW_ROWS and any(all(len(lines) > 1 for lines in row) for row in body)
