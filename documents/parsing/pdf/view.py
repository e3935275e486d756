"""A page as its reader sees it."""

import math
from collections.abc import Collection
from functools import cached_property

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray

from documents.parsing.pdf.drawing import Drawn
from documents.parsing.pdf.fragments import Box

LONGEST_SIDE = 2600
# Colours that differ by less, out of 255, look the same.
FAINTEST = 12


class View:
    """The page is rendered when it is first looked at, with the objects that are shown at that time."""

    def __init__(self, page: pdfium.PdfPage, pixels_per_point: float = 1.25) -> None:
        self.page, self.pixels_per_point = page, pixels_per_point
        self.box: Box = page.get_bbox()

    @cached_property
    def pixels(self) -> NDArray[np.uint8]:
        scale = min(self.pixels_per_point, LONGEST_SIDE / max(*self.page.get_size(), 1))
        bitmap = self.page.render(scale=scale, rotation=-self.page.get_rotation() % 360, may_draw_forms=False)
        return np.array(bitmap.to_numpy()[:, :, :3])

    def at(self, box: Box) -> NDArray[np.uint8]:
        """The pixels in a box. There are none if it lies off the page."""
        x0, _, x1, y1 = self.box
        scale = self.pixels.shape[1] / max(x1 - x0, 1)
        left, right = (max(0, edge) for edge in (math.floor((box[0] - x0) * scale), math.ceil((box[2] - x0) * scale)))
        top, bottom = (max(0, edge) for edge in (math.floor((y1 - box[3]) * scale), math.ceil((y1 - box[1]) * scale)))
        return self.pixels[top:bottom, left:right]

    def is_blank(self, box: Box) -> bool:
        """Whether a box is of one colour all over."""
        pixels = self.at(box)
        return not pixels.size or all(np.ptp(pixels[:, :, colour]) < FAINTEST for colour in range(3))

    def lightness(self, box: Box) -> float:
        """That of most of a box, from 0 to 1."""
        pixels = self.at(box)
        return float(np.median(pixels @ (0.11, 0.59, 0.3))) / 255 if pixels.size else 1.0

    def without(self, objects: Collection[Drawn]) -> "View":
        """The page as it would look without some of its objects."""
        other, _ = View(self.page, self.pixels_per_point), self.pixels
        for each in objects:
            each.show(False)
        _ = other.pixels
        for each in objects:
            each.show(True)
        return other

    def looks_like(self, other: "View", box: Box) -> bool:
        return not (np.abs(self.at(box).astype(np.int16) - other.at(box)) >= FAINTEST).any()
