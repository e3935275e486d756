"""Finding what is stamped across a page, and is no part of its text."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import pypdfium2 as pdfium

from documents.parsing.pdf.drawing import TEXT, Drawn, address, as_array, font_size, overlapping
from documents.parsing.pdf.fragments import union
from documents.parsing.pdf.view import View
from documents.parsing.pdf.words import PageText

# In degrees. A crooked scan leans less.
SLANT = 10
# How much the ink's lightness differs from the page's, from 0 to 1.
PALE, VERY_PALE = 0.5, 0.3
# In points.
LARGE, VERY_LARGE = 24, 40
# A watermark says little, however often it says it.
MOST_LETTERS = 120
FEWEST_TILES = 4
# As a share of the page.
MARGIN = 0.25


class Style(NamedTuple):
    lightness: float
    opacity: float
    size: int
    is_slanted: bool


def remove(page: pdfium.PdfPage, objects: Sequence[Drawn]) -> tuple[list[Drawn], list[str]]:
    """Stops a page's watermarks from being shown. Returns the other objects, and what the watermarks said."""
    view = View(page)
    tagged = [each for each in objects if each.kind == TEXT and each.is_page_furniture and _is_inside(each, view)]
    styles = defaultdict(list)
    for each in objects:
        if each.kind == TEXT:
            styles[_style_of(each)].append(each)

    def others(style: Style) -> list[Drawn]:
        return [run for other, runs in styles.items() if other != style for run in runs]

    suspects = {
        style: runs
        for style, runs in styles.items()
        if style.is_slanted
        or _ink(style, 1.0) < PALE
        or (style.size >= LARGE and _is_a_stamp(style, runs, others(style)))
    }
    if not tagged and not suspects:
        return list(objects), []
    text = PageText(page)
    texts = text.by_object()
    text.close()

    def said_by(runs: Sequence[Drawn]) -> str:
        return "".join(texts.get(address(run.handle), "") for run in runs)

    found = [tagged]
    for style, runs in suspects.items():
        if _is_a_watermark(style, runs, said_by(runs).split(), others(style), view):
            found.append(runs)
    removed = {each for runs in found for each in runs}
    for each in removed:
        each.show(False)
    wordings = [" ".join(dict.fromkeys(said_by(runs).split())) for runs in found]
    return [each for each in objects if each not in removed], [wording for wording in wordings if wording]


def _is_inside(run: Drawn, view: View) -> bool:
    """Whether it reaches beyond the margins, where headers and footers stay."""
    x0, y0, x1, y1 = view.box
    across, down = MARGIN * (x1 - x0), MARGIN * (y1 - y0)
    return bool(overlapping(as_array([run.box]), (x0 + across, y0 + down, x1 - across, y1 - down))[0])


def _style_of(run: Drawn) -> Style:
    degrees = math.degrees(math.atan2(run.matrix.b, run.matrix.a)) % 90
    return Style(*run.paint, round(font_size(run.handle, run.matrix)), SLANT < degrees < 90 - SLANT)


def _ink(style: Style, background: float) -> float:
    return style.opacity * abs(style.lightness - background)


def _is_a_watermark(style: Style, runs: Sequence[Drawn], words: list[str], others: list[Drawn], view: View) -> bool:
    """Pale or slanted text may be a caption or a column's name, so its size, place or repeating must tell too."""
    counts, box = Counter(words), union([run.box for run in runs])
    if not re.search(r"[^\W\d]", "".join(counts)) or sum(map(len, counts)) > MOST_LETTERS:
        return False
    ink = _ink(style, view.lightness(max((run.box for run in runs), key=lambda each: each[2] - each[0])))
    x0, y0, x1, y1 = view.box
    is_spread = box[2] - box[0] > (x1 - x0) / 2 or box[3] - box[1] > (y1 - y0) / 2
    is_tiled = is_spread and len(words) >= FEWEST_TILES * len(counts)
    is_central = box[0] < (x0 + x1) / 2 < box[2] and box[1] < y0 + 0.65 * (y1 - y0) and box[3] > y0 + 0.35 * (y1 - y0)
    if style.is_slanted:
        is_across_text = _crosses(runs, others) and (ink < PALE or is_spread or is_central)
        return style.size >= LARGE or is_tiled or is_across_text or ink < VERY_PALE
    if ink < VERY_PALE and (is_tiled or (is_central and style.size >= VERY_LARGE and bool(others))):
        return True
    darker = [run for run in others if _ink(_style_of(run), 1.0) > ink]
    return _is_a_stamp(style, runs, others) or (ink < PALE and _crosses(runs, darker))


def _is_a_stamp(style: Style, runs: Sequence[Drawn], others: Sequence[Drawn]) -> bool:
    """Whether it is large, and lies across much smaller text."""
    return style.size >= LARGE and _crosses(runs, [run for run in others if 2 * _style_of(run).size < style.size])


def _crosses(runs: Sequence[Drawn], others: Sequence[Drawn]) -> bool:
    """Whether other text lies on the middle of these runs. Their letters' tails may reach into the next line."""
    boxes = as_array([other.box for other in others])
    middles = (
        (left, (3 * bottom + top) / 4, right, (bottom + 3 * top) / 4)
        for left, bottom, right, top in (run.box for run in runs)
    )
    return any(overlapping(boxes, middle, by=2).any() for middle in middles)
