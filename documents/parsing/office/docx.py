"""Parses Word files. Tracked changes are read as accepted."""

import re
from collections.abc import Iterator
from html import escape
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import mammoth
from lxml import etree

from coaching.core.text.notation import Format
from documents.parsing import formulas
from documents.parsing.blocks import Block, ParseWarning, Piece
from documents.parsing.html import MAX_SPAN, html_blocks, whole_number
from documents.parsing.ocr import Ocr
from documents.parsing.office.archive import Element, paragraphs_in, xml
from documents.parsing.office.word_numbering import Numbering
from documents.parsing.office.word_styles import Styles, W, value_at

BODY = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
ASIDES = re.compile(r"word/(?:header\d*|footer\d*|diagrams/data\d*)\.xml")
NOTE_LINKS = re.compile(
    r'<sup><a href="#(?:foot|end)note-[^>]*>[^<]*</a></sup>|<a href="#(?:foot|end)note-ref-[^>]*>↑</a>'
)
PICTURE = re.compile(r'<img [^>]*src="picture:(\d+)"[^>]*>')
STYLES = "p[style-name='Title'] => h1:fresh"
NUMBERING = "word/numbering.xml"
OTHER_NUMERALS = "Some paragraphs are numbered in words or in another script, and are given plain figures here."
EMBEDDED = "Embedded objects, such as old equations or spreadsheets, are read only from their pictures, if at all."


def read_docx(archive: ZipFile) -> Iterator[Piece]:
    ocr, pictured = Ocr(), []

    def read_picture(image: Any) -> dict[str, str]:
        with image.open() as file:
            pictured.append(ocr.blocks_in(file.read(), 1))
        return {"src": f"picture:{len(pictured) - 1}"}

    warnings: set[str] = set()
    markup = mammoth.convert_to_html(
        _simplified(archive, warnings), style_map=STYLES, convert_image=mammoth.images.img_element(read_picture)
    ).value
    markup = PICTURE.sub(
        lambda found: "".join(
            f"<div>{escape(block.labelled or block.text)}</div>" for block in pictured[int(found[1])]
        ),
        markup,
    )
    yield from html_blocks(NOTE_LINKS.sub("", markup))
    asides = [text for name in archive.namelist() if ASIDES.fullmatch(name) for text in _aside(archive, name)]
    yield from (Block(text) for text in dict.fromkeys(asides) if not text.isdigit())
    yield from ocr.warnings()
    yield from map(ParseWarning, sorted(warnings))


def _part(archive: ZipFile, name: str) -> Element | None:
    return xml(archive.read(name)) if name in archive.namelist() else None


def _aside(archive: ZipFile, name: str) -> list[str]:
    root = xml(archive.read(name))
    _apply_formats(root, Styles(None))
    return paragraphs_in(root)


def _simplified(archive: ZipFile, warnings: set[str]) -> BytesIO:
    """A copy of the file in which what mammoth would drop or misread, such as formulas, is ordinary text."""
    copy, styles = BytesIO(), Styles(_part(archive, "word/styles.xml"))
    numbering = Numbering(_part(archive, NUMBERING), styles)
    with ZipFile(copy, "w") as out:
        for name in dict.fromkeys(archive.namelist()):
            data = etree.tostring(etree.Element(f"{W}numbering")) if name == NUMBERING else archive.read(name)
            if BODY.fullmatch(name):
                root = xml(data)
                etree.strip_elements(root, f"{W}moveFrom", with_tail=False)
                etree.strip_tags(root, *(W + tag for tag in ("moveTo", "fldSimple", "customXml", "dir", "bdo")))
                if root.find(f".//{W}object") is not None:
                    warnings.add(EMBEDDED)
                _apply_formats(root, styles)
                _write_out_formulas(root, warnings)
                _write_out_labels(root, numbering)
                _fill_row_starts(root)
                data = etree.tostring(root)
            out.writestr(name, data)
    if numbering.has_other_numerals:
        warnings.add(OTHER_NUMERALS)
    return copy


def _apply_formats(root: Element, styles: Styles) -> None:
    for run in list(root.iter(f"{W}r")):
        formatting = Format(
            font=styles.font(run),
            is_struck=any(styles.is_on(run, name) for name in ("strike", "dstrike", "vanish")),
            is_raised=styles.value(run, "rPr/vertAlign") == "superscript" or _is_a_lifted_figure(run),
        )
        for text in run.iterfind(f"{W}t"):
            text.text = formatting.applied_to(text.text or "")
        if formatting.is_raised and run.find(f"{W}t") is not None:
            etree.strip_elements(run, f"{W}vertAlign")


def _is_a_lifted_figure(run: Element) -> bool:
    return whole_number(value_at(run, "rPr/position"), 0) >= 4 and (run.findtext(f"{W}t") or "").isdecimal()


def _fill_row_starts(root: Element) -> None:
    """A row may begin in a later column, which mammoth would move to the first."""
    for row in list(root.iter(f"{W}tr")):
        for _ in range(min(whole_number(value_at(row, "trPr/gridBefore"), 0), MAX_SPAN)):
            row.insert(0, etree.Element(f"{W}tc"))


def _write_out_formulas(root: Element, warnings: set[str]) -> None:
    etree.strip_tags(root, "{*}oMathPara")
    for formula in list(root.iter("{*}oMath")):
        if not formulas.is_faithful(formula):
            warnings.add(formulas.CHECK_THE_FORMULAS)
        line = formulas.from_office(formula)
        formula.clear(keep_tail=True)
        formula.tag = f"{W}r"
        etree.SubElement(formula, f"{W}t").text = line


def _write_out_labels(root: Element, numbering: Numbering) -> None:
    for paragraph in list(root.iter(f"{W}p")):
        # A text box is stored twice, and mammoth reads the other copy.
        is_a_copy = next(paragraph.iterancestors("{*}Choice"), None) is not None
        if is_a_copy or paragraph.find(f"{W}pPr/{W}rPr/{W}del") is not None:
            continue
        if (label := numbering.label_for(paragraph)) and any(text.text for text in paragraph.iter(f"{W}t")):
            paragraph.insert(0, run := etree.Element(f"{W}r"))
            etree.SubElement(run, f"{W}t").text = f"{label} "
