"""Puts what was filled in among the words of its page: a form's values, and words that were typed over the page."""

import re
from collections.abc import Sequence

from documents.parsing.pdf.fragments import Fragment, Stack, extent, neighbours_of, stacks

# What a form prints for a value to be written on.
BLANK = re.compile(r"[_.…]{3,}")
USUAL_HEIGHT = 12.0
# In line heights.
A_SPACE, AFTER_A_LABEL = 0.6, 3
MOST_WORDS_TYPED_OVER, MOST_RUNS = 12, 1000


def with_values(words: Sequence[Fragment], values: Sequence[Fragment]) -> Stack:
    # Letters from a second font may be drawn after the rest of their line.
    lines = stacks(words, Fragment.shares_a_line_with)
    words = [word for line in lines for word in sorted(line, key=lambda each: each.left)]
    late = _typed_over(words)
    moved = {word for run in late for word in run}
    placed = [word for word in words if word not in moved]
    for run in late:
        box = extent(run)
        run[0].follows_a_space |= _fill_blank(placed, box)
        run[-1].text, run[-1].right = run[-1].text + box.text, box.right
        nearest = max(filter(box.shares_a_line_with, placed), key=box.overlap_across, default=None)
        at = placed.index(nearest) + (nearest.left < box.left) if nearest else len(placed)
        placed[at:at] = run
    for value in sorted(values, key=lambda each: (each.top, each.left)):
        _fill_blank(placed, value)
        _insert(placed, value)
    return placed


def _typed_over(words: Sequence[Fragment]) -> list[Stack]:
    """The short runs of words that belong in a line that was drawn before them."""
    runs = stacks(words, lambda a, b: a.shares_a_line_with(b) and -0.5 * a.height < b.left - a.right < a.height)
    if len(runs) > MOST_RUNS:
        return []
    order, neighbours = {word: at for at, run in enumerate(runs) for word in run}, neighbours_of(words)
    late = []
    for at, run in enumerate(runs):
        if len(run) > MOST_WORDS_TYPED_OVER:
            continue
        box = extent(run)
        earlier = [word for word in neighbours[run[0]] if order[word] < at and word.shares_a_line_with(run[0])]
        is_in_a_column = any(box.is_above(extent(below), 0.6) for below in runs[at + 1 : at + 2]) or (
            at > 0 and extent(runs[at - 1]).is_above(box, 0.6)
        )
        is_out_of_turn = at > 0 and not (runs[at - 1][-1] in earlier and runs[at - 1][-1].left < box.left)
        if any(
            _is_its_blank(word, box) or (is_out_of_turn and _leads_to(word, box, is_in_a_column)) for word in earlier
        ):
            late.append(run)
    return late


def _leads_to(word: Fragment, run: Fragment, is_in_a_column: bool) -> bool:
    gap = (run.left - word.right) / word.height
    return -A_SPACE < gap < (AFTER_A_LABEL if word.text.endswith(":") and not is_in_a_column else A_SPACE)


def _is_its_blank(word: Fragment, value: Fragment) -> bool:
    return word.overlap_across(value) > 0 and word.shares_a_line_with(value) and bool(BLANK.search(word.text))


def _fill_blank(words: Stack, value: Fragment) -> bool:
    """Takes away the line that a value is written on, and says whether there was one."""
    blanks = [word for word in words if _is_its_blank(word, value)]
    for blank in blanks:
        label, *_, rest = BLANK.split(blank.text)
        value.right = max(value.right, blank.right)
        blank.text, blank.right = label, max(blank.left + 1, value.left)
        value.text += rest
    return bool(blanks)


def _insert(words: Stack, value: Fragment) -> None:
    # A tall field's text starts at its top.
    first_line = Fragment("", value.left, value.right, value.top, min(value.bottom, value.top + 2.5 * USUAL_HEIGHT))
    line = [word for word in words if word.shares_a_line_with(first_line) and not word.is_sideways]
    if not line:
        above = [at for at, word in enumerate(words, 1) if word.middle[1] < value.top]
        over = [at for at in above if words[at - 1].overlap_across(value) > 0]
        at = max(over or above, key=lambda each: (round(words[each - 1].bottom), each), default=0)
        while 0 < at < len(words) and words[at].shares_a_line_with(words[at - 1]):
            at += 1
        value.bottom = value.top + (words[at - 1].height if words else USUAL_HEIGHT)
        words.insert(at, value)
        return
    nearest = max(line, key=value.overlap_across)
    value.top, value.bottom = nearest.top, nearest.bottom
    words.insert(words.index(nearest) + (nearest.left < value.left), value)
