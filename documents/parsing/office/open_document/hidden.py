"""Telling what an OpenDocument text does not show."""

import re

from documents.parsing.attributes import is_true
from documents.parsing.office.archive import Element, attribute, name_of
from documents.parsing.office.open_document.styles import Styles

ALWAYS = re.compile(r"(?:ooow:)?\s*(?:true|[1-9]\d*)\s*", re.I)
HOLDERS = ("{*}table-cell", "{*}frame", "{*}custom-shape", "{*}rect", "{*}note-body")
UNKNOWN = "unknown"


def is_hidden(element: Element, styles: Styles) -> bool:
    """Whether it is hidden with all that it holds."""
    match name_of(element):
        case "p" | "h":
            fields = element.iter("{*}hidden-paragraph")
            return any(_is_met(each) and next(each.iterancestors("{*}p", "{*}h")) is element for each in fields)
        case "hidden-text":
            return _is_met(element)
        case "section":
            display = attribute(element, "display")
            return display == "none" or (display == "condition" and _is_met(element))
        case "table":
            return styles.of(element).get("display") == "false"
        case "table-row":
            return attribute(element, "visibility") in ("collapse", "filter")
    return attribute(element, "display") == "none"


def hides_its_text(element: Element, styles: Styles) -> bool:
    style = styles.of_text_in(element)
    is_white_on_white = (
        style.get("color", "").lower() == "#ffffff"
        and style.get("background-color", "transparent") == "transparent"
        and style.get("fill", "none") == "none"
        and styles.is_paper_bare
        and next(element.iterancestors("{*}table-cell", "{*}section"), None) is None
    )
    return style.get("display") == "none" or is_white_on_white or _has_its_grounds_colour(element, styles)


def _has_its_grounds_colour(element: Element, styles: Styles) -> bool:
    style = styles.of_text_in(element)
    is_in_relief = is_true(style.get("text-outline")) or style.get("text-shadow", "none") != "none"
    if "color" not in style or is_true(style.get("use-window-font-color")) or is_in_relief:
        return False
    for owner in (element, *element.iterancestors("{*}span", "{*}p", "{*}h", *HOLDERS)):
        if (ground := _ground_of(styles.of(owner))) or f"{{*}}{name_of(owner)}" in HOLDERS:
            return ground.lower() == style["color"].lower()
    return False


def _ground_of(style: dict[str, str]) -> str:
    """Empty if what is behind shows through."""
    fill, colour = style.get("fill", "none"), style.get("background-color", "").replace("transparent", "")
    if fill == "none":
        return colour
    is_flat = fill == "solid" and style.get("opacity", "100%") == "100%"
    return colour or style.get("fill-color", UNKNOWN) if is_flat else UNKNOWN


def is_watermark(element: Element) -> bool:
    """Of a shape in a header: whether it is WordArt, or is called a watermark, as LibreOffice calls its own."""
    is_word_art = any(is_true(attribute(each, "text-path")) for each in element.iterfind("{*}enhanced-geometry"))
    is_a_shape = name_of(element) in ("custom-shape", "frame")
    return is_word_art or (is_a_shape and "watermark" in (attribute(element, "name") or "").lower())


def _is_met(element: Element) -> bool:
    """The program stores how a condition last came out."""
    stored = attribute(element, "is-hidden")
    return is_true(stored) if stored else bool(ALWAYS.fullmatch(attribute(element, "condition") or ""))
