"""Reads, by OCR, the text that a PDF page holds only as pixels."""

import re
from collections.abc import Iterator, Sequence

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL.Image import Image

from documents.parsing.ocr import Ocr
from documents.parsing.pdf.fragments import Fragment, Frame

PIXELS_PER_POINT = 200 / 72
LONGEST_SIDE = 2400
SMALLEST_PICTURE = (90, 25)
# A picture with this many words of real text on it is a background, or a scan that has been through OCR already.
COVERED_WORDS = 25
MOST_PICTURES = 8
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufffd\ue000-\uf8ff]")

Box = tuple[float, float, float, float]


def is_garbled(fragments: Sequence[Fragment]) -> bool:
    """Whether much of the text is codes and not letters, as from a font with no table of what its glyphs mean."""
    text = "".join(fragment.text for fragment in fragments)
    return len(NOT_TEXT.findall(text)) > len(text) / 4


def pictured_text(
    page: pdfium.PdfPage, number: int, fragments: Sequence[Fragment], frame: Frame, ocr: Ocr
) -> Iterator[tuple[float, list[Fragment]]]:
    """For each picture that has text: how far down the page it starts, and its fragments."""
    for box in _regions(page, fragments, frame):
        region = frame.place("", *box)
        scale = min(PIXELS_PER_POINT, LONGEST_SIDE / max(region.right - region.left, region.height))
        read = [
            Fragment(
                each.text,
                region.left + each.left / scale,
                region.left + each.right / scale,
                region.top + each.top / scale,
                region.top + each.bottom / scale,
            )
            for each in ocr.read(_rendered(page, frame, region, scale), number)
        ]
        if new := [
            each
            for each in read
            if not any(each.shares_a_line_with(real) and each.overlap_across(real) > 0 for real in fragments)
        ]:
            yield region.top, new


def _regions(page: pdfium.PdfPage, fragments: Sequence[Fragment], frame: Frame) -> list[Box]:
    if not fragments:
        return [frame.box] if raw.FPDFPage_CountObjects(page) else []
    boxes = [_clipped(_bounds_on_page(picture), frame.box) for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    wide = [box for box in boxes if frame.place("", *box).right - frame.place("", *box).left >= SMALLEST_PICTURE[0]]
    # Scanners may cut a page into strips.
    if len(wide) > MOST_PICTURES:
        wide = [(min(b[0] for b in wide), min(b[1] for b in wide), max(b[2] for b in wide), max(b[3] for b in wide))]
    placed = {box: frame.place("", *box) for box in wide}
    return [
        box
        for box, region in placed.items()
        if region.height >= SMALLEST_PICTURE[1] and _words_on(region, fragments) < COVERED_WORDS
    ]


def _bounds_on_page(picture: pdfium.PdfObject) -> Box:
    box: Box = picture.get_bounds()
    while (picture := picture.container) is not None:
        box = picture.get_matrix().on_rect(*box)
    return box


def _clipped(box: Box, page: Box) -> Box:
    return max(box[0], page[0]), max(box[1], page[1]), min(box[2], page[2]), min(box[3], page[3])


def _words_on(region: Fragment, fragments: Sequence[Fragment]) -> int:
    return sum(
        each.words for each in fragments if region.top < each.top < region.bottom and region.overlap_across(each) > 0
    )


def _rendered(page: pdfium.PdfPage, frame: Frame, region: Fragment, scale: float) -> Image:
    whole = frame.place("", *frame.box)
    crop = (region.left, whole.bottom - region.bottom, whole.right - region.right, region.top)
    rotation = (-90 * frame.quarter_turns - page.get_rotation()) % 360
    picture: Image = page.render(scale=scale, rotation=rotation, crop=tuple(max(0, side) for side in crop)).to_pil()
    return picture
