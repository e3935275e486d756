"""What lies over or under a slide's shapes: text that another shape covers, or that has the colour it stands on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from io import BytesIO

from PIL import Image, ImageStat

from documents.parsing.attributes import is_true, whole_number
from documents.parsing.office.archive import Element, attribute, name_of, paragraphs_in
from documents.parsing.office.slide_colours import Palette, fill_of, take_out_runs_in
from documents.parsing.office.slide_visibility import (
    Box,
    box_on_slide,
    ids_of,
    is_in_a_turned_group,
    is_upright,
    take_out,
)

MAY_BE_COVERED = "Text {where} may be hidden under a shape or a picture, and was read. If it is out of date, delete it."
MOST_SHAPES = 1000
# A text box's usual margins, in which there is nothing to see.
MARGIN_ACROSS, MARGIN_DOWN = 91_440, 45_720
NEARLY_ALL = 0.85
OPAQUE = 100_000
# For an outline, the share of each side of its frame that it may leave bare.
BARE_EDGES = {"rect": 0.0, "flowChartProcess": 0.0, "roundRect": 0.05, "ellipse": 0.15}
COMING_AND_GOING = ("entr", "exit", "path")


class Cover(IntEnum):
    NONE = auto()
    PERHAPS = auto()
    WHOLE = auto()


@dataclass(frozen=True)
class Layer:
    shape: Element
    box: Box

    @property
    def content(self) -> Box:
        return self.box.inset(MARGIN_ACROSS, MARGIN_DOWN)

    @property
    def outline(self) -> str:
        outlines = (
            each
            for owner in self.shape.iterfind("{*}spPr")
            for each in owner.iterchildren("{*}prstGeom", "{*}custGeom")
        )
        return next((each.get("prst", "") for each in outlines), "rect")

    @property
    def may_cover(self) -> bool:
        """Other outlines are often hollow, as a ring around a figure is, unless they bear text themselves."""
        is_solid = self.outline in BARE_EDGES or bool(paragraphs_in(self.shape))
        return is_solid and not is_in_a_turned_group(self.shape)

    @property
    def painted(self) -> Box | None:
        """The part that its fill is sure to paint."""
        if (outline := self.outline) not in BARE_EDGES or not is_upright(self.shape):
            return None
        across, down = (BARE_EDGES[outline] * side for side in (self.box.width, self.box.height))
        return self.box.inset(across, down) if outline == "ellipse" else self.box.inset(*[min(across, down)] * 2)


class Layers:
    """A slide's shapes from back to front. `picture` gives the data of a picture by its relationship's id."""

    def __init__(self, slide: Element, backgrounds: Sequence[Element], picture: Callable[[str], bytes]) -> None:
        shapes = [
            shape
            for shape in slide.iter("{*}sp", "{*}pic", "{*}graphicFrame")
            if next(shape.iterancestors("{*}Fallback", "{*}graphicFrame"), None) is None
        ]
        self.layers = [Layer(shape, box) for shape in shapes[:MOST_SHAPES] if (box := box_on_slide(shape, backgrounds))]
        self.picture = picture
        self.animated = {each.get("spid") for each in slide.iterfind("{*}timing//{*}spTgt")}
        effects = [each for each in slide.iter("{*}cTn") if each.get("presetClass") in COMING_AND_GOING]
        self.moving = {each.get("spid") for each in slide.iterfind(".//{*}animMotion//{*}spTgt")}
        self.passing = self.moving | {each.get("spid") for effect in effects for each in effect.iter("{*}spTgt")}
        self.opacities: dict[Element, Cover] = {}

    def take_out_covered(self) -> set[Cover]:
        """Returns how the shapes with something to read are covered."""
        covers = {
            layer.shape: max(self.cover(layer, over) for over in self.layers[place + 1 :])
            for place, layer in enumerate(self.layers[:-1])
            if name_of(layer.shape) != "sp" or paragraphs_in(layer.shape)
        }
        take_out([shape for shape, cover in covers.items() if cover is Cover.WHOLE])
        return {cover for shape, cover in covers.items() if cover is Cover.WHOLE or name_of(shape) != "pic"}

    def cover(self, under: Layer, over: Layer) -> Cover:
        if under.content.share_in(over.box) < NEARLY_ALL or not over.may_cover:
            return Cover.NONE
        # An animation shows what is beneath, before the cover comes or after it goes.
        over_ids, under_ids = ids_of(over.shape), ids_of(under.shape)
        if (over_ids - under_ids) & self.passing or (under_ids - over_ids) & self.moving:
            return Cover.NONE
        if over.shape not in self.opacities:
            self.opacities[over.shape] = self.opacity(over.shape)
        is_sure = over.painted and over.painted.holds(under.content) and not (over_ids - under_ids) & self.animated
        return (
            Cover.PERHAPS if self.opacities[over.shape] is Cover.WHOLE and not is_sure else self.opacities[over.shape]
        )

    def opacity(self, shape: Element) -> Cover:
        fill = shape.find("{*}blipFill") if name_of(shape) == "pic" else fill_of(shape)
        if fill is None:
            return Cover.WHOLE if is_true(shape.get("useBgFill")) else Cover.NONE
        alphas = (each.get("val") or each.get("amt") for each in fill.iter("{*}alpha", "{*}alphaModFix"))
        if any(whole_number(alpha, OPAQUE) < OPAQUE for alpha in alphas):
            return Cover.NONE
        if name_of(fill) != "blipFill":
            return Cover.PERHAPS if name_of(fill) == "grpFill" else Cover.WHOLE
        link = next((attribute(each, "embed") for each in fill.iterfind("{*}blip")), None)
        return _opacity_of(self.picture(link)) if link and fill.find(".//{*}clrChange") is None else Cover.PERHAPS

    def take_out_camouflaged(self, palette: Palette) -> bool:
        """Returns whether any text had the colour of its cell, its shape, or the shape directly beneath it."""
        found = []
        for place, layer in enumerate(self.layers):
            if name_of(layer.shape) == "graphicFrame":
                cells = layer.shape.iter("{*}tc")
                found += [
                    take_out_runs_in(palette.of(each.find("{*}tcPr/{*}solidFill")), each, palette) for each in cells
                ]
            elif paragraphs_in(layer.shape) and (ground := self.ground_of(place)) is not None:
                found.append(take_out_runs_in(palette.of(ground), layer.shape, palette))
        return any(found)

    def ground_of(self, place: int) -> Element | None:
        text = self.layers[place]
        for layer in reversed(self.layers[: place + 1]):
            # A placeholder may have a fill from its layout.
            is_bare = (
                name_of(layer.shape) == "sp" and fill_of(layer.shape) is None and layer.shape.find("*/*/{*}ph") is None
            )
            if text.content.share_in(layer.box) and not is_bare:
                is_on_it = layer is text or (layer.painted and layer.painted.holds(text.content))
                is_still = not (ids_of(layer.shape) | ids_of(text.shape)) & self.animated
                return layer.shape.find("{*}spPr/{*}solidFill") if is_on_it and is_still else None
        return None


def _opacity_of(data: bytes) -> Cover:
    try:
        with Image.open(BytesIO(data)) as image:
            if image.format == "WMF":
                return Cover.PERHAPS
            if not image.has_transparency_data:
                return Cover.WHOLE
            share = ImageStat.Stat(image.convert("RGBA").getchannel("A")).mean[0] / 255
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return Cover.PERHAPS
    return Cover.WHOLE if share == 1 else Cover.PERHAPS if share > NEARLY_ALL else Cover.NONE
