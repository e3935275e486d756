"""Boxes that are only drawn, as on a printed form. The words beside an unticked one do not hold."""

import re
from collections.abc import Sequence

import numpy as np
import pypdfium2 as pdfium

from documents.parsing.pdf.annotations import TICKED, UNTICKED
from documents.parsing.pdf.drawing import PATH, Drawn, as_array, overlapping
from documents.parsing.pdf.fragments import Box
from documents.parsing.pdf.view import View
from documents.parsing.pdf.words import PageText, Word

# In points. A bullet is smaller.
SMALLEST, LARGEST = 6.5, 22
MOST_BOXES = 500
PIXELS_PER_POINT = 3
TICK = re.compile("[xX×✓✔✕✖✗✘●•■]")
# How light the inside of an empty box is, from 0 to 1. A form may tint it.
LIGHT = 0.75


def drawn_boxes(
    words: Sequence[Word], objects: Sequence[Drawn], text: PageText, page: pdfium.PdfPage
) -> tuple[list[tuple[str, Box]], set[Word]]:
    """Each box that stands beside words as ☐ or ☒, and the words that are only ticks in the boxes."""
    squares = sorted((each.box for each in objects if each.kind == PATH and _is_square(each.box)), key=_side)
    word_boxes = as_array([word.box for word in words])
    view = View(page, PIXELS_PER_POINT)
    found: list[tuple[str, Box]] = []
    seen: list[Box] = []
    ticks: set[Word] = set()
    for box in squares[::-1][:MOST_BOXES]:
        if overlapping(as_array(seen), box, by=SMALLEST / 2).any():
            continue
        seen.append(box)
        inside = [words[int(at)] for at in np.flatnonzero(overlapping(word_boxes, _shrunk(box, 0.3)))]
        is_beside_words = overlapping(word_boxes, _widened(box), by=1).sum() > len(inside)
        if is_beside_words and all(_is_a_tick(word, text) for word in inside) and (sign := _sign(box, view)):
            found.append((sign, box))
            ticks.update(inside)
    return found, ticks


def _side(box: Box) -> float:
    return box[2] - box[0]


def _is_square(box: Box) -> bool:
    return SMALLEST <= _side(box) <= LARGEST and abs(box[3] - box[1] - _side(box)) < 0.1 * _side(box)


def _shrunk(box: Box, share: float) -> Box:
    margin = share * _side(box)
    return box[0] + margin, box[1] + margin, box[2] - margin, box[3] - margin


def _widened(box: Box) -> Box:
    """The box's line, since a box may stand in a column of its own."""
    left, bottom, right, top = _shrunk(box, 0.3)
    return left - 25 * _side(box), bottom, right + 4 * _side(box), top


def _is_a_tick(word: Word, text: PageText) -> bool:
    return bool(TICK.fullmatch(word.text)) or (len(word.text) == 1 and "Dingbats" in text.font_name(word.places[0]))


def _sign(box: Box, view: View) -> str:
    """Nothing for a square of one colour, such as a bullet or the key to a chart."""
    if view.is_blank(_shrunk(box, -0.1)):
        return ""
    if not view.is_blank(_shrunk(box, 0.3)):
        return TICKED
    return UNTICKED if view.lightness(_shrunk(box, 0.25)) > LIGHT else ""
