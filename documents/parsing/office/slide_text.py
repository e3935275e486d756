"""Turning what a slide says by its formatting into its text."""

import re

from lxml import etree

from coaching.core.text.notation import Format, list_label
from documents.parsing import formulas
from documents.parsing.attributes import whole_number
from documents.parsing.office.archive import Element

A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
LIST_STYLES = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
LABELS = {"ParenBoth": "({}) ", "ParenR": "{}) ", "Plain": "{} "}


def spell_out(slide: Element) -> None:
    for run in slide.iter(f"{A}r"):
        for text in run.iterfind(f"{A}t"):
            text.text = _format_of(run, text.text or "").applied_to(text.text or "")
    for formula in list(slide.iter("{*}oMath")):
        line = formulas.from_office(formula)
        formula.clear()
        etree.SubElement(formula, f"{A}t").text = line
    for body in slide.iter("{*}txBody"):
        _number(body)


def _format_of(run: Element, text: str) -> Format:
    if (properties := run.find(f"{A}rPr")) is None:
        return Format()
    # The symbol font is only for characters in the private range.
    kind = "sym" if re.fullmatch("[\uf000-\uf0ff ]+", text) else "latin"
    return Format(
        font=next((each.get("typeface", "") for each in properties.iterfind(A + kind)), ""),
        is_struck=properties.get("strike", "noStrike") != "noStrike",
        is_raised=whole_number(properties.get("baseline"), 0) > 0,
    )


def _number(body: Element) -> None:
    counts: dict[int, int] = {}
    for paragraph in body.iterfind(f"{A}p"):
        if not any(text.text for text in paragraph.iter(f"{A}t")):
            continue
        depth = next((whole_number(each.get("lvl"), 0) for each in paragraph.iterfind(f"{A}pPr")), 0)
        numbered = paragraph.find(f"{A}pPr/{A}buAutoNum")
        counts = {at: count for at, count in counts.items() if at < depth + (numbered is not None)}
        if numbered is not None:
            counts[depth], kind = counts.get(depth, -1) + 1, numbered.get("type", "")
            number = list_label(whole_number(numbered.get("startAt"), 1) + counts[depth], LIST_STYLES.get(kind[:7], ""))
            paragraph.insert(0, label := etree.Element(f"{A}t"))
            label.text = next((shape for end, shape in LABELS.items() if kind.endswith(end)), "{}. ").format(number)
