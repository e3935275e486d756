"""Arabic, Hebrew and other scripts that run from right to left.

A PDF holds their letters in whatever order its maker drew them, and PDFium turns some of them round. So the letters are
first put in the order in which they stand on the page, and each line is then turned into reading order as a whole.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bidi import get_display

from documents.parsing.pdf.fragments import Fragment, Frame, Stack, lines_of, stacks
from documents.parsing.pdf.words import PageText, Word

LETTER = re.compile("[\u05d0-\u05f2\u0620-\u064a\u066e-\u06d3\u06fa-\u07bf\u08a0-\u08c9\ufb1d-\ufdfb\ufe70-\ufefc]")
OTHER_LETTER = re.compile(rf"(?!{LETTER.pattern})[^\W\d_]")
PRESENTATION_FORMS = re.compile("[\ufb1d-\ufdff\ufe70-\ufefc]+")
# These letters share a glyph only in this order.
LIGATURE = re.compile("ل[اأإآ]|ا?لله")
DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
LEFT_TO_RIGHT_MARK = "\u200e"
# As they stand on the page: a figure with its sign, and a name with its number, such as "ISO 9001".
KEPT_WHOLE = re.compile(
    r"(?<![\w%])[-−+](?!0\d)\d[\d.,]*(?![\d.,]*[-/:])|\d[\d.,]*%|\b[A-Z][A-Za-z]* \d+(?:[.:/-]\d+)*"
)
PAIRS = (("(", ")"), ("[", "]"), ("{", "}"), ("«", "»"))
# As shares of the font's size: the gap that parts words where PDFium saw a space, and where it saw none.
NARROW_SPACE, WIDE_SPACE = 0.12, 0.3
WORDS_OF_PROSE, LINES_OF_A_BAND = 4, 3
ASCENT, DESCENT = 0.92, 0.24


@dataclass(eq=False)
class Glyph:
    """What is drawn in one place: a letter, a ligature or a mark."""

    places: list[int]
    box: Fragment
    word: Word


def runs_right_to_left(texts: Iterable[str]) -> bool:
    text = "".join(texts)
    return bool(LETTER.search(text)) and len(LETTER.findall(text)) > len(OTHER_LETTER.findall(text))


def as_they_stand(words: Sequence[Word], text: PageText) -> Iterator[Word]:
    """The words with their letters, and the words of each line, in order from left to right."""
    for turns, turned in groupby(words, lambda word: word.quarter_turns):
        frame = Frame(text.page_box, turns)
        placed = {word.placed(frame): word for word in turned}
        for line in stacks(list(placed), Fragment.shares_a_line_with):
            yield from _words_of([glyph for each in line for glyph in _glyphs(placed[each], text, frame)], text, frame)


def _glyphs(word: Word, text: PageText, frame: Frame) -> list[Glyph]:
    glyphs = [Glyph(list(places), frame.place("", *box), word) for box, places in groupby(word.places, text.line_box)]
    is_turned_round = len(glyphs) > 1 and glyphs[0].box.left > glyphs[-1].box.left
    for glyph in glyphs:
        letters = "".join(text.characters[place] for place in glyph.places)
        is_in_reading_order = LIGATURE.match(letters) or not (is_turned_round or LIGATURE.match(letters[::-1]))
        if LETTER.search(letters) and is_in_reading_order:
            glyph.places.reverse()
        glyph.places.sort(key=lambda place: unicodedata.category(text.characters[place]) == "Mn")
        glyph.box.text = letters
    return glyphs


def _words_of(glyphs: Sequence[Glyph], text: PageText, frame: Frame) -> Iterator[Word]:
    marks = [glyph for glyph in glyphs if all(unicodedata.category(char) == "Mn" for char in glyph.box.text)]
    if len(marks) == len(glyphs):
        return
    letters = sorted((glyph for glyph in glyphs if glyph not in marks), key=lambda glyph: glyph.box.middle[0])
    for mark in marks:
        _carrier(mark, letters).places += mark.places
    places, previous = list[int](), letters[0]
    for glyph in letters:
        space = WIDE_SPACE if glyph.word is previous.word else NARROW_SPACE
        if places and glyph.box.left - previous.box.right > space * text.size(glyph.places[-1]):
            yield _word(places, text, frame)
            places = []
        places, previous = places + glyph.places, glyph
    yield _word(places, text, frame)


def _word(places: list[int], text: PageText, frame: Frame) -> Word:
    """PDFium gives joined letters boxes of all heights, so a word's comes from its baseline and size."""
    word = text.word(places)
    box, baseline, size = word.placed(frame), frame.point(*text.origin(places[0]))[1], text.size(places[0])
    box.top, box.bottom = baseline - ASCENT * size, baseline + DESCENT * size
    word.box = frame.box_of(box)
    return word


def _carrier(mark: Glyph, letters: Sequence[Glyph]) -> Glyph:
    """The letter that a vowel mark belongs to: the one beneath it, or else the one that is read before it."""
    across = mark.box.middle[0]
    return next((glyph for glyph in letters if glyph.box.right > across), letters[-1])


def as_shown(text: str) -> str:
    """Text in reading order, put in the order in which it would stand on a page."""
    return str(get_display(text)) if LETTER.search(text) else text


def in_reading_order(fragments: Sequence[Fragment], page_width: float) -> Stack:
    """The parts of the page that are read from the right are mirrored, so that they are laid out as any others."""
    mirrored = _read_from_the_right(fragments)
    ordered = []
    for line in stacks(fragments, Fragment.shares_a_line_with):
        for fragment in line:
            if _is_right_to_left(fragment, line, fragment in mirrored):
                fragment.text = _read_leftwards(fragment.text)
            elif LETTER.search(fragment.text):
                fragment.text = str(get_display(fragment.text, base_dir="L"))
            fragment.text, fragment.is_mirrored = _plain(fragment.text), fragment in mirrored
            if fragment.is_mirrored:
                fragment.left, fragment.right = page_width - fragment.right, page_width - fragment.left
        ordered += sorted(line, key=lambda each: each.left)
    return ordered


def _read_from_the_right(fragments: Sequence[Fragment]) -> set[Fragment]:
    """A page has one direction, but for bands across it in which every line has the other."""
    is_page_so, lines = runs_right_to_left(each.text for each in fragments), lines_of(fragments)

    def directions(line: Stack, fewest_words: int) -> set[bool]:
        worded = [each for each in line if each.words >= fewest_words and any(map(str.isalpha, each.text))]
        return {runs_right_to_left([each.text]) for each in worded}

    contrary: set[Fragment] = set()
    is_in_two_columns = any(len(directions(line, WORDS_OF_PROSE)) > 1 for line in lines)
    for is_contrary, band in groupby(lines, lambda line: directions(line, 1) == {not is_page_so}):
        if is_contrary and len(held := list(band)) >= LINES_OF_A_BAND and not is_in_two_columns:
            contrary.update(*held)
    return {fragment for fragment in fragments if (fragment in contrary) != is_page_so}


def _is_right_to_left(fragment: Fragment, line: Stack, is_page_so: bool) -> bool:
    """By its first, its last and most of its letters, or else by what stands around it."""
    letters = [char for char in fragment.text if char.isalpha()]
    if not letters:
        return is_page_so or runs_right_to_left(each.text for each in line)
    votes = {bool(LETTER.match(letters[0])), bool(LETTER.match(letters[-1])), runs_right_to_left(letters)}
    return votes.pop() if len(votes) == 1 else is_page_so or runs_right_to_left(letters)


def _read_leftwards(shown: str) -> str:
    """Reversed, only the figures and Latin words are wrong. The bidirectional algorithm finds those and turns them."""
    for opening, closing in PAIRS:
        shown = shown.replace(closing, opening)
    marked = KEPT_WHOLE.sub(rf"{LEFT_TO_RIGHT_MARK}\g<0>{LEFT_TO_RIGHT_MARK}", shown)
    text = DIRECTION_MARKS.sub("", _reversed(str(get_display(_reversed(marked), base_dir="R"))))
    text = re.sub(rf"^\d+[.)](?={LETTER.pattern})", r"\g<0> ", text)
    return _with_brackets_mended(re.sub(r"(?<!\S)%(\d+(?:[.,]\d+)?)", r"\1%", text))


def _reversed(text: str) -> str:
    """Each letter keeps its vowel marks after it."""
    letters: list[str] = []
    for char in text:
        letters.append(letters.pop() + char if letters and unicodedata.category(char) == "Mn" else char)
    return "".join(reversed(letters))


def _with_brackets_mended(text: str) -> str:
    """Makers differ on whether they store a bracket as it looks or as it was typed, so its place must tell."""
    for opening, closing in PAIRS:
        either = f"[{re.escape(opening + closing)}]"
        parts, is_open = re.split(either, text), False
        text = parts[0]
        for part in parts[1:]:
            is_open = not text[-1:].strip() or (not is_open and part[:1].isalnum())
            text += (opening if is_open else closing) + part
    return text


def _plain(text: str) -> str:
    """With ordinary letters for the shapes that they take in a word."""
    return PRESENTATION_FORMS.sub(lambda forms: unicodedata.normalize("NFKC", forms[0]), DIRECTION_MARKS.sub("", text))
