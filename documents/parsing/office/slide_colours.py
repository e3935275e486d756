"""The colours of a slide's text and shapes, where the file states them plainly."""

from collections.abc import Sequence

from documents.parsing.office.archive import Element, name_of

FILLS = ("{*}noFill", "{*}solidFill", "{*}gradFill", "{*}blipFill", "{*}pattFill", "{*}grpFill")
# These show letters of any colour.
RELIEFS = ("{*}highlight", "{*}ln/{*}solidFill", "{*}effectLst/*")


class Palette:
    def __init__(self, layers: Sequence[Element], theme: Element) -> None:
        """The layers are a slide, its layout and its master. The first to map the theme's colours decides."""
        self.mapping = next((dict(each.items()) for layer in layers for each in layer.iterfind(".//*[@bg1]")), {})
        self.codes = {
            name_of(scheme): each.get("lastClr") or each.get("val", "")
            for scheme in theme.iterfind("*/{*}clrScheme/*")
            for each in scheme
        }

    def of(self, fill: Element | None) -> str:
        """A colour's code, with any lightening or darkening. Empty if it is unknown or lets something through."""
        colour = None if fill is None else next(fill.iterchildren("{*}srgbClr", "{*}schemeClr"), None)
        if colour is None or colour.find("{*}alpha") is not None:
            return ""
        changes = (f"{name_of(change)}={change.get('val')}" for change in colour)
        return " ".join([self.code_of(colour.get("val", "")), *changes])

    def code_of(self, name: str) -> str:
        return self.codes.get(str(self.mapping.get(name, name)), name).upper()


def fill_of(shape: Element) -> Element | None:
    """Its own, or else the one that its style takes from the theme."""
    own = next((fill for each in shape.iterfind("{*}spPr") for fill in each.iterchildren(*FILLS)), None)
    if own is not None:
        return None if name_of(own) == "noFill" else own
    return next((each for each in shape.iterfind("{*}style/{*}fillRef") if each.get("idx") not in ("0", "1000")), None)


def take_out_runs_in(colour: str, owner: Element, palette: Palette) -> bool:
    """Of a shape or a cell. Returns whether there was any text in that colour."""
    unseen = [run for run in owner.iter("{*}r") if colour and palette.of(_ink_of(run, owner)) == colour]
    had_text = any((run.findtext("{*}t") or "").strip() for run in unseen)
    for run in unseen:
        run.clear()
    return had_text


def _ink_of(run: Element, owner: Element) -> Element | None:
    if any(run.find(f"{{*}}rPr/{path}") is not None for path in (*RELIEFS, "{*}hlinkClick")):
        return None
    for fill in (fill for each in run.iterfind("{*}rPr") for fill in each.iterchildren(*FILLS)):
        return fill
    is_inherited = any(owner.find(path) is not None for path in ("*/*/{*}ph", "{*}txBody/{*}lstStyle/*"))
    return None if is_inherited else owner.find("{*}style/{*}fontRef")
