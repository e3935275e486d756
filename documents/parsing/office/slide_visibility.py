"""Taking out of a slide the shapes that its audience does not see."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from documents.parsing.attributes import is_true
from documents.parsing.office.archive import Element, name_of, paragraphs_in
from documents.parsing.office.slide_colours import Palette, take_out_runs_in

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

    def inset(self, across: float, down: float) -> "Box":
        across, down = min(across, self.width / 4), min(down, self.height / 4)
        return Box(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def share_in(self, other: "Box") -> float:
        """How much of its area lies within the other."""
        return math.prod(
            max(min(start + size, other_start + other_size) - max(start, other_start), 0) / size if size > 0 else 0
            for (start, size), (other_start, other_size) in zip(self.spans(), other.spans(), strict=True)
        )

    def holds(self, other: "Box") -> bool:
        return math.isclose(other.share_in(self), 1)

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
    return take_out(unseen)


def take_out_watermarks(slide: Element, *, is_a_background: bool) -> bool:
    """Returns whether there were any. They are slanted, and either faint or behind every slide."""
    return take_out(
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


def take_out_camouflaged(slide: Element, backgrounds: Sequence[Element], palette: Palette) -> bool:
    """Returns whether any text had the colour of the slide. That is known only if nothing is painted behind it."""
    layers = (slide, *backgrounds)
    if any(layer.find(path) is not None for layer in layers for path in PAINTED):
        return False
    ground = next((each for layer in layers for each in layer.iterfind("{*}cSld/{*}bg/*")), None)
    if ground is not None and ground.get("idx", PLAIN_GROUND) != PLAIN_GROUND:
        return False
    fill = ground if ground is None or name_of(ground) == "bgRef" else ground.find("{*}solidFill")
    colour = palette.code_of("bg1") if ground is None else palette.of(fill)
    found = [take_out_runs_in(colour, shape, palette) for shape in list(slide.iter("{*}sp"))]
    return any(found)


def is_slanted(frame: Element) -> bool:
    return 15 < _degrees(frame) % 90 < 75


def take_out(shapes: list[Element]) -> bool:
    had_content = any(
        paragraphs_in(shape) or next(shape.iter("{*}pic", "{*}graphicFrame"), None) is not None for shape in shapes
    )
    for shape in shapes:
        shape.clear()
    return had_content


def _property(shape: Element, name: str) -> str | None:
    return next((each.get(name) for each in shape.iterfind("*/{*}cNvPr")), None)


def ids_of(shape: Element) -> set[str | None]:
    """Its own and its groups', by which an animation may act on it."""
    return {_property(each, "id") for each in (shape, *shape.iterancestors("{*}grpSp"))}


def is_upright(shape: Element) -> bool:
    """Whether it fills the box that `box_on_slide` gives."""
    return not any(_degrees(frame) % 90 for frame in _frames(shape)) and not is_in_a_turned_group(shape)


def is_in_a_turned_group(shape: Element) -> bool:
    return any(_is_turned_or_flipped(frame) for group in shape.iterancestors("{*}grpSp") for frame in _frames(group))


def _is_turned_or_flipped(frame: Element) -> bool:
    return bool(_degrees(frame)) or any(is_true(frame.get(f"flip{way}")) for way in "HV")


def _is_outside(shape: Element, area: Box, moving: set[str | None]) -> bool:
    box = box_on_slide(shape)
    return box is not None and not ids_of(shape) & moving and box.is_outside(area)


def box_on_slide(shape: Element, backgrounds: Sequence[Element] = ()) -> Box | None:
    """A placeholder may have its place from one of the backgrounds, which are the layout and the master."""
    frame = next((each for owner in _with_its_models(shape, backgrounds) for each in _frames(owner)), None)
    box = None if frame is None else _box(frame, "off", "ext")
    if frame is None or box is None:
        return None
    box = box.turned(_degrees(frame))
    for outer_frame in (each for group in shape.iterancestors("{*}grpSp") for each in _frames(group)):
        inner, outer = _box(outer_frame, "chOff", "chExt"), _box(outer_frame, "off", "ext")
        if inner and outer:
            # In a group that is turned or flipped, a member may be anywhere within it.
            box = (
                outer.turned(_degrees(outer_frame)) if _is_turned_or_flipped(outer_frame) else box.mapped(inner, outer)
            )
    return box


def _with_its_models(shape: Element, backgrounds: Sequence[Element]) -> Iterator[Element]:
    """A slide's placeholder follows the layout's of the same number, and that the master's of the same type."""
    yield shape
    for background, (key, usual) in zip(backgrounds, (("idx", "0"), ("type", "body")), strict=False):
        wanted = [each.get(key, usual) for each in shape.iterfind("*/*/{*}ph")]
        models = (
            model
            for model in background.iter("{*}sp")
            for each in model.iterfind("*/*/{*}ph")
            if each.get(key, usual) in wanted
        )
        if (model := next(models, None)) is None:
            return
        yield (shape := model)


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
