"""Taking out of a slide the shapes that its audience does not see."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from documents.parsing.attributes import is_true
from documents.parsing.office.archive import Element, name_of, paragraphs_in

SHAPES = ("{*}sp", "{*}grpSp", "{*}pic", "{*}graphicFrame")
UNITS_IN_A_DEGREE = 60_000
# Text that is at most this opaque, in thousandths of a percent, is faint.
FAINT = 70_000
PAINTED = (
    ".//{*}pic",
    ".//{*}graphicFrame",
    ".//{*}sp/{*}style",
    ".//{*}gradFill",
    ".//{*}blipFill",
    ".//{*}pattFill",
    ".//{*}spPr/{*}solidFill",
    ".//{*}grpSpPr/{*}solidFill",
    ".//{*}highlight",
    ".//{*}rPr/{*}ln/{*}solidFill",
)
# The first of a theme's backgrounds is one flat colour.
PLAIN_GROUND = "1001"


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    def turned(self, degrees: float) -> "Box":
        """The upright box around this one, once it is turned about its middle."""
        cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
        width, height = self.width * cos + self.height * sin, self.width * sin + self.height * cos
        return Box(self.left + (self.width - width) / 2, self.top + (self.height - height) / 2, width, height)

    def mapped(self, inner: "Box", outer: "Box") -> "Box":
        """A group gives its members their places in a space of its own."""
        across = outer.width / inner.width if inner.width else 1
        down = outer.height / inner.height if inner.height else 1
        left, top = outer.left + (self.left - inner.left) * across, outer.top + (self.top - inner.top) * down
        return Box(left, top, self.width * across, self.height * down)

    def is_outside(self, slide: "Box") -> bool:
        is_before = any(start < 0 and start + size <= 0 for start, size in self.spans())
        return is_before or self.left >= slide.width or self.top >= slide.height

    def spans(self) -> tuple[tuple[float, float], ...]:
        return (self.left, self.width), (self.top, self.height)


def is_hidden(slide: Element) -> bool:
    return not is_true(slide.get("show", "1"))


def take_out_unseen(slide: Element, area: Box | None) -> bool:
    """Returns whether there was anything to read in the shapes that were hidden, or lay wholly outside the area."""
    moving = {each.get("spid") for each in slide.iterfind(".//{*}animMotion//{*}spTgt")}
    unseen = [
        shape
        for shape in slide.iter(*SHAPES)
        if is_true(_property(shape, "hidden")) or (area is not None and _is_outside(shape, area, moving))
    ]
    return _take_out(unseen)


def take_out_watermarks(slide: Element, *, is_a_background: bool) -> bool:
    """Returns whether there were any. They are slanted, and either faint or behind every slide."""
    return _take_out(
        [
            shape
            for shape in slide.iter("{*}sp")
            if any(map(is_slanted, _frames(shape)))
            and (
                is_a_background
                or any(_number(each, "val") <= FAINT for each in shape.iterfind(".//{*}rPr/{*}solidFill//{*}alpha"))
            )
            and paragraphs_in(shape)
        ]
    )


def take_out_camouflaged(slide: Element, backgrounds: Sequence[Element], theme: Element) -> bool:
    """Returns whether any text had the colour of the slide. That is known only if nothing is painted behind it."""
    layers = (slide, *backgrounds)
    if any(layer.find(path) is not None for layer in layers for path in PAINTED):
        return False
    ground = next((each for layer in layers for each in layer.iterfind("{*}cSld/{*}bg/*")), None)
    if ground is not None and ground.get("idx", PLAIN_GROUND) != PLAIN_GROUND:
        return False
    colours = {"bg1"} if ground is None else {_colour_in(ground), _colour_in(ground.find("{*}solidFill"))} - {""}
    if "bg1" in colours:
        # A slide may map its background to another of the theme's colours, which a run may also give by its code.
        name = next((each.get("bg1") for layer in layers for each in layer.iterfind(".//*[@bg1]")), None)
        defined = (each for scheme in theme.iterfind("*/{*}clrScheme/*") if name_of(scheme) == name for each in scheme)
        colours |= {each.get("lastClr") or each.get("val", "") for each in defined} - {""}
    runs = slide.iterfind(".//{*}sp//{*}r")
    unseen = [run for run in runs if _colour_in(run.find("{*}rPr/{*}solidFill")) in colours]
    had_text = any((run.findtext("{*}t") or "").strip() for run in unseen)
    for run in unseen:
        run.clear()
    return had_text


def _colour_in(fill: Element | None) -> str:
    """Empty if it is lightened, darkened or otherwise changed."""
    colours = () if fill is None else fill.iterchildren("{*}srgbClr", "{*}schemeClr")
    return next((colour.get("val", "") for colour in colours if not len(colour)), "")


def is_slanted(frame: Element) -> bool:
    return 15 < _degrees(frame) % 90 < 75


def _take_out(shapes: list[Element]) -> bool:
    had_content = any(
        paragraphs_in(shape) or next(shape.iter("{*}pic", "{*}graphicFrame"), None) is not None for shape in shapes
    )
    for shape in shapes:
        shape.clear()
    return had_content


def _property(shape: Element, name: str) -> str | None:
    return next((each.get(name) for each in shape.iterfind("*/{*}cNvPr")), None)


def _is_outside(shape: Element, area: Box, moving: set[str | None]) -> bool:
    groups = list(shape.iterancestors("{*}grpSp"))
    frame = next(_frames(shape), None)
    box = None if frame is None else _box(frame, "off", "ext")
    if frame is None or box is None or any(_property(each, "id") in moving for each in (shape, *groups)):
        return False
    box = box.turned(_degrees(frame))
    for outer_frame in (each for group in groups for each in _frames(group)):
        inner, outer = _box(outer_frame, "chOff", "chExt"), _box(outer_frame, "off", "ext")
        if inner and outer:
            is_upright = not (_degrees(outer_frame) or any(is_true(outer_frame.get(f"flip{way}")) for way in "HV"))
            # In a group that is turned or flipped, a member may be anywhere within it.
            box = box.mapped(inner, outer) if is_upright else outer.turned(_degrees(outer_frame))
    return box.is_outside(area)


def _frames(shape: Element) -> Iterator[Element]:
    for path in ("{*}xfrm", "{*}spPr/{*}xfrm", "{*}grpSpPr/{*}xfrm"):
        yield from shape.iterfind(path)


def _box(frame: Element, corner_tag: str, size_tag: str) -> Box | None:
    corner, size = frame.find(f"{{*}}{corner_tag}"), frame.find(f"{{*}}{size_tag}")
    if corner is None or size is None:
        return None
    return Box(_number(corner, "x"), _number(corner, "y"), _number(size, "cx"), _number(size, "cy"))


def _degrees(frame: Element) -> float:
    return _number(frame, "rot") / UNITS_IN_A_DEGREE


def _number(element: Element, name: str) -> float:
    try:
        return float(element.get(name, 0))
    except ValueError:
        return 0
