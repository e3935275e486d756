"""Text with its place on a page, which is what the layout is worked out from."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

# PDFium marks a hyphen that ends a line with one of two characters, and leaves out the line break.
HYPHEN = "\ufffe"
MARKER = re.compile(r"[•◦▪■●○·‣–*o☐☒☑\ue000-\uf8ff-]|\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-z]|[ivx]{1,4})[.)]")

# Left, bottom, right and top, as the file has them. The y axis grows up the page.
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class GridCell:
    """A cell of one of a page's ruled tables. A merged one has several rows or columns."""

    table: int
    rows: range
    columns: range


@dataclass(eq=False, slots=True)
class Fragment:
    """A run of text on one line, with its box in points. The y axis grows down the page."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    is_bold: bool = False
    follows_a_space: bool = True
    # Whether the gap before it holds no space, on a page whose words have spaces between them.
    is_detached: bool = False
    # Whether it lies in text that is read from the right, and so has been moved to the page's other side.
    is_mirrored: bool = False
    cell: GridCell | None = None

    @property
    def height(self) -> float:
        return max(self.bottom - self.top, 1.0)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    @property
    def is_sideways(self) -> bool:
        return len(self.text) > 3 and self.width < self.height

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def shares_a_line_with(self, other: "Fragment") -> bool:
        return min(self.bottom, other.bottom) - max(self.top, other.top) > 0.5 * min(self.height, other.height)

    def overlap_across(self, other: "Fragment") -> float:
        return min(self.right, other.right) - max(self.left, other.left)

    def is_above(self, other: "Fragment", lines: float) -> bool:
        """Whether this is directly above `other`, with at most this many line heights between."""
        return self.overlap_across(other) > 0 and -0.5 * self.height < other.top - self.bottom < lines * self.height


Stack = list[Fragment]


@dataclass
class Sheet:
    """The fragments of a page that run in one direction. The main sheet is the one with the most words."""

    fragments: Stack
    height: float
    is_main: bool = True
    # Where it lies among the page's upright text, if it is turned and there is any.
    among_upright: Fragment | None = None


@dataclass(frozen=True)
class Frame:
    """The page turned so that text of one direction is upright."""

    box: Box
    quarter_turns: int

    def place(self, text: str, left: float, bottom: float, right: float, top: float) -> Fragment:
        x0, y0, x1, y1 = self.box
        across, down = (left - x0, right - x0), (y1 - top, y1 - bottom)
        back, up = (x1 - right, x1 - left), (bottom - y0, top - y0)
        along, over = ((across, down), (down, back), (back, up), (up, across))[self.quarter_turns]
        return Fragment(text, *along, *over)

    def box_of(self, fragment: Fragment) -> Box:
        """The opposite of `place`."""
        x0, y0, x1, y1 = self.box
        left, right, top, bottom = fragment.left, fragment.right, fragment.top, fragment.bottom
        return (
            (x0 + left, y1 - bottom, x0 + right, y1 - top),
            (x1 - bottom, y1 - right, x1 - top, y1 - left),
            (x1 - right, y0 + top, x1 - left, y0 + bottom),
            (x0 + top, y0 + left, x0 + bottom, y0 + right),
        )[self.quarter_turns]

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.place("", x, y, x, y).middle

    @property
    def width(self) -> float:
        return self.place("", *self.box).right

    @property
    def height(self) -> float:
        return self.place("", *self.box).bottom


def union(boxes: Sequence[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def extent(fragments: Sequence[Fragment]) -> Fragment:
    left, top, right, bottom = union([(each.left, each.top, each.right, each.bottom) for each in fragments])
    return Fragment("", left, right, top, bottom)


def stacks(fragments: Sequence[Fragment], belong: Callable[[Fragment, Fragment], bool]) -> list[Stack]:
    found = [[fragment] for fragment in fragments[:1]]
    for previous, fragment in pairwise(fragments):
        if belong(previous, fragment):
            found[-1].append(fragment)
        else:
            found.append([fragment])
    return found


def lines_of(fragments: Sequence[Fragment]) -> list[Stack]:
    """The fragments line by line down the page, in whatever order they were drawn."""
    lines = stacks(sorted(fragments, key=lambda each: each.top + each.bottom), Fragment.shares_a_line_with)
    return [sorted(line, key=lambda each: each.left) for line in lines]


def neighbours_of(fragments: Sequence[Fragment]) -> dict[Fragment, Stack]:
    """The fragments on each one's line, itself among them."""
    return {fragment: line for line in lines_of(fragments) for fragment in line}
