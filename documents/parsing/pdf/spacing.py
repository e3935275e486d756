"""Joins words into fragments: runs on one line, with no gap in them that parts a table's columns."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from coaching.core.text.notation import raised
from documents.parsing.pdf.fragments import MARKER, Fragment, Stack, lines_of, stacks

# In line heights. A narrow gap parts columns only where the word after it lines up with one.
HAIRLINE, NARROW_GAP, WIDE_GAP, GAP_AFTER_A_MARKER = 0.1, 0.4, 0.8, 4
WIDEST_SPACE = 2.5
NEARBY = 12
MOST_CLOSE_COLUMNS = 3
# In points.
FLUSH, EXACTLY = 1.5, 0.5
SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})*")


def joined(words: Sequence[Fragment]) -> Stack:
    """A word with no text, such as one that was struck out, only keeps the gap in its line from opening."""
    starts = _column_starts(words)
    return [line for line in _runs(words, starts) if line.text]


def _gap(first: Fragment, second: Fragment) -> float:
    return (second.left - first.right) / max(first.height, second.height)


def _column_starts(words: Sequence[Fragment]) -> set[Fragment]:
    """The words that open a column: after a wide gap, or after a narrow one that lines up with another column's."""
    gaps = {b: _gap(a, b) for a, b in pairwise(words) if a.shares_a_line_with(b)}
    wide = {word for word, gap in gaps.items() if gap >= WIDE_GAP}
    detached = {word for word, gap in gaps.items() if word.is_detached and gap > HAIRLINE and word.text[:1].isalnum()}
    # Several in a row are only the words of a line that was drawn with no spaces.
    runs = stacks(words, lambda _, word: word in detached and word not in wide)
    detached -= {word for run in runs if len(run) > MOST_CLOSE_COLUMNS for word in run[1:]}
    likely = sorted(wide | detached, key=lambda word: word.top)
    tops = [word.top for word in likely]

    def lines_up(word: Fragment) -> bool:
        near = likely[bisect(tops, word.top - NEARBY * word.height) : bisect(tops, word.top + NEARBY * word.height)]
        return any(abs(other.left - word.left) < EXACTLY and not other.shares_a_line_with(word) for other in near)

    starts = {word for word, gap in gaps.items() if (gap > NARROW_GAP or word in detached) and lines_up(word)}
    for word in words:
        word.is_detached &= word in starts
    return wide | starts


def _runs(words: Sequence[Fragment], starts: set[Fragment]) -> Iterator[Fragment]:
    line: Fragment | None = None
    for word in words:
        if line and _continues(line, word, word in starts):
            _extend(line, word)
            continue
        if line:
            yield line
        line = replace(word)
    if line:
        yield line


def _continues(line: Fragment, word: Fragment, opens_a_column: bool) -> bool:
    if line.cell != word.cell or not line.shares_a_line_with(word) or _gap(line, word) <= -1:
        return False
    if line.cell or (MARKER.fullmatch(line.text) and _gap(line, word) < GAP_AFTER_A_MARKER):
        return True
    return not opens_a_column and _gap(line, word) < WIDE_GAP


def _extend(line: Fragment, word: Fragment) -> None:
    is_spaced = word.follows_a_space or _gap(line, word) > 0.15
    is_raised = line.bottom - word.bottom > 0.25 * line.height and word.height < 0.9 * line.height
    text = (
        re.sub(r"^[-−]?\d+", lambda figure: raised(figure[0]), word.text) if is_raised and not is_spaced else word.text
    )
    line.is_bold = word.is_bold and (line.is_bold or not line.text) if text else line.is_bold
    line.text = f"{line.text} {text}".strip() if is_spaced else line.text + text
    line.right = max(line.right, word.right)
    # The longest word sets the line's height, and not a bullet or a raised figure.
    if 2 * len(text) >= len(line.text):
        line.top, line.bottom = word.top, word.bottom


def with_markers_joined(fragments: Sequence[Fragment]) -> Stack:
    """For lines that are read from the right, whose bullets and numbers were not known for such until now."""

    def is_its_marker(marker: Fragment, line: Fragment) -> bool:
        return bool(MARKER.fullmatch(marker.text)) and _continues(marker, line, opens_a_column=True)

    return [_as_one(run) for run in stacks(fragments, is_its_marker)]


def close_false_gaps(fragments: Sequence[Fragment]) -> Stack:
    """Rejoins lines that were split at the wide gaps of justified text, so that they aren't taken for table rows."""
    return _close_unaligned(_close_justified(fragments))


def _as_one(run: Stack) -> Fragment:
    text, is_bold = " ".join(each.text for each in run), all(each.is_bold for each in run)
    return replace(run[0], text=text, right=run[-1].right, is_bold=is_bold)


def _close_justified(fragments: Sequence[Fragment]) -> list[Fragment]:
    """Rejoins the split lines of a paragraph, known by having the same two edges as an unbroken line near them."""
    drawn = stacks(fragments, lambda a, b: a.shares_a_line_with(b) and b.left > a.right and a.cell == b.cell)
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
    lines = lines_of(fragments)
    place = {fragment: number for number, line in enumerate(lines) for fragment in line}
    gaps = [[(a.right, b.left) for a, b in pairwise(line)] for line in lines]

    def is_one_line(first: Fragment, second: Fragment) -> bool:
        width, at = second.left - first.right, place[first]
        if (
            second.is_detached
            or at != place[second]
            or first.cell != second.cell
            or not 0 < width < WIDEST_SPACE * first.height
        ):
            return False
        is_numbered = SECTION_NUMBER.fullmatch(first.text)
        around = [each for line in lines[max(0, at - 5) : at + 6] for each in line if each is not second]
        if sum(abs(each.left - second.left) < EXACTLY for each in around) >= 2 and not is_numbered:
            return False
        nearby = [*gaps[max(0, at - 2) : at], *gaps[at + 1 : at + 3]]
        aligned = sum(
            any(min(end, second.left) - max(start, first.right) > width / 2 for start, end in line) for line in nearby
        )
        return aligned < (2 if width < 1.5 * first.height else 1)

    return [_as_one(run) for run in stacks(fragments, is_one_line)]
