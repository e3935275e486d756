"""Taking out of a Word file what it does not show."""

import re

from documents.parsing import marks
from documents.parsing.attributes import is_true
from documents.parsing.office.archive import Element
from documents.parsing.office.word import runs
from documents.parsing.office.word.bookmarks import bookmark
from documents.parsing.office.word.styles import Styles, W, value_at

VML = "{urn:schemas-microsoft-com:vml}"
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
    if styles.is_on(run, "vanish"):
        return True
    row = next(run.iterancestors(f"{W}tr", f"{W}txbxContent"), None)
    if row is not None:
        return is_true(value_at(row, "trPr/hidden"))
    is_white = is_on_white and (styles.value(run, "rPr/color") or "").upper() == "FFFFFF"
    return is_white and run.find(f"{W}t") is not None and not _has_a_ground(run, styles)


def _has_a_ground(run: Element, styles: Styles) -> bool:
    owners = [*styles.owners(run), *run.iterancestors(f"{W}p")]
    return any(owner.find(f"*/{W}{tag}") is not None for owner in owners for tag in ("shd", "highlight", "framePr"))


def _has_content(element: Element) -> bool:
    has_text = any((text.text or "").strip() for text in element.iter("{*}t"))
    return has_text or next(element.iter(*SHOWN_AS_MORE_THAN_TEXT), None) is not None
