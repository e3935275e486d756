"""Reading text from pictures."""

import hashlib
import time
from collections.abc import Iterator
from functools import cached_property
from io import BytesIO
from statistics import median
from typing import Any

from PIL import Image, ImageOps

from documents.parsing.blocks import Block, ParseWarning, page_list
from documents.parsing.limits import OCR_SECONDS
from documents.parsing.pdf.fragments import Fragment, neighbours_of
from documents.parsing.pdf.layout import Layout

SURE_ENOUGH = 0.7
SMALLEST_PICTURE = (250, 50)
LONGEST_SIDE = 2400


class Ocr:
    """Reads the pictures of one file. It keeps track of the pages that it read, and of those that it could not."""

    def __init__(self) -> None:
        self.deadline = time.monotonic() + OCR_SECONDS
        self.known: dict[bytes, list[Fragment]] = {}
        self.read_pages: set[int] = set()
        self.unread_pages: set[int] = set()

    @cached_property
    def engine(self) -> Any:
        # It takes a second to load, and most files have no picture.
        from rapidocr import RapidOCR

        return RapidOCR(params={"Global.log_level": "critical", "Global.text_score": SURE_ENOUGH})

    def read(self, picture: Image.Image, page: int) -> list[Fragment]:
        """A picture's lines of text, placed in pixels.

        A repeated picture, such as a logo on every page, is read once.
        """
        digest = hashlib.sha256(picture.tobytes()).digest()
        if digest not in self.known:
            if time.monotonic() > self.deadline:
                self.unread_pages.add(page)
                return []
            self.known[digest] = self.recognise(picture)
        return self.known[digest]

    def recognise(self, picture: Image.Image) -> list[Fragment]:
        found = self.engine(picture.convert("RGB"))
        if found.boxes is None or not found.txts:
            return []
        lines = [
            (text.strip(), box[:, 0], box[:, 1])
            for text, box in zip(found.txts, found.boxes, strict=True)
            if text.strip()
        ]
        # Boxes vary with the letters in them, and would make lines of one size look like headings.
        half = 0.45 * median(float(ys[3] - ys[0]) for _, _, ys in lines) if lines else 0
        fragments = [
            Fragment(text, float(xs.min()), float(xs.max()), float(ys.mean()) - half, float(ys.mean()) + half)
            for text, xs, ys in lines
        ]
        neighbours = neighbours_of(fragments)
        return sorted(fragments, key=lambda each: (neighbours[each][0].top, each.left))

    def blocks_in(self, data: bytes, page: int) -> list[Block]:
        """The text of a picture file that is embedded in a document."""
        try:
            with Image.open(BytesIO(data)) as image:
                if image.width < SMALLEST_PICTURE[0] or image.height < SMALLEST_PICTURE[1]:
                    return []
                image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
                upright = ImageOps.exif_transpose(image).convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            self.unread_pages.add(page)
            return []
        fragments = self.read(Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright), page)
        if fragments:
            self.read_pages.add(page)
        return list(Layout(fragments, finds_headings=False).blocks(fragments, page))

    def warnings(self) -> Iterator[ParseWarning]:
        if self.read_pages:
            yield ParseWarning(
                f"Text was read from pictures on {page_list(self.read_pages)}. Check it, figures above all."
            )
        if self.unread_pages:
            yield ParseWarning(
                f"Pictures on {page_list(self.unread_pages)} were not read: their format is unknown, or time ran out."
            )
