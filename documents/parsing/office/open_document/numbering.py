"""The labels that are shown before numbered paragraphs and headings."""

import re

from coaching.core.text.notation import list_label
from documents.parsing.attributes import is_true, whole_number
from documents.parsing.office.archive import Element, attribute, name_of
from documents.parsing.office.open_document.styles import Styles


class Numbering:
    def __init__(self, styles: Styles) -> None:
        self.styles = styles
        self.schemes = {attribute(each, "name"): each for root in styles.roots for each in root.iter("{*}list-style")}
        self.outline = next((each for root in styles.roots for each in root.iter("{*}outline-style")), None)
        if self.outline is not None:
            self.schemes.setdefault(attribute(self.outline, "name"), self.outline)
        # By scheme, and then by depth.
        self.counts: dict[Element | None, dict[int, int]] = {}

    def open_list(self, listing: Element) -> None:
        is_inner = next(listing.iterancestors("{*}list"), None) is not None
        if not (is_inner or is_true(attribute(listing, "continue-numbering")) or attribute(listing, "continue-list")):
            self.counts.pop(self.schemes.get(attribute(listing, "style-name")), None)

    def label_for(self, paragraph: Element) -> str:
        """Counts the paragraph, so call it once for each, in their order."""
        item, lists = next(paragraph.iterancestors()), list(paragraph.iterancestors("{*}list"))
        own_scheme = self.styles.of(paragraph).get("list-style-name")
        if lists and name_of(item) == "list-item" and paragraph is next(item.iterchildren("{*}p", "{*}h")):
            scheme = self.schemes.get(attribute(lists[-1], "style-name") or own_scheme)
            return self.count(scheme, len(lists), attribute(item, "start-value"))
        if lists or name_of(paragraph) != "h" or own_scheme == "" or is_true(attribute(paragraph, "is-list-header")):
            return ""
        start = attribute(paragraph, "start-value") if is_true(attribute(paragraph, "restart-numbering")) else None
        return self.count(self.outline, whole_number(attribute(paragraph, "outline-level"), 1), start)

    def count(self, scheme: Element | None, depth: int, start: str | None) -> str:
        numbered = () if scheme is None else scheme.iterchildren("{*}list-level-style-number", "{*}outline-level-style")
        levels = {whole_number(attribute(each, "level"), 1): each for each in numbered}
        counts = self.counts[scheme] = {at: count for at, count in self.counts.get(scheme, {}).items() if at <= depth}
        if (level := levels.get(depth)) is None or not attribute(level, "num-format"):
            return ""
        counts[depth] = whole_number(start, counts[depth] + 1 if depth in counts else _start_of(level))
        numerals = {
            at: list_label(counts.get(at, _start_of(each)), kind)
            for at, each in levels.items()
            if at <= depth and (kind := attribute(each, "num-format"))
        }
        if pattern := attribute(level, "num-list-format"):
            return re.sub(r"%(\d+)%", lambda place: numerals.get(int(place[1]), ""), pattern) + " "
        shown = [at for at in sorted(numerals) if depth - at < whole_number(attribute(level, "display-levels"), 1)]
        number = ".".join(numerals[at] for at in shown)
        return f"{attribute(level, 'num-prefix') or ''}{number}{attribute(level, 'num-suffix') or ''} "


def _start_of(level: Element) -> int:
    return whole_number(attribute(level, "start-value"), 1)
