"""Telling what an OpenDocument text does not show."""

import re

from documents.parsing.attributes import is_true
from documents.parsing.office.archive import Element, attribute, name_of
from documents.parsing.office.open_document.styles import Styles

ALWAYS = re.compile(r"(?:ooow:)?\s*(?:true|[1-9]\d*)\s*", re.I)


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
    return style.get("display") == "none" or is_white_on_white


def is_watermark(element: Element) -> bool:
    """Of a shape in a header: whether it is WordArt, or is called a watermark, as LibreOffice calls its own."""
    is_word_art = any(is_true(attribute(each, "text-path")) for each in element.iterfind("{*}enhanced-geometry"))
    is_a_shape = name_of(element) in ("custom-shape", "frame")
    return is_word_art or (is_a_shape and "watermark" in (attribute(element, "name") or "").lower())


def _is_met(element: Element) -> bool:
    """The program stores how a condition last came out."""
    stored = attribute(element, "is-hidden")
    return is_true(stored) if stored else bool(ALWAYS.fullmatch(attribute(element, "condition") or ""))
