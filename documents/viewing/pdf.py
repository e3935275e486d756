"""A PDF's pages as pictures, with the place of each word."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

import pypdfium2
from pypdfium2 import raw

from documents.parsing.pdf.findings import Findings
from documents.parsing.pdf.page import PageReader
from documents.viewing.layout import DrawnPage, Files, Layout, PageWords, Word, picture_name, words_name
from documents.viewing.locating import WORD, runs_leftwards, span_with_signs

# In pixels. Small print can still be read when it is enlarged on a phone.
SHORT_SIDE, LONG_SIDE = 1500, 4000
# How finely a word's place is worked out.
GRID = 10_000


def layout_of_pdf(path: Path) -> Layout:
    pdf = pypdfium2.PdfDocument(path)
    return Layout(pages=[DrawnPage(number=at + 1, size=pixels(*pdf.get_page_size(at))) for at in range(len(pdf))])


def pixels(width: float, height: float) -> tuple[int, int]:
    scale = min(SHORT_SIDE / max(min(width, height), 1), LONG_SIDE / max(width, height, 1))
    return max(round(width * scale), 1), max(round(height * scale), 1)


def draw_pages(source: Path, indices: dict[int, int]) -> Files:
    """`indices` has, by a page's number, its index in this PDF. A page that can't be drawn is left out."""
    pdf, files = pypdfium2.PdfDocument(source), Files()
    # Without this, a form's filled fields are blank.
    pdf.init_forms()
    for number, index in indices.items():
        with suppress(pypdfium2.PdfiumError):
            page = pdf[index]
            files[picture_name(number)] = _picture_of(page)
            files[words_name(number)] = PageWords(words=list(_words_on(page))).model_dump_json().encode()
            page.close()
    return files


def _picture_of(page: Any) -> bytes:
    width, height = page.get_size()
    # PDFium rounds a size up.
    scale = (pixels(width, height)[0] - 0.5) / width
    page.render(scale=scale).to_pil().save(saved := BytesIO(), "WEBP", quality=80, method=2)
    return saved.getvalue()


def _words_on(page: Any) -> Iterator[Word]:
    """Takes the page's watermarks off it, so it must have been drawn already."""
    read = {place for word in PageReader(page, 1, Findings()).seen_words() for place in word.places}
    text_page = page.get_textpage()
    # One at a time, so that each keeps its index.
    codes = (raw.FPDFText_GetUnicode(text_page, index) for index in range(text_page.count_chars()))
    text = "".join(chr(code) if code < 0xD800 or 0xDFFF < code <= 0x10FFFF else " " for code in codes)
    # Apart, since a struck figure may touch the one that replaces it.
    kept = "".join(char if at in read or char.isspace() else "\0" for at, char in enumerate(text))
    left_out = "".join("\0" if at in read else char for at, char in enumerate(text))
    for line in re.finditer(r"[^\r\n]+", text):
        found = [word for each in (kept, left_out) for word in WORD.finditer(each, *line.span())]
        words = [
            Word(
                text=word[0], box=_box_of(page, text_page, range(*span_with_signs(word))), is_read=word.start() in read
            )
            for word in sorted(found, key=re.Match.start)
        ]
        yield from sorted(words, key=lambda word: -word.box[0]) if runs_leftwards(line[0]) else words


def _box_of(page: Any, text_page: Any, indices: range) -> tuple[float, float, float, float]:
    lefts, bottoms, rights, tops = zip(*(text_page.get_charbox(index, loose=True) for index in indices), strict=True)
    across, down = zip(_shown_at(page, min(lefts), max(tops)), _shown_at(page, max(rights), min(bottoms)), strict=True)
    return min(across), min(down), max(across), max(down)


def _shown_at(page: Any, x: float, y: float) -> tuple[float, float]:
    """The page may be turned or cropped."""
    across, down = ctypes.c_int(), ctypes.c_int()
    raw.FPDF_PageToDevice(page, 0, 0, GRID, GRID, 0, x, y, across, down)
    return across.value / GRID, down.value / GRID
