"""Finding text with a line through it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from documents.parsing.pdf.drawing import Stroke, as_array, overlapping
from documents.parsing.pdf.fragments import Frame, extent, union
from documents.parsing.pdf.view import View
from documents.parsing.pdf.words import PageText, Word

# Above the baseline, as shares of the font's size. An underline is lower, and a table's rule is higher or lower.
LOWEST, HIGHEST = 0.12, 0.55
# How far a line may run on past the words that it strikes out, in line heights.
OVERRUN = 1.5
STEEPEST = 0.1


@dataclass
class Strikes:
    # PDFium's indices of the characters that are struck out.
    places: set[int] = field(default_factory=set)
    # Whether some line runs through words, but may be a chart's or a diagram's.
    is_in_doubt: bool = False


def find_strikes(words: Sequence[Word], strokes: Sequence[Stroke], text: PageText, view: View) -> Strikes:
    found, crossings = Strikes(), dict(_crossings(words, strokes, text))
    if not crossings:
        return found
    # A label's background may hide the line that it sits on.
    unlined = view.without({stroke.path for stroke in crossings if stroke.path})
    for stroke, all_crossed in crossings.items():
        crossed = {
            word: places
            for word, places in all_crossed.items()
            if not stroke.path or not view.looks_like(unlined, text.inner_box(word))
        }
        if crossed and _fits(stroke, list(crossed), text):
            found.places.update(*crossed.values())
        elif len(crossed) > 1:
            found.is_in_doubt = True
    return found


def _crossings(
    words: Sequence[Word], strokes: Sequence[Stroke], text: PageText
) -> Iterator[tuple[Stroke, dict[Word, list[int]]]]:
    boxes = as_array([word.box for word in words])
    for stroke in strokes:
        left, bottom, right, top = union([(*stroke.start, *stroke.start), (*stroke.end, *stroke.end)])
        near = [words[int(at)] for at in np.flatnonzero(overlapping(boxes, (left - 0.1, bottom - 0.1, right, top)))]
        if crossed := {word: places for word in near if (places := _crossed(word, stroke, text))}:
            yield stroke, crossed


def _crossed(word: Word, stroke: Stroke, text: PageText) -> list[int]:
    frame = Frame(text.page_box, word.quarter_turns)
    (x0, y0), (x1, y1) = sorted([frame.point(*stroke.start), frame.point(*stroke.end)])
    if x1 - x0 < 1:
        return []
    crossed = []
    for place in word.places:
        across = frame.place("", *text.line_box(place)).middle[0]
        rise = frame.point(*text.origin(place))[1] - (y0 + (y1 - y0) * (across - x0) / (x1 - x0))
        if x0 <= across <= x1 and LOWEST * text.size(place) < rise < HIGHEST * text.size(place):
            crossed.append(place)
    return crossed


def _fits(stroke: Stroke, words: Sequence[Word], text: PageText) -> bool:
    """Whether a line lies along these words, and begins and ends near them."""
    frame = Frame(text.page_box, words[0].quarter_turns)
    (x0, y0), (x1, y1) = sorted([frame.point(*stroke.start), frame.point(*stroke.end)])
    line = extent([word.placed(frame) for word in words])
    is_level = abs(y1 - y0) < STEEPEST * (x1 - x0) or len(words) == 1
    return is_level and max(line.left - x0, x1 - line.right) < OVERRUN * line.height


def without(words: Sequence[Word], struck: set[int], text: PageText) -> Iterator[Word]:
    """The words less their struck characters. Of "€20€35" with the first price struck out, "€35" is left."""
    for word in words:
        if struck.isdisjoint(word.places):
            yield word
        elif kept := [place for place in word.places if place not in struck]:
            part = text.word(kept)
            # It keeps the whole word's room, so that no false gap opens in the line.
            part.box, part.follows_a_space = word.box, word.follows_a_space
            yield part
        else:
            yield replace(word, text="", places=())
