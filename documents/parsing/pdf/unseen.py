"""Finding words that a file holds and its page does not show.

They may be white on white, painted over, cut off, beyond the page's edge or on a layer that is switched off.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pypdfium2.raw as raw

from documents.parsing.pdf.drawing import PICTURE, TEXT, THIN, Drawn, address, as_array, overlapping
from documents.parsing.pdf.fragments import Box
from documents.parsing.pdf.view import View
from documents.parsing.pdf.words import PageText, Word

MOST_LAYERS, MOST_COVERS = 12, 2000


def unseen_words(words: Sequence[Word], text: PageText, objects: Sequence[Drawn], view: View) -> set[Word]:
    if not words or _is_a_scan_with_its_text(objects, view):
        return set()
    found = {word for word in words if view.is_blank(_core(word.box)) and view.is_blank(text.inner_box(word))}
    # Where other text shows in the same place, only the page without the word can tell.
    for suspects in _possibly_hidden(objects, view):
        addresses = {address(each.handle) for each in suspects}
        held = [word for word in words if address(text.object_at(word.places[0])) in addresses]
        without = view.without(suspects)
        found |= {word for word in held if view.looks_like(without, text.inner_box(word))}
    # This machine may lack a font that the file leaves to its reader, and then draws nothing.
    return {word for word in found if text.has_its_font(word.places[0]) or max(word.text) < "\u0250"}


def _core(box: Box) -> Box:
    left, bottom, right, top = box
    margin = min(right - left, top - bottom) / 4
    return left + margin, bottom + margin, right - margin, top - margin


def _is_a_scan(drawn: Drawn, view: View) -> bool:
    left, bottom, right, top = drawn.box
    x0, y0, x1, y1 = view.box
    return drawn.kind == PICTURE and (right - left) * (top - bottom) > (x1 - x0) * (y1 - y0) / 2


def _is_a_scan_with_its_text(objects: Sequence[Drawn], view: View) -> bool:
    """A scanner lays the text that it read over the picture, in letters that are not painted."""
    return any(_is_a_scan(each, view) for each in objects) and all(
        raw.FPDFTextObj_GetTextRenderMode(each.handle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
        for each in objects
        if each.kind == TEXT
    )


def _possibly_hidden(objects: Sequence[Drawn], view: View) -> Iterator[list[Drawn]]:
    """The text that something is later painted over, and then the text of each layer."""
    runs = [(place, each) for place, each in enumerate(objects) if each.kind == TEXT]
    places, boxes = np.array([place for place, _ in runs]), as_array([run.box for _, run in runs])
    covers = [(place, each) for place, each in enumerate(objects) if _could_cover(each, view)]
    covered = np.zeros(len(runs), dtype=bool)
    for place, cover in covers[-MOST_COVERS:]:
        covered |= (places < place) & overlapping(boxes, cover.box, by=THIN)
    if covered.any():
        yield [run for (_, run), is_covered in zip(runs, covered, strict=True) if is_covered]
    layers = defaultdict(list)
    for _, run in runs:
        if (layer := run.layer) is not None:
            layers[layer].append(run)
    yield from list(layers.values())[:MOST_LAYERS]


def _could_cover(drawn: Drawn, view: View) -> bool:
    """Some scanners put their text beneath the picture, so that is no cover."""
    left, bottom, right, top = drawn.box
    is_thick = min(right - left, top - bottom) > THIN
    return is_thick and (drawn.is_filled or (drawn.kind == PICTURE and not _is_a_scan(drawn, view)))
