"""Taking out of a Word file what it does not show."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from documents.parsing import marks
from documents.parsing.attributes import is_true
from documents.parsing.office.archive import Element
from documents.parsing.office.word import runs
from documents.parsing.office.word.bookmarks import bookmark
from documents.parsing.office.word.styles import Styles, W, value_at

VML = "{urn:schemas-microsoft-com:vml}"
W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
CODE = re.compile("[0-9A-F]{6}")
UNKNOWN = "unknown"
HIGHLIGHTS = {
    "black": "000000", "white": "FFFFFF", "red": "FF0000", "green": "00FF00", "blue": "0000FF", "yellow": "FFFF00",
    "cyan": "00FFFF", "magenta": "FF00FF",
}  # fmt: skip
SHOWN_AS_MORE_THAN_TEXT = (f"{W}sym", f"{W}footnoteReference", f"{W}endnoteReference", "{*}blip", "{*}chart")


def take_out(root: Element, styles: Styles, *, is_on_white: bool = False) -> bool:
    """Marks each place where there was something to read, and returns whether there was any."""
    shapes = [shape for shape in root.iter("{*}anchor", "{*}inline", "{*}wsp", "{*}pic", f"{VML}*") if _is_off(shape)]
    unseen = [run for run in root.iter("{*}r") if _is_unseen(run, styles, is_on_white)]
    marked = [run for run in unseen if _has_content(run)]
    marked += [next(shape.iterancestors(f"{W}r"), shape) for shape in shapes if _has_content(shape)]
    for shape in shapes:
        shape.clear()
    for run in unseen:
        runs.empty(run)
    for run in marked:
        next(run.iterancestors("{*}oMath"), run).addnext(bookmark(marks.HIDDEN))
    return bool(marked)


def _is_off(shape: Element) -> bool:
    properties = shape.iterchildren("{*}docPr", "{*}cNvPr")
    return any(is_true(each.get("hidden")) for each in (*properties, *shape.iterfind("{*}nvPicPr/{*}cNvPr"))) or bool(
        re.search(r"visibility:\s*hidden", shape.get("style", ""))
    )


def _is_unseen(run: Element, styles: Styles, is_on_white: bool) -> bool:
    if styles.is_on(run, "vanish") or _has_its_grounds_colour(run, styles):
        return True
    row = next(run.iterancestors(f"{W}tr", f"{W}txbxContent"), None)
    if row is not None:
        return is_true(value_at(row, "trPr/hidden"))
    is_white = is_on_white and (styles.value(run, "rPr/color") or "").upper() == "FFFFFF"
    return is_white and run.find(f"{W}t") is not None and not _has_a_ground(run, styles)


def _has_its_grounds_colour(run: Element, styles: Styles) -> bool:
    ink = (styles.value(run, "rPr/color") or "").upper()
    if not CODE.fullmatch(ink) or run.find(f"{W}t") is None:
        return False
    is_in_relief = any(styles.is_on(run, effect) for effect in ("outline", "shadow", "emboss", "imprint"))
    return (
        not is_in_relief
        and not any(
            run.find(f"{W}rPr/{W14}{effect}") is not None for effect in ("textOutline", "textFill", "glow", "shadow")
        )
        and ink == next(filter(None, _grounds(run, styles)), "").upper()
    )


def _grounds(run: Element, styles: Styles) -> Iterator[str]:
    """The colours behind a run, from front to back. One that lets the next show through is empty."""
    highlight = styles.value(run, "rPr/highlight") or "none"
    yield "" if highlight == "none" else HIGHLIGHTS.get(highlight, UNKNOWN)
    yield _shading(styles.owners(run), "rPr")
    for paragraph in islice(run.iterancestors(f"{W}p"), 1):
        yield _shading(styles.owners(paragraph), "pPr")
    for holder in islice(run.iterancestors(f"{W}tc", "{*}wsp", f"{VML}*"), 1):
        yield _shading([holder], "tcPr")
        colours = holder.iterfind("{*}spPr/{*}solidFill/{*}srgbClr")
        yield next((each.get("val", "") for each in colours if not len(each)), "")


def _shading(owners: Iterable[Element], properties: str) -> str:
    shading = next((each for owner in owners for each in owner.iterfind(f"{W}{properties}/{W}shd")), None)
    if shading is None or (pattern := shading.get(f"{W}val", "clear")) == "nil":
        return ""
    if pattern == "clear":
        return shading.get(f"{W}fill", "").replace("auto", "")
    return shading.get(f"{W}color", UNKNOWN) if pattern == "solid" else UNKNOWN


def _has_a_ground(run: Element, styles: Styles) -> bool:
    owners = [*styles.owners(run), *run.iterancestors(f"{W}p")]
    return any(owner.find(f"*/{W}{tag}") is not None for owner in owners for tag in ("shd", "highlight", "framePr"))


def _has_content(element: Element) -> bool:
    has_text = any((text.text or "").strip() for text in element.iter("{*}t"))
    return has_text or next(element.iter(*SHOWN_AS_MORE_THAN_TEXT), None) is not None
