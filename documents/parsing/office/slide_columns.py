"""Text boxes that are set out in columns, which a slide may store row by row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

from documents.parsing.blocks import Block
from documents.parsing.column_names import VALUE, FirstRow, is_label
from documents.parsing.office.archive import Element, paragraphs_in
from documents.parsing.office.slide_tables import look_of
from documents.parsing.office.slide_visibility import Box, box_on_slide
from documents.parsing.tables.grid import Cell, Row
from documents.parsing.tables.reading import table_blocks

MOST_BOXES = 200
MOST_WORDS_IN_A_HEAD = 6
# A sixth of an inch, by which boxes that are placed by hand may be out of line.
SLACK = 150_000


@dataclass(frozen=True)
class TextBox:
    shape: Element
    box: Box
    # Its place in the file.
    order: int

    @property
    def text(self) -> str:
        return " ".join(paragraphs_in(self.shape))

    def is_level_with(self, other: "TextBox") -> bool:
        one, two = self.box, other.box
        return min(abs(one.top - two.top), abs(one.top + one.height / 2 - two.top - two.height / 2)) <= SLACK

    def is_under(self, other: "TextBox") -> bool:
        one, two = self.box, other.box
        return min(abs(one.left - two.left), abs(one.left + one.width / 2 - two.left - two.width / 2)) <= 2 * SLACK

    def shares_columns_with(self, other: "TextBox") -> bool:
        one, two = self.box, other.box
        return min(one.left + one.width, two.left + two.width) - max(one.left, two.left) > SLACK


@dataclass(frozen=True)
class Columns:
    """Each runs from top to bottom."""

    columns: Sequence[Sequence[TextBox]]

    @property
    def boxes(self) -> list[TextBox]:
        return [each for column in self.columns for each in column]

    @property
    def is_interleaved(self) -> bool:
        orders = sorted((each.order, place) for place, column in enumerate(self.columns) for each in column)
        return sum(one != two for (_, one), (_, two) in pairwise(orders)) >= len(self.columns)

    @property
    def is_a_grid(self) -> bool:
        return (
            len({len(column) for column in self.columns}) == 1
            and all(row[0].is_level_with(each) for row in zip(*self.columns, strict=True) for each in row)
            and all(len(paragraphs_in(each.shape)) == 1 for each in self.boxes)
        )

    @property
    def are_lists(self) -> bool:
        """Whether each is a list under its own head, and the rows are no labels with their values."""
        left, right, *others = self.columns
        if any(is_label(each.text) for each in left[1:]) or all(map(_is_bolder, left, right)):
            return False
        widths = [max(each.box.width for each in column) for column in (left, right)]
        if any(VALUE.fullmatch(each.text) for each in (left[0], *right)) or max(widths) > 1.4 * min(widths):
            return False
        if not self.is_a_grid or len(left) == 2:
            return all(map(_has_a_head, self.columns))
        # A grid is read as a table, which keeps both its rows and its columns, if its first row can name them.
        lengths = [mean(len(each.text) for each in column[1:]) for column in (left, right)]
        is_named = all(_is_bolder(column[0], column[1]) for column in self.columns)
        return not others and not is_named and max(lengths) < 2 * min(lengths) and all(map(_has_a_head, self.columns))

    def surrounds(self, other: TextBox) -> bool:
        """Whether a box of no column stands among them, as in a diagram."""
        boxes = [each.box for each in self.boxes]
        left, top = min(box.left for box in boxes), min(box.top for box in boxes)
        right, bottom = max(box.left + box.width for box in boxes), max(box.top + box.height for box in boxes)
        return other.box.share_in(Box(left, top, right - left, bottom - top)) > 0.5 and other not in self.boxes

    def blocks(self, page: int) -> Iterator[Block]:
        if self.are_lists:
            return (Block(line, page) for each in self.boxes for line in paragraphs_in(each.shape))
        rows = (
            Row([Cell(each.text, place, place + 1, look_of(each.shape)) for place, each in enumerate(row)], page)
            for row in zip(*self.columns, strict=True)
        )
        # Loose boxes have names only if their look says so.
        return table_blocks(rows, FirstRow.LABEL_AND_VALUE)


def columns_on(slide: Element, title: Element | None) -> Iterator[Columns]:
    """Placeholders are left as they are, since a layout has them in order."""
    shapes = [
        shape
        for shape in slide.iter("{*}sp")
        if shape is not title
        and all(shape.find(path) is None for path in ("*/*/{*}ph", "{*}spPr/{*}blipFill"))
        and next(shape.iterancestors("{*}AlternateContent"), None) is None
        and paragraphs_in(shape)
    ]
    boxes = [
        TextBox(each, box, order) for order, each in enumerate(shapes) if (box := box_on_slide(each)) and box.width > 0
    ]
    waiting = sorted(boxes, key=lambda each: each.box.top) if len(boxes) <= MOST_BOXES else []
    while waiting:
        found = _columns_from(waiting)
        are_columns = min(map(len, found.columns)) > 1 and found.is_interleaved and not any(map(found.surrounds, boxes))
        if are_columns and (found.are_lists or found.is_a_grid):
            yield found
        taken = found.boxes if found.columns[1:] else waiting[:1]
        waiting = [each for each in waiting if each not in taken]


def _columns_from(boxes: Sequence[TextBox]) -> Columns:
    """Those that begin level with the first box, down to a box that belongs to none or to several."""
    heads = sorted(filter(boxes[0].is_level_with, boxes), key=lambda each: each.box.left)
    if any(one.shares_columns_with(two) for one, two in pairwise(heads)):
        return Columns([boxes[:1]])
    columns = {head: [head] for head in heads}
    for each in (each for each in boxes if each not in columns):
        over = list(filter(each.shares_columns_with, heads))
        if len(over) != 1 or not each.is_under(over[0]):
            break
        columns[over[0]].append(each)
    return Columns(list(columns.values()))


def _has_a_head(column: Sequence[TextBox]) -> bool:
    head, *items = column
    is_shorter = len(head.text) < mean(len(each.text) for each in items)
    is_apart = _is_bolder(head, items[0]) or look_of(head.shape).fill not in ("", look_of(items[0].shape).fill)
    return len(head.text.split()) <= MOST_WORDS_IN_A_HEAD and (is_shorter or is_apart)


def _is_bolder(one: TextBox, other: TextBox) -> bool:
    return look_of(one.shape).is_bold and not look_of(other.shape).is_bold
