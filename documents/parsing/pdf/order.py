"""Reading order. It is the order of drawing, but for what was drawn after the text that it stands before."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from documents.parsing.pdf.fragments import Fragment, Sheet, Stack, extent, stacks

# In line heights. Something else may belong in a wider gap.
GAP = 1.5
MOST_PIECES = 1500
COLUMN_LINES, COLUMN_WORDS = 3, 3


@dataclass
class Piece:
    """Lines that were drawn one after another, down the page."""

    box: Fragment
    lines: Stack

    @property
    def is_a_column(self) -> bool:
        return len(self.lines) >= COLUMN_LINES and mean(line.words for line in self.lines) >= COLUMN_WORDS

    def is_beneath(self, other: "Piece") -> bool:
        return self.box.top > other.box.bottom - 0.5 * other.lines[-1].height

    def is_the_column_after(self, other: "Piece") -> bool:
        is_beside = self.box.left > other.box.right and self.box.bottom > other.box.top
        return is_beside and self.is_a_column and other.is_a_column


def in_page_order(fragments: Sequence[Fragment]) -> Stack:
    pieces = stacks(fragments, _follows)
    if len(pieces) > MOST_PIECES:
        return list(fragments)
    placed: list[Piece] = []
    place = 0
    for lines in pieces:
        place = _place_for(piece := Piece(extent(lines), lines), placed, place)
        placed.insert(place, piece)
        place += 1
    return [fragment for piece in placed for fragment in piece.lines]


def in_turn(sheets: Sequence[Sheet]) -> list[Stack]:
    """The parts of a page. Turned text comes where it stands, unless it stands beside the upright text."""
    parts = [sheet.fragments for sheet in sheets if sheet.among_upright is None]
    turned = [(sheet.among_upright, sheet.fragments) for sheet in sheets if sheet.among_upright]
    beside = []
    for box, fragments in sorted(turned, key=lambda each: each[0].top):
        rest = parts[-1]
        if any(box.top < line.middle[1] < box.bottom for line in rest):
            beside.append(fragments)
        else:
            at = next((at for at, line in enumerate(rest) if line.middle[1] > box.top), len(rest))
            parts[-1:] = [rest[:at], fragments, rest[at:]]
    return parts + beside


def _follows(first: Fragment, second: Fragment) -> bool:
    if first.shares_a_line_with(second):
        return second.left > first.left
    return second.top > first.top and second.top - first.bottom < GAP * first.height


def _place_for(piece: Piece, placed: Sequence[Piece], after_the_last_drawn: int) -> int:
    """A piece stays with the one drawn before it, so that footnotes that were drawn first don't part two columns."""
    for at in reversed(range(after_the_last_drawn, len(placed))):
        if piece.is_beneath(placed[at]):
            return at + 1
    place = after_the_last_drawn
    for at in reversed(range(after_the_last_drawn)):
        is_next_column = placed[at].is_the_column_after(piece)
        if not is_next_column and not placed[at].is_beneath(piece):
            return place
        if is_next_column or placed[at].box.overlap_across(piece.box) > 0:
            place = at
    return 0
