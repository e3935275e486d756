"""A Word paragraph's or run's properties, which it may have from a style."""

from collections.abc import Iterator

from documents.parsing.office.archive import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
DEEPEST_INHERITANCE = 20


def value_at(owner: Element | None, path: str) -> str | None:
    """The `val` of the element at a path of Word's tags. A switch without one is on."""
    found = None if owner is None else owner.find("/".join(W + tag for tag in path.split("/")))
    return None if found is None else found.get(f"{W}val", "1")


class Styles:
    def __init__(self, root: Element | None) -> None:
        self.by_id = {style.get(f"{W}styleId"): style for style in (() if root is None else root.iter(f"{W}style"))}

    def owners(self, element: Element) -> Iterator[Element]:
        """A run or paragraph and then its styles, in the order in which they decide a property."""
        yield element
        paragraph = element if element.tag == f"{W}p" else next(element.iterancestors(f"{W}p"), None)
        for name in (value_at(element, "rPr/rStyle"), value_at(paragraph, "pPr/pStyle")):
            for _ in range(DEEPEST_INHERITANCE):
                if (style := self.by_id.get(name)) is None:
                    break
                yield style
                name = value_at(style, "basedOn")

    def value(self, element: Element, path: str) -> str | None:
        return next((found for owner in self.owners(element) if (found := value_at(owner, path)) is not None), None)

    def is_on(self, run: Element, name: str) -> bool:
        return self.value(run, f"rPr/{name}") in ("1", "true", "on")

    def font(self, run: Element) -> str:
        fonts = (each for owner in self.owners(run) for each in owner.iterfind(f"{W}rPr/{W}rFonts"))
        return next(filter(None, (each.get(f"{W}ascii") or each.get(f"{W}hAnsi") for each in fonts)), "")
