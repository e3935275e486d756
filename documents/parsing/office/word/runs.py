"""Turning what Word's runs say by their formatting into their text."""

from collections.abc import Iterator

from lxml import etree

from coaching.core.text.notation import Format
from documents.parsing import formulas
from documents.parsing.attributes import whole_number
from documents.parsing.office.archive import Element
from documents.parsing.office.word.numbering import Numbering
from documents.parsing.office.word.styles import Styles, W, value_at

# What must stay when a run's content goes, since fields and pages are counted by it.
STRUCTURE = {W + tag for tag in ("rPr", "fldChar", "instrText", "lastRenderedPageBreak")}


def text_element(text: str) -> Element:
    element = etree.Element(f"{W}t")
    element.text = text
    return element


def own_texts(paragraph: Element) -> Iterator[Element]:
    """Those that are not blank, nor in one of its text boxes."""
    for text in paragraph.iter(f"{W}t"):
        if (text.text or "").strip() and next(text.iterancestors(f"{W}p")) is paragraph:
            yield text


def empty(run: Element) -> None:
    for child in list(run):
        if child.tag not in STRUCTURE:
            run.remove(child)


def keep_one_form(root: Element) -> None:
    """Word stores some things twice: as it shows them, and for older programs. Drawings are read from the first."""
    for forms in list(root.iter("{*}AlternateContent")):
        drawn = [form for form in forms.iterfind("{*}Choice") if form.find(f".//{W}drawing") is not None]
        forms[:] = drawn[:1] or forms.findall("{*}Fallback") or forms[:1]
    etree.strip_tags(root, "{*}AlternateContent", "{*}Choice", "{*}Fallback")


def apply_formats(root: Element, styles: Styles) -> None:
    for run in list(root.iter(f"{W}r")):
        if styles.is_on(run, "strike") or styles.is_on(run, "dstrike"):
            for symbol in list(run.iterchildren(f"{W}t", f"{W}sym", f"{W}noBreakHyphen", f"{W}footnoteReference")):
                run.remove(symbol)
        formatting = Format(
            font=styles.font(run),
            is_raised=styles.value(run, "rPr/vertAlign") == "superscript" or _is_a_lifted_figure(run),
        )
        for text in run.iterfind(f"{W}t"):
            text.text = formatting.applied_to(text.text or "")
        if formatting.is_raised:
            etree.strip_elements(run, f"{W}vertAlign")
    for tab in root.iter(f"{W}ptab", f"{W}cr"):
        tab.tag = f"{W}tab"
    # They are applied above, and mammoth would drop our marks with what it takes for struck.
    etree.strip_elements(root, f"{W}strike")


def _is_a_lifted_figure(run: Element) -> bool:
    return whole_number(value_at(run, "rPr/position"), 0) >= 4 and (run.findtext(f"{W}t") or "").isdecimal()


def write_out_formulas(root: Element) -> bool:
    """Returns whether one line can show each of them."""
    etree.strip_tags(root, "{*}oMathPara")
    are_faithful = True
    for formula in list(root.iter("{*}oMath")):
        are_faithful &= formulas.is_faithful(formula)
        line, breaks = formulas.from_office(formula), list(formula.iter(f"{W}lastRenderedPageBreak"))
        formula.clear(keep_tail=True)
        formula.tag = f"{W}r"
        formula.extend([*breaks, text_element(line)])
    return are_faithful


def write_out_labels(root: Element, numbering: Numbering) -> None:
    for paragraph in list(root.iter(f"{W}p")):
        if paragraph.find(f"{W}pPr/{W}rPr/{W}del") is not None:
            continue
        if (label := numbering.label_for(paragraph)) and (first := next(own_texts(paragraph), None)) is not None:
            first.addprevious(text_element(f"{label} "))
