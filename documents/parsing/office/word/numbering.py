"""The labels that Word shows before numbered paragraphs. The file holds only the rules for working them out."""

import re
from collections import defaultdict

from coaching.core.text.notation import list_label
from documents.parsing.attributes import whole_number
from documents.parsing.office.archive import Element
from documents.parsing.office.word.styles import Styles, W, value_at

LIST_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
AS_SHOWN = {*LIST_STYLES, "decimal", "decimalZero", "bullet", "none"}
DEPTHS = 9


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        def by_id(tag: str) -> dict[str | None, Element]:
            return {each.get(f"{W}{tag}Id"): each for each in (() if root is None else root.iterfind(W + tag))}

        self.styles, self.lists, self.schemes = styles, by_id("num"), by_id("abstractNum")
        # Lists that share a scheme count on from each other, until one of them restarts.
        self.counts: dict[Element, dict[int, int]] = defaultdict(dict)
        self.restarted: set[Element] = set()
        self.has_other_numerals = False

    def label_for(self, paragraph: Element) -> str:
        """Counts the paragraph, so call it once for each, in their order."""
        own = self.lists.get(self.styles.value(paragraph, "pPr/numPr/numId"))
        if own is None or (scheme := self.scheme_of(own)) is None:
            return ""
        levels = {
            whole_number(level.get(f"{W}ilvl"), 0): level for owner in (scheme, own) for level in owner.iter(f"{W}lvl")
        }
        style = value_at(paragraph, "pPr/pStyle")
        linked = next((depth for depth, level in levels.items() if style and value_at(level, "pStyle") == style), 0)
        depth = whole_number(self.styles.value(paragraph, "pPr/numPr/ilvl"), linked)
        if depth not in levels:
            return ""
        counts = self.counts[scheme]
        self.count(counts, own, levels, depth)
        if value_at(levels[depth], "numFmt") == "bullet":
            return ""

        def numeral(placeholder: re.Match[str]) -> str:
            level = levels.get(at := int(placeholder[1]) - 1)
            kind = "decimal" if value_at(levels[depth], "isLgl") else value_at(level, "numFmt") or "decimal"
            self.has_other_numerals |= kind not in AS_SHOWN
            label = list_label(counts.get(at, _start_of(level)), LIST_STYLES.get(kind, "1"))
            return "" if kind == "none" else label.zfill(2) if kind == "decimalZero" else label

        return re.sub(r"%(\d)", numeral, value_at(levels[depth], "lvlText") or "")

    def scheme_of(self, own: Element) -> Element | None:
        scheme = self.schemes.get(value_at(own, "abstractNumId"))
        link = value_at(scheme, "numStyleLink")
        return next((each for each in self.schemes.values() if link and value_at(each, "styleLink") == link), scheme)

    def count(self, counts: dict[int, int], own: Element, levels: dict[int, Element], depth: int) -> None:
        override = own.find(f"{W}lvlOverride[@{W}ilvl='{depth}']/{W}startOverride")
        if override is not None and override not in self.restarted:
            self.restarted.add(override)
            counts[depth] = whole_number(override.get(f"{W}val"), 1)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else _start_of(levels[depth])
        for deeper in range(depth + 1, DEPTHS):
            if depth < whole_number(value_at(levels.get(deeper), "lvlRestart"), deeper):
                counts.pop(deeper, None)


def _start_of(level: Element | None) -> int:
    return whole_number(value_at(level, "start"), 1)
