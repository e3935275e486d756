"""A chart in a PDF is only lines and loose labels. It is known by its scale, whose figures say nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from documents.parsing.pdf.fragments import Fragment, Stack

FIGURE = re.compile(r"[$€£]?(\d[\d,]*(?:\.\d+)?)[%k]?")
FEWEST_TICKS, MOST_ZEROS = 4, 50
# In points.
IN_LINE = 1.5


def scales_among(words: Sequence[Fragment]) -> set[Fragment]:
    """The figures that count from 0 in equal steps and at equal distances, up the page or along a bare line."""
    figures = {word: float(found[1].replace(",", "")) for word in words if (found := FIGURE.fullmatch(word.text))}
    zeros = [word for word, value in figures.items() if value == 0][:MOST_ZEROS]
    return {tick for zero in zeros for scale in _scales_from(zero, figures, words) for tick in scale}


def _scales_from(zero: Fragment, figures: dict[Fragment, float], words: Sequence[Fragment]) -> Iterator[Stack]:
    above = [word for word in figures if abs(word.right - zero.right) < IN_LINE and word.top <= zero.top]
    upright = _even_run(above, figures, lambda word: -word.middle[1])
    # In a table, such as one of scores, other cells stand in line with every figure.
    if upright and not all(any(other is not tick and _is_level(tick, other) for other in words) for tick in upright):
        yield upright
    line = [word for word in words if _is_level(zero, word)]
    level = _even_run([word for word in line if word in figures], figures, lambda word: word.middle[0])
    if len(level) == len(line) and figures[level[0]] == 0 and figures[level[1]] > 1:
        yield level


def _is_level(first: Fragment, second: Fragment) -> bool:
    return abs(first.middle[1] - second.middle[1]) < IN_LINE


def _even_run(ticks: Stack, figures: dict[Fragment, float], along: Callable[[Fragment], float]) -> Stack:
    ticks = sorted(ticks, key=along)
    steps = [(figures[b] - figures[a], along(b) - along(a)) for a, b in pairwise(ticks)]
    run = ticks[:1]
    for tick, (step, distance) in zip(ticks[1:], steps, strict=True):
        if step <= 0 or abs(step - steps[0][0]) > 1e-6 or abs(distance - steps[0][1]) > IN_LINE:
            break
        run.append(tick)
    return run if len(run) >= FEWEST_TICKS else []
