"""A page's text as fragments: runs of words on one line with no wide gap in them."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as raw

# PDFium marks a hyphen that ends a line with one of two characters, and leaves out the line break.
HYPHEN = "\ufffe"
WORD = re.compile(rf"[^\s{HYPHEN}]+{HYPHEN}?")
MARKER = re.compile(r"[•◦▪■●○·‣–*o\ue000-\uf8ff-]|\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-z]|[ivx]{1,4})[.)]")
# As a share of the line's height.
WIDE_GAP = 0.8
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(eq=False, slots=True)
class Fragment:
    """A run of text on one line, with its box in points. The y axis grows down the page."""

    text: str
    left: float
    right: float
    top: float
    bottom: float

    @property
    def height(self) -> float:
        return max(self.bottom - self.top, 1.0)

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    @property
    def is_sideways(self) -> bool:
        return len(self.text) > 3 and self.right - self.left < self.height

    def shares_a_line_with(self, other: "Fragment") -> bool:
        return min(self.bottom, other.bottom) - max(self.top, other.top) > 0.5 * min(self.height, other.height)

    def overlap_across(self, other: "Fragment") -> float:
        return min(self.right, other.right) - max(self.left, other.left)

    def is_above(self, other: "Fragment", lines: float) -> bool:
        """Whether this is directly above `other`, with at most this many line heights between."""
        return self.overlap_across(other) > 0 and -0.5 * self.height < other.top - self.bottom < lines * self.height


@dataclass(frozen=True)
class Frame:
    """The page turned so that most of its text reads left to right."""

    box: tuple[float, float, float, float]
    quarter_turns: int

    def place(self, text: str, left: float, bottom: float, right: float, top: float) -> Fragment:
        x0, y0, x1, y1 = self.box
        across, down = (left - x0, right - x0), (y1 - top, y1 - bottom)
        back, up = (x1 - right, x1 - left), (bottom - y0, top - y0)
        along, over = ((across, down), (down, back), (back, up), (up, across))[self.quarter_turns]
        return Fragment(text, *along, *over)

    @property
    def height(self) -> float:
        return self.place("", *self.box).bottom


def read_fragments(page: pdfium.PdfPage) -> tuple[list[Fragment], Frame]:
    """A page's fragments and its frame. The fragments are in drawing order, which is nearly always reading order."""
    text_page = page.get_textpage()
    words = list(WORD.finditer(_characters(text_page)))
    turns = Counter(_quarter_turns(text_page, word.start()) for word in words[:: max(1, len(words) // 25)])
    frame = Frame(page.get_bbox(), turns.most_common(1)[0][0] if turns else -page.get_rotation() // 90 % 4)
    fragments = list(_joined(_placed(text_page, words, frame)))
    text_page.close()
    return fragments, frame


def _characters(text_page: pdfium.PdfTextPage) -> str:
    """The page's text, with exactly one character for each of PDFium's indices."""
    count, text = text_page.count_chars(), str(text_page.get_text_range())
    if len(text) != count:
        text = "".join(chr(min(raw.FPDFText_GetUnicode(text_page, index), 0x10FFFF)) for index in range(count))
    return text.replace("\x02", HYPHEN)


def _quarter_turns(text_page: pdfium.PdfTextPage, index: int) -> int:
    return round(float(max(0, raw.FPDFText_GetCharAngle(text_page, index))) / (math.pi / 2)) % 4


def _placed(text_page: pdfium.PdfTextPage, words: list[re.Match[str]], frame: Frame) -> Iterator[tuple[Fragment, bool]]:
    """Each word as a fragment with its place on the page, and whether a space stands before it."""
    first, last, handle = raw.FS_RECTF(), raw.FS_RECTF(), text_page.raw
    for word in words:
        raw.FPDFText_GetLooseCharBox(handle, word.start(), first)
        raw.FPDFText_GetLooseCharBox(handle, word.end() - 1, last)
        text = word[0]
        if (
            text[-1].isdigit()
            and last.bottom - first.bottom > 0.25 * (first.top - first.bottom)
            and not frame.quarter_turns
        ):
            text = _with_raised_digits(text_page, word, first.bottom + 0.25 * (first.top - first.bottom))
        box = (
            min(first.left, last.left),
            min(first.bottom, last.bottom),
            max(first.right, last.right),
            max(first.top, last.top),
        )
        yield (
            frame.place(text, *box),
            word.string[word.start() - 1 : word.start()] != "\n"
            or word.string[word.start() - 3 : word.start() - 2] == " ",
        )


def _with_raised_digits(text_page: pdfium.PdfTextPage, word: re.Match[str], level: float) -> str:
    """The word with its raised digits as superscripts. Written flat, "30" with footnote 1 would be 301."""
    boxes = (text_page.get_charbox(index, loose=True) for index in range(*word.span()))
    return "".join(char.translate(RAISED) if box[1] > level else char for char, box in zip(word[0], boxes, strict=True))


def _joined(words: Iterator[tuple[Fragment, bool]]) -> Iterator[Fragment]:
    line: Fragment | None = None
    for word, is_spaced in words:
        gap = (word.left - line.right) / max(line.height, word.height) if line else 0
        if line and line.shares_a_line_with(word) and -1 < gap < (4 if MARKER.fullmatch(line.text) else WIDE_GAP):
            line.text += (" " if is_spaced or gap > 0.15 else "") + word.text
            line.right = word.right
            # The longest word sets the line's height, and not a bullet or a raised figure.
            if 2 * len(word.text) >= len(line.text):
                line.top, line.bottom = word.top, word.bottom
            continue
        if line:
            yield line
        line = word
    if line:
        yield line
