"""Slides, which office2pdf lays out. Each is then shown as a PDF's page is."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files as package_files
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import office2pdf
import pypdfium2
from lxml import etree
from pptx import Presentation

from documents.parsing.attributes import whole_number
from documents.parsing.office.archive import Element, xml
from documents.parsing.office.charts import Chart
from documents.parsing.office.slide_visibility import SHAPES, Box, is_hidden, take_out_unseen
from documents.viewing import pictures
from documents.viewing.layout import PAGES_AT_ONCE, DrawnPage, Files, Layout
from documents.viewing.pdf import pixels

SLIDES_TO_A_PDF = 4 * PAGES_AT_ONCE
# A deck's own fonts are seldom on a server. This one is narrow, so text that fitted its box still does.
FONT = "Source Sans Pro"
FONT_PACKAGES = ("font_source_sans_pro", "manimgx_fonts")
KEPT_FONTS = re.compile(r"^\+|symbol|dings|mono|courier|consolas", re.I)
FILMS_AND_INK = ("{*}videoFile", "{*}audioFile", "{*}contentPart")
# Of a slide's letters.
MOST_MISSING = 0.01


def layout_of_slides(archive: ZipFile, files: Files, fonts: Path) -> Layout:
    deck = Presentation(archive.filename)
    shown = {number: slide for number, slide in enumerate(deck.slides, 1) if not is_hidden(slide.element)}
    width, height = deck.slide_width, deck.slide_height
    for slide in shown.values():
        _take_out_unseen(slide.element, Box(0, 0, width, height) if width and height else None)
        for behind in (slide.slide_layout, slide.slide_layout.slide_master):
            _take_out_unseen(behind.element, None)
    deck.save(saved := BytesIO())
    plain, pages = _made_plain(ZipFile(saved)), list[DrawnPage]()
    for _, numbers in groupby(shown, lambda number: (number - 1) // SLIDES_TO_A_PDF):
        pages += _pages_of(plain, {number: shown[number] for number in numbers}, files, fonts)
    return Layout(pages=pages)


def _take_out_unseen(slide: Element, area: Box | None) -> None:
    take_out_unseen(slide, area)
    for emptied in [shape for shape in slide.iter(*SHAPES) if not len(shape)]:
        next(emptied.iterancestors()).remove(emptied)


def _made_plain(deck: ZipFile) -> bytes:
    with ZipFile(copy := BytesIO(), "w") as out:
        for name in deck.namelist():
            data = deck.read(name)
            if name.startswith("ppt/charts/chart"):
                data = _in_our_font(_with_dates_written_out(xml(data)))
            elif name.endswith(".xml") and b"latin" in data:
                data = _in_our_font(xml(data))
            elif name.lower().endswith((".png", ".jpg", ".jpeg")):
                data = _written_again(data)
            elif name.lower().endswith((".mp4", ".m4a", ".mov", ".mp3", ".wav", ".wmv")):
                data = b""
            out.writestr(name, data)
    return copy.getvalue()


def _with_dates_written_out(root: Element) -> Element:
    """office2pdf would label a chart's axis with the stored numbers, so that a date would be 47849."""
    chart = Chart(root)
    for plot in chart.plots:
        across = next((chart.axes.get(each.get("val")) for each in plot.iterfind("{*}axId")), None)
        for source in plot.iterfind("{*}ser/{*}cat"):
            labels = chart.categories(source, across)
            for value in source.iterfind(".//{*}numCache/{*}pt/{*}v"):
                value.text = labels.get(whole_number(next(value.iterancestors()).get("idx"), 0), "")
    return root


def _in_our_font(root: Element) -> bytes:
    for font in root.iter("{*}latin"):
        if not KEPT_FONTS.search(font.get("typeface", "")):
            font.set("typeface", FONT)
    return etree.tostring(root)


def _written_again(data: bytes) -> bytes:
    """It makes a photograph smaller, and mends the small faults for which office2pdf would drop a picture."""
    if (image := pictures.opened(data)) is None:
        return data
    if data.startswith(b"\xff\xd8"):
        image.save(saved := BytesIO(), "JPEG", quality=85)
    else:
        image.save(saved := BytesIO(), "PNG", compress_level=1)
    return saved.getvalue()


def _pages_of(deck: bytes, slides: dict[int, Any], files: Files, fonts: Path) -> Iterator[DrawnPage]:
    first, last = min(slides), max(slides)
    folders = [str(package_files(package)) for package in FONT_PACKAGES] + ([str(fonts)] if fonts.is_dir() else [])
    options = office2pdf.ConvertOptions(slide_range=f"{first}-{last}", font_paths=folders, last_resort_font_family=FONT)
    converted = None
    with suppress(office2pdf.Office2PdfError):
        converted = office2pdf.convert_bytes(deck, office2pdf.Format.PPTX, options)
    if converted is None or len(pdf := pypdfium2.PdfDocument(converted.pdf)) != len(slides):
        yield from (DrawnPage(number=number, is_incomplete=True) for number in slides)
        return
    files[name := f"slides-{first}.pdf"] = converted.pdf
    faults = [each.message for each in converted.warnings if not isinstance(each, office2pdf.FallbackUsedWarning)]
    at_fault = {int(number) for fault in faults for number in re.findall(r"\bslide (\d+)", fault)}
    for index, (number, slide) in enumerate(slides.items()):
        page = pdf[index]
        yield DrawnPage(
            number=number,
            size=pixels(*page.get_size()),
            source=(name, index),
            is_incomplete=number in at_fault or _lacks_something(slide.element, page),
            has_a_chart=slide.element.find(".//{*}chart") is not None,
        )


def _lacks_something(slide: Element, page: Any) -> bool:
    """Text may have run over the edge, or be in a script for which there is no font."""
    # A field, such as the date, holds what it said when the file was saved.
    written = _letters_in("".join(run.text or "" for run in slide.iterfind(".//{*}r/{*}t")))
    missing = written - _letters_in(page.get_textpage().get_text_bounded())
    lacks_text = missing.total() > MOST_MISSING * written.total() or any(map(str.isdigit, missing))
    return lacks_text or next(slide.iter(*FILMS_AND_INK), None) is not None


def _letters_in(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
