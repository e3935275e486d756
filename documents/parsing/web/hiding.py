"""Taking out of a page what its reader can neither see nor open. A closed tab or accordion stays."""

import re
from dataclasses import dataclass
from functools import cached_property

from lxml import etree
from lxml.html import HtmlElement
from tinycss2.color3 import parse_color

from documents.parsing import marks
from documents.parsing.html import UNSEEN
from documents.parsing.web.style_sheets import Style, StyleSheets, is_zero

FAR_OFF = re.compile(r"-(?:\d{4,}(?:\.\d+)?px|\d{3,}r?em|999px)")
CLIPPED_AWAY = re.compile(r"rect\((?:[01](?:px)?[, ]*){4}\)")
# A page that hides the whole of itself does so only while it loads.
WHOLE_PAGE = ("html", "body")
WHITE = parse_color("white")


@dataclass(frozen=True)
class Ink:
    """What an element passes on to those within it, which they may change. A colour is None if it is not known."""

    is_visible: bool = True
    has_size: bool = True
    colour: object = None
    ground: object = WHITE

    def under(self, style: Style, element: HtmlElement) -> "Ink":
        colour = style.get("color") or element.get("color") or element.get("text")
        ground = style.get("background-color") or style.get("background") or element.get("bgcolor")
        # Anything may lie behind what is placed freely.
        is_over_the_unknown = (
            "background-image" in style
            or "color-scheme" in style
            or "background" in element.attrib
            or style.get("position", "static") != "static"
        )
        visibility = None if element.tag in WHOLE_PAGE else style.get("visibility")
        return Ink(
            self.is_visible if visibility in (None, "inherit") else visibility not in ("hidden", "collapse"),
            not is_zero(style["font-size"]) if "font-size" in style else self.has_size,
            parse_color(colour) if colour else None if element.tag == "a" else self.colour,
            None if is_over_the_unknown else parse_color(ground) if ground else self.ground,
        )

    @property
    def shows_text(self) -> bool:
        return self.is_visible and self.has_size and (self.colour is None or self.colour != self.ground)


class Hiding:
    def __init__(self, root: HtmlElement, sheets: StyleSheets, styles: dict[HtmlElement, Style]) -> None:
        self.root, self.sheets, self.styles = root, sheets, styles

    def take_out(self) -> None:
        """Leaves a mark wherever it takes out something that could have been read."""
        waiting = [(self.root, Ink() if self.sheets.is_complete else Ink(ground=None))]
        while waiting:
            element, inherited = waiting.pop()
            style = self.styles.get(element, {})
            ink = inherited.under(style, element)
            is_gone = self.is_gone(element, style) or (element.tag == "img" and not ink.is_visible)
            if (is_gone or not ink.is_visible) and self.can_be_opened(element):
                is_gone, ink = False, Ink()
            if is_gone:
                _empty(element)
                continue
            waiting += [(child, ink) for child in element.iterchildren("*") if child.tag not in UNSEEN]
            if not ink.shows_text:
                _wipe_own_text(element)

    def is_gone(self, element: HtmlElement, style: Style) -> bool:
        if element.tag in (*WHOLE_PAGE, "option"):
            return False
        is_closed = "hidden" in element.attrib or (element.tag == "dialog" and "open" not in element.attrib)
        is_flat = any(is_zero(style.get(name, "")) for name in ("height", "max-height"))
        may_fade_in = self.has_scripts or "animation" in style or "animation-name" in style
        is_moved_away = any(FAR_OFF.fullmatch(style.get(side, "")) for side in ("left", "top"))
        return (
            style.get("display", "none" if is_closed else "") == "none"
            or (is_zero(style.get("opacity", "")) and not may_fade_in and element.tag != "input")
            or (is_flat and style.get("overflow") == "hidden")
            or (
                style.get("position", "static") != "static"
                and element.tag != "input"
                and (is_moved_away or bool(CLIPPED_AWAY.fullmatch(style.get("clip", ""))))
            )
        )

    def can_be_opened(self, element: HtmlElement) -> bool:
        before = next(element.itersiblings("*", preceding=True), None)
        follows_a_switch = before is not None and bool(
            before.xpath("descendant-or-self::*[@aria-expanded or @onclick] | self::button")
        )
        return (
            element.get("hidden") == "until-found"
            or element.get("role") == "tabpanel"
            or element.get("id") in self.ids_of_targets
            or element in self.shown_by_a_rule
            or (follows_a_switch and self.has_scripts)
        )

    @cached_property
    def has_scripts(self) -> bool:
        return bool(self.root.xpath("//script[not(contains(@type, 'json'))] | //@onclick"))

    @cached_property
    def shown_by_a_rule(self) -> set[HtmlElement]:
        return self.sheets.shown_on_demand() | (self.sheets.shown_by_another_class() if self.has_scripts else set())

    @cached_property
    def ids_of_targets(self) -> set[str]:
        """The ids that a control names. A link alone opens nothing, unless a script or a book's reader acts on it."""
        found: set[str] = set()
        for element in self.root.iter("*"):
            for name, value in element.items():
                is_a_live_link = name == "href" and (self.has_scripts or "noteref" in element.get("epub:type", ""))
                if name == "aria-controls":
                    found.update(value.split())
                elif name == "onclick":
                    found.update(re.findall(r"""["']#?([\w-]+)["']""", value))
                elif (is_a_live_link or name.startswith("data-")) and value.startswith("#"):
                    found.add(value[1:])
        return found


def _empty(element: HtmlElement) -> None:
    etree.strip_elements(element, *UNSEEN, with_tail=False)
    has_content = element.text_content().strip() or next(element.iter("img"), None) is not None
    element.clear(keep_tail=True)
    element.tag = marks.HIDDEN if has_content else "span"


def _wipe_own_text(element: HtmlElement) -> None:
    if "".join([element.text or "", *(child.tail or "" for child in element)]).strip():
        element.text = " "
        for child in element:
            child.tail = " "
        etree.SubElement(element, marks.HIDDEN)
