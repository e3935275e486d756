"""The text of the pictures that a document holds or links to."""

import re
from collections.abc import Callable
from io import BytesIO
from urllib.request import DataHandler, Request

from lxml import etree
from PIL import Image

from documents.parsing.blocks import Block, tidy
from documents.parsing.findings import Findings
from documents.parsing.ocr import Ocr
from documents.parsing.office.archive import Element, xml

LINKED = "Pictures or frames {where} are only linked, and were not read. If they hold text, upload a PDF instead."
SVG = re.compile(rb"\s*(?:\xef\xbb\xbf)?<[^\0]{0,2000}?svg\b", re.S)
# Office gives the part that is cropped from each side in thousandths of a percent.
WHOLE = 100_000


class Pictures:
    def __init__(self, findings: Findings) -> None:
        self.findings, self.ocr = findings, Ocr()

    def blocks_in(self, data: bytes | None, page: int, crop: Element | None = None) -> list[Block]:
        """With no data, the picture is not in the file. `crop` is Office's `srcRect`."""
        if data is None:
            self.findings.warn(LINKED, page)
            return []
        if SVG.match(data[:2100]):
            try:
                return [Block(line, page) for line in lines_in_svg(xml(data))]
            except etree.XMLSyntaxError:
                self.ocr.unread_pages.add(page)
                return []
        return self.ocr.blocks_in(data if crop is None else _cropped(data, crop), page)

    def blocks_at(self, address: str, page: int, member: Callable[[str], bytes | None]) -> list[Block]:
        """A picture that is held in its own address, or in a member of the file. Nothing is ever fetched."""
        if not address.startswith("data:"):
            return self.blocks_in(member(address), page)
        try:
            data = DataHandler().data_open(Request(address)).read()
        except ValueError:
            self.ocr.unread_pages.add(page)
            return []
        return self.blocks_in(data, page)


def lines_in_svg(drawing: Element) -> list[str]:
    lines = []
    for text in drawing.xpath(".//*[local-name()='text'][not(ancestor::*[local-name()='defs'])]"):
        for line in text.iterfind(".//{*}tspan[@x]"):
            line.text = f" {line.text or ''}"
        lines.append(tidy("".join(text.itertext())))
    return list(filter(None, lines))


def cropped_shares(crop: Element) -> tuple[float, float, float, float]:
    """How much Office's `srcRect` takes from the left, top, right and bottom. Raises ValueError if it is damaged."""
    left, top, right, bottom = (float(crop.get(side, 0)) / WHOLE for side in "ltrb")
    return left, top, right, bottom


def _cropped(data: bytes, crop: Element) -> bytes:
    """What is cropped away stays in the file, though nobody sees it."""
    try:
        left, top, right, bottom = (max(0, share) for share in cropped_shares(crop))
        if not left + top + right + bottom:
            return data
        with Image.open(BytesIO(data)) as image:
            width, height = image.size
            box = (round(left * width), round(top * height), round((1 - right) * width), round((1 - bottom) * height))
            image.crop(box).convert("RGBA").save(out := BytesIO(), "PNG", compress_level=1)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        # OCR names the pictures that can't be opened.
        return data
    return out.getvalue()
