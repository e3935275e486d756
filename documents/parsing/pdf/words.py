"""A page's words, each with its place and direction."""

import ctypes
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from coaching.core.text.notation import RAISED, in_font
from documents.parsing.pdf.drawing import address, font_size
from documents.parsing.pdf.fragments import HYPHEN, Box, Fragment, Frame, union

WORD = re.compile(rf"[^\s{HYPHEN}]+{HYPHEN}?")
FIGURE = re.compile(r"[-−+]?([0-9]+)")
PRIVATE = re.compile("[\uf020-\uf0ff]")
BOLD = re.compile(r"bold|black|heavy|demi|cmbx|-medi$", re.I)
SYMBOLS = re.compile(r"(?<![a-z])(?:symbol|webdings|wingdings(?:[ -]?([23]))?)", re.I)
# LibreOffice draws both Symbol and Wingdings with a font of its own. These codes are Wingdings' boxes and ticks.
STAND_IN, WINGDINGS_BOXES = "OpenSymbol", "\uf06f\uf0a8\uf0fb\uf0fc\uf0fd\uf0fe"
USUAL_BOXES = str.maketrans("🗹🗷🞎🞏◻", "☒☒☐☐☐")
# How far up its line a figure must stand to be a power or a footnote's mark.
RAISED_BY = 0.2
MOSTLY = 0.9
# In points.
EDGE = 0.4


@dataclass(eq=False, slots=True)
class Word:
    text: str
    box: Box
    quarter_turns: int
    # PDFium's index of each character. A word that lies in a form's field has none.
    places: Sequence[int] = ()
    follows_a_space: bool = True
    is_bold: bool = False
    is_detached: bool = False

    def placed(self, frame: Frame) -> Fragment:
        fragment = frame.place(self.text, *self.box)
        fragment.is_bold, fragment.follows_a_space = self.is_bold, self.follows_a_space
        fragment.is_detached = self.is_detached
        return fragment


class PageText:
    """The characters of a page's objects that are shown."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.text_page, self.page_box = page.get_textpage(), page.get_bbox()
        self.handle = self.text_page.raw
        self._fonts: dict[int, str] = {}
        self.characters = self._characters()

    def _characters(self) -> str:
        """Exactly one character for each of PDFium's indices."""
        count, text = self.text_page.count_chars(), str(self.text_page.get_text_range())
        if len(text) != count:
            text = "".join(chr(min(raw.FPDFText_GetUnicode(self.handle, index), 0x10FFFF)) for index in range(count))
        return PRIVATE.sub(self._symbol, text.replace("\x02", HYPHEN))

    def _symbol(self, private: re.Match[str]) -> str:
        """What a symbol font shows for a character, such as a box or a µ."""
        name = self.font_name(private.start())
        font = SYMBOLS.search("Wingdings" if STAND_IN in name and private[0] in WINGDINGS_BOXES else name)
        if not font:
            return private[0]
        return in_font(private[0], f"Wingdings {font[1]}" if font[1] else font[0]).translate(USUAL_BOXES)

    def words(self) -> list[Word]:
        words = []
        for found in WORD.finditer(self.characters):
            before = self.characters[max(0, found.start() - 3) : found.start()]
            for places in self._unstacked(range(*found.span())):
                # PDFium starts a new line at a raised figure, though no space stands there.
                word = self.word(places, follows_a_space=not before.endswith("\n") or before == " \r\n")
                word.is_detached = before.endswith(" ") and bool(raw.FPDFText_IsGenerated(self.handle, places[0] - 1))
                words.append(word)
        # Some makers draw no spaces at all, and then a missing one says nothing.
        if sum(word.is_detached for word in words) > MOSTLY * self.characters.count(" "):
            for word in words:
                word.is_detached = False
        return words

    def _unstacked(self, places: range) -> list[Sequence[int]]:
        """PDFium takes single figures that stand above one another, as on a chart's scale, for one word."""
        if len(places) > 1 and self.characters[places.start : places.stop].isdigit():
            frame = Frame(self.page_box, self.quarter_turns(places[0]))
            first, last = (frame.place("", *self.line_box(place)) for place in (places[0], places[-1]))
            if abs(first.left - last.left) < 0.1 * first.height and not first.shares_a_line_with(last):
                return [[place] for place in places]
        return [places]

    def word(self, places: Sequence[int], *, follows_a_space: bool = True) -> Word:
        """Takes the indices of its characters, from its left end to its right."""
        text, turns = "".join([self.characters[place] for place in places]), self.quarter_turns(places[0])
        first, last = self.line_box(places[0]), self.line_box(places[-1])
        if FIGURE.search(text):
            text = self._with_raised_figures(text, places, Frame(self.page_box, turns))
        is_bold = bool(BOLD.search(self.font_name(places[0])))
        return Word(text, union([first, last]), turns, places, follows_a_space, is_bold)

    def _with_raised_figures(self, text: str, places: Sequence[int], frame: Frame) -> str:
        """Written flat, "30" with footnote 1 would be 301. Only the ink tells, as a font may have raised figures."""
        baseline = max(frame.point(*self.origin(place))[1] for place in (places[0], places[-1]))
        height = frame.place("", *self.line_box(places[0])).height

        def is_raised(at: int, by: float = RAISED_BY) -> bool:
            return baseline - frame.place("", *self.text_page.get_charbox(places[at])).bottom > by * height

        letters = list(text)
        for figure in FIGURE.finditer(text):
            if is_raised(figure.end() - 1) or is_raised(figure.start(1)):
                for at in range(*figure.span()):
                    # An ordinary minus sign stands above the baseline too.
                    if is_raised(at, RAISED_BY if text[at].isdigit() else 2 * RAISED_BY):
                        letters[at] = RAISED[text[at]]
        return "".join(letters)

    def line_box(self, place: int) -> Box:
        """A character's box, as high as its font."""
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self.handle, place, box)
        return box.left, box.bottom, box.right, box.top

    def inner_box(self, word: Word) -> Box:
        """Just within a word's ink. A lone stroke such as "l" or "-" gets room, to be told from what it is drawn on."""
        left, bottom, right, top = union([self.text_page.get_charbox(place) for place in word.places])
        room = 2 * EDGE if len(set(word.text)) == 1 else -EDGE
        return left - room, bottom - room, right + room, top + room

    def origin(self, place: int) -> tuple[float, float]:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self.handle, place, x, y)
        return x.value, y.value

    def _matrix(self, place: int) -> Any:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self.handle, place, matrix)
        return matrix

    def quarter_turns(self, place: int) -> int:
        """Clockwise from upright."""
        matrix = self._matrix(place)
        return round(-math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4

    def size(self, place: int) -> float:
        return font_size(self.object_at(place), self._matrix(place))

    def object_at(self, place: int) -> Any:
        return raw.FPDFText_GetTextObject(self.handle, place)

    def font_name(self, place: int) -> str:
        font = raw.FPDFTextObj_GetFont(self.object_at(place))
        if (key := address(font)) not in self._fonts:
            name = ctypes.create_string_buffer(128)
            raw.FPDFFont_GetBaseFontName(font, name, len(name))
            self._fonts[key] = name.value.decode("latin-1")
        return self._fonts[key]

    def has_its_font(self, place: int) -> bool:
        return bool(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(self.object_at(place))) == 1)

    def by_object(self) -> dict[int, str]:
        """The text of each object, by its address."""
        texts: dict[int, list[str]] = {}
        current: list[str] = []
        for place, char in enumerate(self.characters):
            current = current if char.isspace() else texts.setdefault(address(self.object_at(place)), [])
            current.append(char)
        return {key: "".join(chars) for key, chars in texts.items()}

    def close(self) -> None:
        self.text_page.close()
