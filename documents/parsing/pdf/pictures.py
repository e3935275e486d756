"""Reads, by OCR, the text that a PDF page holds only as pixels."""

import re
from collections.abc import Iterable, Iterator, Sequence

import pypdfium2 as pdfium
from PIL.Image import Image

from documents.parsing.ocr import Ocr
from documents.parsing.pdf.drawing import PICTURE, Drawn
from documents.parsing.pdf.fragments import Box, Fragment, Frame, Stack, union

PIXELS_PER_POINT = 200 / 72
LONGEST_SIDE = 2400
SMALLEST_PICTURE = (90, 25)
# A picture with this many words of real text on it is a background, or a scan that has been through OCR already.
COVERED_WORDS = 25
MOST_PICTURES = 8
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufffd\ue000-\uf8ff]")


def is_garbled(words: Iterable[str]) -> bool:
    """Whether much of the text is codes and not letters, as from a font with no table of what its glyphs mean."""
    text = "".join(words)
    return len(NOT_TEXT.findall(text)) > len(text) / 4


def add_pictured_text(
    page: pdfium.PdfPage, number: int, objects: Sequence[Drawn], fragments: Stack, frame: Frame, ocr: Ocr
) -> None:
    for top, found in list(_pictured_text(page, number, _regions(objects, fragments, frame), fragments, frame, ocr)):
        # After the last line above the picture, in its own column where it has one.
        above = [place for place, each in enumerate(fragments, 1) if each.bottom <= top + 2]
        above = [
            place for place in above if any(fragments[place - 1].overlap_across(line) > 0 for line in found)
        ] or above
        at = max(above, key=lambda place: fragments[place - 1].bottom, default=0)
        fragments[at:at] = found


def _pictured_text(
    page: pdfium.PdfPage, number: int, boxes: Sequence[Box], fragments: Sequence[Fragment], frame: Frame, ocr: Ocr
) -> Iterator[tuple[float, list[Fragment]]]:
    """For each picture that has text: how far down the page it starts, and its fragments."""
    for box in boxes:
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
            ocr.read_pages.add(number)
            yield region.top, new


def _regions(objects: Sequence[Drawn], fragments: Sequence[Fragment], frame: Frame) -> list[Box]:
    if not fragments:
        return [frame.box] if objects else []
    boxes = [_clipped(each.box, frame.box) for each in objects if each.kind == PICTURE]
    wide = [box for box in boxes if frame.place("", *box).right - frame.place("", *box).left >= SMALLEST_PICTURE[0]]
    # Scanners may cut a page into strips.
    if len(wide) > MOST_PICTURES:
        wide = [union(wide)]
    placed = {box: frame.place("", *box) for box in wide}
    return [
        box
        for box, region in placed.items()
        if region.height >= SMALLEST_PICTURE[1] and _words_on(region, fragments) < COVERED_WORDS
    ]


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
