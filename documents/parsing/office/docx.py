"""Parses Word files. Tracked changes are read as accepted."""

import re
from collections.abc import Iterator
from html import escape
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import mammoth
from lxml import etree

from documents.parsing.blocks import Block, Piece
from documents.parsing.html import html_blocks
from documents.parsing.ocr import Ocr
from documents.parsing.office.archive import Element, paragraphs_in, xml

BODY = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
ASIDES = re.compile(r"word/(?:header\d*|footer\d*|diagrams/data\d*)\.xml")
NOTE_LINKS = re.compile(
    r'<sup><a href="#(?:foot|end)note-[^>]*>[^<]*</a></sup>|<a href="#(?:foot|end)note-ref-[^>]*>↑</a>'
)
PICTURE = re.compile(r'<img [^>]*src="picture:(\d+)"[^>]*>')
STYLES = "p[style-name='Title'] => h1:fresh"
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def read_docx(archive: ZipFile) -> Iterator[Piece]:
    ocr, pictured = Ocr(), []

    def read_picture(image: Any) -> dict[str, str]:
        with image.open() as file:
            pictured.append(ocr.blocks_in(file.read(), 1))
        return {"src": f"picture:{len(pictured) - 1}"}

    markup = mammoth.convert_to_html(
        _simplified(archive), style_map=STYLES, convert_image=mammoth.images.img_element(read_picture)
    ).value
    markup = PICTURE.sub(
        lambda found: "".join(
            f"<div>{escape(block.labelled or block.text)}</div>" for block in pictured[int(found[1])]
        ),
        markup,
    )
    yield from html_blocks(NOTE_LINKS.sub("", markup))
    asides = [
        text for name in archive.namelist() if ASIDES.fullmatch(name) for text in paragraphs_in(xml(archive.read(name)))
    ]
    yield from (Block(text) for text in dict.fromkeys(asides) if not text.isdigit())
    yield from ocr.warnings()


def _simplified(archive: ZipFile) -> BytesIO:
    """A copy of the file in which what mammoth would silently drop, such as formulas, is ordinary text."""
    copy = BytesIO()
    with ZipFile(copy, "w") as out:
        for name in dict.fromkeys(archive.namelist()):
            data = archive.read(name)
            out.writestr(name, etree.tostring(_simplify(xml(data))) if BODY.fullmatch(name) else data)
    return copy


def _simplify(root: Element) -> Element:
    etree.strip_elements(root, f"{W}moveFrom", with_tail=False)
    etree.strip_tags(root, f"{W}moveTo", f"{W}fldSimple", f"{W}customXml", f"{W}dir", f"{W}bdo", "{*}oMathPara")
    for formula in list(root.iter("{*}oMath")):
        text = " ".join(part.text or "" for part in formula.iter("{*}t"))
        formula.clear(keep_tail=True)
        formula.tag = f"{W}r"
        etree.SubElement(formula, f"{W}t").text = text
    return root
