"""Which of a page's style rules hold for each element, on a computer's screen."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2
from lxml.html import HtmlElement

# Those that decide whether text is seen, or change what it says.
PROPERTIES = {
    "display", "visibility", "opacity", "position", "left", "top", "clip", "height", "max-height", "overflow",
    "animation", "animation-name", "color", "background", "background-color", "background-image", "content",
    "font-size", "font-family", "font-weight", "text-decoration", "text-decoration-line", "vertical-align",
    "list-style", "list-style-type", "color-scheme",
}  # fmt: skip
SCREEN_WIDTH = 1280
PIXELS_IN_AN_EM = 16
# What a reader brings about with a pointer or a key.
STATE = re.compile(r":(?:hover|focus(?:-within|-visible)?|active|checked|target)\b|\[open\]")
# The first class of the element that a selector picks.
SUBJECT_CLASS = re.compile(r"\.[\w-]+(?=[^\s>+~]*$)")

Style = dict[str, str]
# A property, its value, and whether it is important.
Declaration = tuple[str, str, bool]


@dataclass(frozen=True)
class Rule:
    selector: str
    declarations: tuple[Declaration, ...]
    # The rule that this is a looser form of.
    origin: "Rule | None" = None


class StyleSheets:
    def __init__(self, root: HtmlElement, linked: Callable[[str], str | None]) -> None:
        """`linked` gives the text of the style sheet at an address, if the file holds it."""
        self.root, self.linked = root, linked
        self.loaded: set[str] = set()
        self.is_complete = True
        self.rules = [rule for element in root.iter("style", "link") for rule in self.rules_of(element)]

    def rules_of(self, element: HtmlElement) -> Iterator[Rule]:
        if not _suits_a_screen(element.get("media", "")) or element.xpath("ancestor::noscript | ancestor::template"):
            return
        if element.tag == "style":
            yield from self.rules_in(re.sub(r"<!\[CDATA\[|\]\]>", "", element.text or ""), "")
        elif element.get("rel", "").lower().split() == ["stylesheet"]:
            yield from self.rules_at(element.get("href", ""))

    def rules_at(self, address: str) -> Iterator[Rule]:
        if (address := posixpath.normpath(address)) not in self.loaded:
            self.loaded.add(address)
            sheet = self.linked(address)
            self.is_complete &= sheet is not None
            yield from self.rules_in(sheet or "", posixpath.dirname(address))

    def rules_in(self, source: Any, folder: str) -> Iterator[Rule]:
        for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                if declarations := _declarations(rule.content):
                    yield Rule(tinycss2.serialize(rule.prelude), declarations)
            elif rule.type == "at-rule":
                yield from self.rules_under(rule, folder)

    def rules_under(self, rule: Any, folder: str) -> Iterator[Rule]:
        keyword, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
        if keyword == "import":
            imported = re.fullmatch(r"""(?:url\()?\s*["']?([^"')]*)["']?\s*\)?(.*)""", condition, re.S)
            if imported and _suits_a_screen(imported[2]):
                yield from self.rules_at(posixpath.join(folder, imported[1]))
        elif (
            keyword == "layer"
            or (keyword == "supports" and not condition.startswith("not"))
            or (keyword == "media" and _suits_a_screen(condition))
        ):
            yield from self.rules_in(rule.content or [], folder)

    def styles(self) -> dict[HtmlElement, Style]:
        """Each element's own style, with nothing inherited. What a rule writes around it is in `before` and `after`."""
        matches = dict(self.matching(self.rules))
        styles = {}
        for element in self.root.iter("*"):
            found = matches.get(element, [])
            ruled = [each for part, rule in found if part is None for each in rule.declarations]
            style = _cascaded([*ruled, *_inline(element.get("style", ""))])
            for side in ("before", "after") if found else ():
                added = _cascaded(each for part, rule in found if part == side for each in rule.declarations)
                if "content" in added and added.get("display") != "none":
                    style[side] = added["content"]
            if style:
                styles[element] = style
        return styles

    def shown_on_demand(self) -> set[HtmlElement]:
        """The elements that a rule shows when the reader points, ticks a box or follows a link."""
        rules = [
            Rule(STATE.sub(":nth-child(n)", rule.selector), rule.declarations)
            for rule in self.rules
            if STATE.search(rule.selector) and _shows(rule)
        ]
        return {element for element, _ in self.matching(rules)}

    def shown_by_another_class(self) -> set[HtmlElement]:
        """The elements that a script can show by changing a class, as `.panel.open` shows a `.panel`."""
        states = [
            Rule(selector.strip(), rule.declarations)
            for rule in self.rules
            for selector in rule.selector.split(",")
            if ((selector.count(".") > 1 or "[" in selector) if _shows(rule) else ":not(" in selector)
        ]
        subjects = [
            Rule(subject[0], (), state) for state in states if (subject := SUBJECT_CLASS.search(state.selector))
        ]
        # One that holds already, and is overruled, opens nothing.
        in_force = {(element, rule) for element, found in self.matching(states) for _, rule in found if _shows(rule)}
        return {
            element
            for element, found in self.matching(subjects)
            if any((element, rule.origin) not in in_force for _, rule in found)
        }

    def matching(self, rules: list[Rule]) -> Iterator[tuple[HtmlElement, list[tuple[str | None, Rule]]]]:
        """The elements that any rule matches. Their rules come weakest first, each with its pseudo-element."""
        matcher = cssselect2.Matcher()
        for rule in rules:
            try:
                selectors = cssselect2.compile_selector_list(rule.selector)
            except cssselect2.SelectorError:
                # A browser too drops a rule whose selector it does not know.
                continue
            for selector in selectors:
                matcher.add_selector(selector, rule)
        for wrapper in cssselect2.ElementWrapper.from_html_root(self.root).iter_subtree() if rules else ():
            if found := matcher.match(wrapper):
                yield wrapper.etree_element, [(part, rule) for _, _, part, rule in found]


def is_zero(length: str) -> bool:
    return bool(re.fullmatch(r"0+(?:\.0+)?[a-z%]*", length))


def _shows(rule: Rule) -> bool:
    return any(
        name in ("display", "visibility", "opacity", "height", "max-height")
        and value not in ("none", "hidden")
        and not is_zero(value)
        for name, value, _ in rule.declarations
    )


def _declarations(source: Any) -> tuple[Declaration, ...]:
    found = []
    for each in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration" and each.lower_name == "content":
            found.append(("content", "".join(part.value for part in each.value if part.type == "string"), False))
        elif each.type == "declaration" and each.lower_name in PROPERTIES:
            value = tinycss2.serialize(part for part in each.value if part.type != "comment")
            found.append((each.lower_name, value.strip().lower(), each.important))
    return tuple(found)


@lru_cache(maxsize=1000)
def _inline(style: str) -> tuple[Declaration, ...]:
    return _declarations(style)


def _cascaded(declarations: Iterable[Declaration]) -> Style:
    return {name: value for name, value, _ in sorted(declarations, key=lambda each: each[2])}


def _suits_a_screen(queries: str) -> bool:
    for query in queries.lower().split(","):
        kind, condition = re.findall(r"^\s*(not\s|only\s)?(.*)", query, re.S)[0]
        if all(_holds(test.strip()) for test in re.split(r"\band\b", condition)) != kind.startswith("not"):
            return True
    return False


def _holds(test: str) -> bool:
    width = re.fullmatch(r"\(\s*(?:(min|max)-width\s*:|width\s*([<>])=?)\s*(\d+(?:\.\d+)?)(px|r?em)?\s*\)", test)
    if not width:
        return test in ("", "all", "screen")
    pixels = float(width[3]) * (PIXELS_IN_AN_EM if width[4] in ("em", "rem") else 1)
    return pixels <= SCREEN_WIDTH if width[1] == "min" or width[2] == ">" else pixels >= SCREEN_WIDTH
