"""The words of a QTI 1.2 item."""

import re
from collections.abc import Iterator
from html import escape, unescape

from lxml import etree

from assessments.studio.banks.building import BLANK, Skip
from assessments.studio.banks.markup import NEEDS_A_PICTURE, as_text
from documents.parsing.office.archive import Element

MEDIA = ("matimage", "mataudio", "matvideo", "matapplet", "matapplication")
# Canvas shows a formula as a picture, and keeps its TeX beside it.
EQUATION = re.compile(r'<img\b[^<>]*?\bdata-equation-content="([^"]*)"[^<>]*>')


def words_in(element: Element, without: tuple[str, ...] = ()) -> str:
    """The text within an element, with a blank wherever an answer is typed."""
    text = "\n".join(filter(None, _pieces(element, without)))
    return re.sub(rf"{BLANK} (?=[.,;:?!](?:\s|$))", BLANK, re.sub(r"\n?\x00\n?", f" {BLANK} ", text)).strip()


def _pieces(element: Element, without: tuple[str, ...]) -> Iterator[str]:
    for child in element:
        if child.tag in ("altmaterial", *without) or child.get("class") in without:
            continue
        # Blackboard writes an empty attachment for a question that has none.
        if child.tag in MEDIA and (child.get("uri") or child.get("entityref") or (child.text or "").strip()):
            raise Skip(NEEDS_A_PICTURE)
        if child.tag in ("matref", "material_ref") or (child.tag == "mattext" and child.get("uri")):
            raise Skip("a part of its text is kept elsewhere")
        if child.tag in ("mattext", "matemtext", "mat_formattedtext"):
            yield _text(child)
        elif child.tag == "render_fib" and child.find(".//response_label") is None:
            yield from (*_pieces(child, without), "\x00")
        elif child.tag == "response_label" and next(child.iterancestors("render_fib"), None) is not None:
            yield "\x00"
        else:
            yield from _pieces(child, without)


def _text(element: Element) -> str:
    declared = (element.get("texttype") or element.get("type") or "").lower()
    if "rtf" in declared:
        raise Skip("its text is in RTF")
    if len(element):
        inner = "".join(etree.tostring(child, encoding="unicode", method="html") for child in element)
        return as_text(escape(element.text or "") + inner, "html")
    text = EQUATION.sub(lambda found: escape(rf"\({unescape(found[1])}\)"), element.text or "")
    return as_text(text, "html" if "html" in declared else "plain" if "plain" in declared else "")
