"""A Word paragraph's or run's properties, which it may have from a style."""

from collections.abc import Iterator

from documents.parsing.attributes import is_true, whole_number
from documents.parsing.office.archive import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
DEEPEST_INHERITANCE = 20
# Word's own, where a file names no size.
USUAL_HALF_POINTS = 20


def value_at(owner: Element | None, path: str) -> str | None:
    """The `val` of the element at a path of Word's tags. A switch without one is on."""
    found = owner
    # Step by step, which is several times faster than `find`.
    for tag in path.split("/"):
        found = None if found is None else next(found.iterchildren(W + tag), None)
    return None if found is None else found.get(f"{W}val", "1")


class Styles:
    def __init__(self, root: Element | None) -> None:
        self.by_id = {style.get(f"{W}styleId"): style for style in (() if root is None else root.iter(f"{W}style"))}
        self.usual_size = whole_number(value_at(root, "docDefaults/rPrDefault/rPr/sz"), USUAL_HALF_POINTS)
        self.usual_style = next(
            (
                name
                for name, style in self.by_id.items()
                if style.get(f"{W}type") == "paragraph" and is_true(style.get(f"{W}default"))
            ),
            None,
        )

    def lineage(self, name: str | None) -> Iterator[Element]:
        """A style, and then those that it is based on."""
        for _ in range(DEEPEST_INHERITANCE):
            if name is None or (style := self.by_id.get(name)) is None:
                return
            yield style
            name = value_at(style, "basedOn")

    def owners(self, element: Element) -> Iterator[Element]:
        """A run or paragraph and then its styles, in the order in which they decide a property."""
        yield element
        paragraph = element if element.tag == f"{W}p" else next(element.iterancestors(f"{W}p"), None)
        yield from self.lineage(value_at(element, "rPr/rStyle"))
        yield from self.lineage(value_at(paragraph, "pPr/pStyle") or self.usual_style)

    def value(self, element: Element, path: str) -> str | None:
        return next((found for owner in self.owners(element) if (found := value_at(owner, path)) is not None), None)

    def is_on(self, run: Element, name: str) -> bool:
        return is_true(self.value(run, f"rPr/{name}"))

    def font(self, run: Element) -> str:
        fonts = (each for owner in self.owners(run) for each in owner.iterfind(f"{W}rPr/{W}rFonts"))
        return next(filter(None, (each.get(f"{W}ascii") or each.get(f"{W}hAnsi") for each in fonts)), "")
