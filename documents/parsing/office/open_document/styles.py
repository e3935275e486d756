"""An OpenDocument element's properties, which it has from its style and that style's parents."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from coaching.core.text.notation import Format
from documents.parsing.office.archive import Element, attribute, name_of

DEEPEST_INHERITANCE = 20
PAPER = ("page-layout-properties", "drawing-page-properties", "header-footer-properties")


class Styles:
    def __init__(self, roots: Sequence[Element]) -> None:
        self.roots = roots
        self.by_name = {attribute(each, "name"): each for root in roots for each in root.iter("{*}style")}
        self.known: dict[str | None, dict[str, str]] = {}

    def lineage(self, name: str | None) -> Iterator[Element]:
        for _ in range(DEEPEST_INHERITANCE):
            if name is None or (style := self.by_name.get(name)) is None:
                return
            yield style
            name = attribute(style, "parent-style-name")

    def of(self, element: Element) -> dict[str, str]:
        """The attributes of its style and of that style's groups of properties, without their namespaces."""
        name = attribute(element, "style-name")
        if name not in self.known:
            self.known[name] = {
                str(key).rpartition("}")[2]: str(value)
                for style in reversed(list(self.lineage(name)))
                for owner in (style, *style)
                if owner is style or name_of(owner).endswith("-properties")
                for key, value in owner.items()
            }
        return self.known[name]

    def of_text_in(self, element: Element) -> dict[str, str]:
        """A note or a text box takes nothing from the paragraph that it is anchored in."""
        found: dict[str, str] = {}
        for owner in (element, *element.iterancestors("{*}span", "{*}p", "{*}h")):
            found = self.of(owner) | found
            if name_of(owner) in ("p", "h"):
                break
        return found

    def format_of(self, element: Element) -> Format:
        found = self.of_text_in(element)
        return Format(
            font=found.get("font-name", "").removesuffix("1"),
            is_struck=found.get("text-line-through-style", "none") != "none",
            is_raised=not found.get("text-position", "0").startswith(("0", "-", "sub")),
        )

    @cached_property
    def is_paper_bare(self) -> bool:
        """Whether nothing can lie behind the text: no shape, no frame and no colour of the page."""
        elements = [each for root in self.roots for each in root.iter()]
        papers = [each for each in elements if name_of(each) in PAPER]
        return not any(attribute(each, "anchor-type") not in (None, "as-char") for each in elements) and all(
            attribute(each, "fill") in (None, "none") and attribute(each, "background-color") in (None, "transparent")
            for each in papers
        )

    def named(self, name: str | None, *tags: str) -> Element | None:
        """A style of another kind, such as a list's or a number's."""
        styles = (each for root in reversed(self.roots) for each in root.iterfind("*/*") if name_of(each) in tags)
        return next((each for each in styles if attribute(each, "name") == name), None)
