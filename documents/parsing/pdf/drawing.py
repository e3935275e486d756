"""What a page is drawn from: its runs of text, paths and pictures, in the order in which they are painted."""

import ctypes
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from documents.parsing.pdf.fragments import Box

TEXT, PATH, PICTURE = raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE
# These bound the work on a map or a plan.
MOST_OBJECTS, MOST_STROKES, MOST_POINTS_IN_A_PATH, DEEPEST_GROUP = 50_000, 10_000, 3_000, 15
# A filled shape that is no higher or wider than this, in points, is a line.
THIN = 3.0


@dataclass(frozen=True)
class Stroke:
    """A straight line on the page."""

    start: tuple[float, float]
    end: tuple[float, float]
    # None for an annotation's.
    path: "Drawn | None" = None


@dataclass(eq=False)
class Drawn:
    handle: Any
    kind: int
    box: Box
    # The group of objects that it lies in, if any.
    group: "Drawn | None"

    @cached_property
    def matrix(self) -> pdfium.PdfMatrix:
        """From its own coordinates to the page's."""
        stored = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(self.handle, stored)
        own = pdfium.PdfMatrix.from_raw(stored)
        return own.multiply(self.group.matrix) if self.group else own

    @cached_property
    def paint(self) -> tuple[float, float]:
        """Its lightness and its opacity, each from 0 to 1."""
        is_outline = self.kind == TEXT and raw.FPDFTextObj_GetTextRenderMode(self.handle) == 1
        parts = [ctypes.c_uint(value) for value in (0, 0, 0, 255)]
        (raw.FPDFPageObj_GetStrokeColor if is_outline else raw.FPDFPageObj_GetFillColor)(self.handle, *parts)
        red, green, blue, opacity = (part.value / 255 for part in parts)
        return 0.3 * red + 0.59 * green + 0.11 * blue, opacity * (self.group.paint[1] if self.group else 1)

    @cached_property
    def marks(self) -> dict[str, Any]:
        """The marked content that it lies in, by name."""
        own = (raw.FPDFPageObj_GetMark(self.handle, n) for n in range(raw.FPDFPageObj_CountMarks(self.handle)))
        return (self.group.marks if self.group else {}) | {_text(raw.FPDFPageObjMark_GetName, m): m for m in own}

    @property
    def layer(self) -> str | None:
        mark = self.marks.get("OC")
        return _text(raw.FPDFPageObjMark_GetParamStringValue, mark, b"Name") if mark else None

    @property
    def is_page_furniture(self) -> bool:
        """Whether it is tagged as a header, a footer or a watermark. PDFium does not say which."""
        mark = self.marks.get("Artifact")
        return bool(mark) and raw.FPDFPageObjMark_GetParamValueType(mark, b"Subtype") == raw.FPDF_OBJECT_NAME

    @property
    def is_filled(self) -> bool:
        return self.kind == PATH and _draw_mode(self.handle)[0]

    def show(self, is_shown: bool) -> None:
        """What is not shown is neither rendered nor extracted. The file is not changed."""
        raw.FPDFPageObj_SetIsActive(self.handle, is_shown)


def _text(getter: Any, *about: Any) -> str:
    buffer, length = (ctypes.c_ushort * 128)(), ctypes.c_ulong()
    getter(*about, buffer, ctypes.sizeof(buffer), length)
    return bytes(buffer).decode("utf-16-le", "replace").partition("\0")[0]


def _draw_mode(path: Any) -> tuple[bool, bool]:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(fill.value), bool(stroke.value)


def address(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


def font_size(text_object: Any, matrix: Any) -> float:
    size = ctypes.c_float()
    raw.FPDFTextObj_GetFontSize(text_object, size)
    return abs(size.value) * math.hypot(matrix.c, matrix.d)


def objects_on(page: pdfium.PdfPage) -> list[Drawn]:
    handles = (raw.FPDFPage_GetObject(page, place) for place in range(raw.FPDFPage_CountObjects(page)))
    return list(islice(_walk(handles, None, 0), MOST_OBJECTS))


def _walk(handles: Iterator[Any], group: Drawn | None, depth: int) -> Iterator[Drawn]:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    for handle in handles:
        raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
        box = (left.value, bottom.value, right.value, top.value)
        drawn = Drawn(handle, raw.FPDFPageObj_GetType(handle), group.matrix.on_rect(*box) if group else box, group)
        if drawn.kind != raw.FPDF_PAGEOBJ_FORM:
            yield drawn
        elif depth < DEEPEST_GROUP:
            members = (raw.FPDFFormObj_GetObject(handle, n) for n in range(raw.FPDFFormObj_CountObjects(handle)))
            yield from _walk(members, drawn, depth + 1)


def strokes_in(objects: Sequence[Drawn]) -> list[Stroke]:
    return list(islice((stroke for each in objects if each.kind == PATH for stroke in _strokes(each)), MOST_STROKES))


def _strokes(path: Drawn) -> Iterator[Stroke]:
    is_filled, is_stroked = _draw_mode(path.handle)
    if not is_filled and not is_stroked:
        return
    for outline in _outlines(path):
        xs, ys = [x for x, _, _ in outline], [y for _, y, _ in outline]
        if is_stroked:
            yield from (Stroke(a[:2], b[:2], path) for a, b in pairwise(outline) if b[2])
        elif max(ys) - min(ys) <= THIN < max(xs) - min(xs):
            yield Stroke((min(xs), level := (min(ys) + max(ys)) / 2), (max(xs), level), path)
        elif max(xs) - min(xs) <= THIN < max(ys) - min(ys):
            yield Stroke((across := (min(xs) + max(xs)) / 2, min(ys)), (across, max(ys)), path)


def _outlines(path: Drawn) -> list[list[tuple[float, float, bool]]]:
    """The points of each part of a path, and whether a straight line leads to each."""
    count, x, y = raw.FPDFPath_CountSegments(path.handle), ctypes.c_float(), ctypes.c_float()
    outlines: list[list[tuple[float, float, bool]]] = []
    for place in range(count if count <= MOST_POINTS_IN_A_PATH else 0):
        segment = raw.FPDFPath_GetPathSegment(path.handle, place)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO or not outlines:
            outlines.append([])
        across, up = path.matrix.on_point(x.value, y.value)
        outlines[-1].append((across, up, kind == raw.FPDF_SEGMENT_LINETO))
    return outlines


def overlapping(boxes: NDArray[np.float64], box: Box, by: float = 0) -> NDArray[np.bool_]:
    """Which of the boxes share more than this many points with `box`, both across and down."""
    shared = np.minimum(boxes[:, 2:], box[2:]) - np.maximum(boxes[:, :2], box[:2])
    return np.asarray((shared > by).all(axis=1))


def as_array(boxes: Sequence[Box]) -> NDArray[np.float64]:
    return np.array(boxes, dtype=np.float64).reshape(-1, 4)
