"""Rejoins lines that were split at the wide gaps of justified text, so that they are not taken for a table's rows."""

from collections.abc import Sequence
from itertools import pairwise

from documents.parsing.pdf.fragments import Fragment
from documents.parsing.pdf.tables import Stack, stacks

# In line heights.
WIDEST_SPACE = 2.5
FLUSH = 1.5


def close_false_gaps(fragments: Sequence[Fragment]) -> list[Fragment]:
    return _close_unaligned(_close_justified(fragments))


def _as_one(run: Stack) -> Fragment:
    return Fragment(" ".join(each.text for each in run), run[0].left, run[-1].right, run[0].top, run[0].bottom)


def _close_justified(fragments: Sequence[Fragment]) -> list[Fragment]:
    """Rejoins the split lines of a paragraph, known by having the same two edges as an unbroken line near them."""
    drawn = stacks(fragments, lambda a, b: a.shares_a_line_with(b) and b.left > a.right)
    parts = {_as_one(line): line for line in drawn}
    closed: list[Fragment] = []
    for block in stacks(
        list(parts), lambda a, b: a.is_above(b, 0.5) and abs(a.left - b.left) + abs(a.right - b.right) < FLUSH
    ):
        is_prose = any(len(parts[line]) == 1 and line.words > 2 for line in block)
        closed += block if is_prose else [part for line in block for part in parts[line]]
    return closed


def _close_unaligned(fragments: Sequence[Fragment]) -> list[Fragment]:
    """Closes the gaps that don't line up from one line to the next, as a table's would."""
    lines = stacks(sorted(fragments, key=lambda each: each.top + each.bottom), Fragment.shares_a_line_with)
    place = {fragment: number for number, line in enumerate(lines) for fragment in line}
    gaps = [[(a.right, b.left) for a, b in pairwise(sorted(line, key=lambda each: each.left))] for line in lines]

    def is_one_line(first: Fragment, second: Fragment) -> bool:
        width, at = second.left - first.right, place[first]
        if at != place[second] or not 0 < width < WIDEST_SPACE * first.height:
            return False
        nearby = [*gaps[max(0, at - 2) : at], *gaps[at + 1 : at + 3]]
        aligned = sum(
            any(min(end, second.left) - max(start, first.right) > width / 2 for start, end in line) for line in nearby
        )
        return aligned < (2 if width < 1.5 * first.height else 1)

    return [_as_one(run) for run in stacks(fragments, is_one_line)]
