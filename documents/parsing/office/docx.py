"""Parses Word files. Tracked changes are read as accepted."""

import re
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

import mammoth
from lxml import etree
from lxml.html import HtmlElement

from documents.parsing import formulas, marks
from documents.parsing.blocks import Piece
from documents.parsing.findings import EMBEDDED, Findings
from documents.parsing.html import Flow, parsed
from documents.parsing.office.archive import Element, part_of, xml
from documents.parsing.office.flowing import laid_out
from documents.parsing.office.word import bookmarks, forms, headings, hidden, margins, pages, runs, tables
from documents.parsing.office.word.drawings import Drawings
from documents.parsing.office.word.numbering import Numbering
from documents.parsing.office.word.styles import Styles, W
from documents.parsing.pictures import Pictures

BODY = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
NUMBERING = "word/numbering.xml"
OTHER_NUMERALS = "Some paragraphs are numbered in words or in another script, and are given plain figures here."
INSERTED_FILE = "Text that was inserted as a file of its own was not read. Open the file in Word, and save it again."
# Their content is ordinary text, which mammoth would drop with them.
WRAPPERS = ("moveTo", "fldSimple", "customXml", "dir", "bdo", "ruby", "rubyBase")


def read_docx(archive: ZipFile) -> Iterator[Piece]:
    document = Document(archive)
    root = parsed(mammoth.convert_to_html(document.simplified(), include_embedded_style_map=False).value)
    bookmarks.to_marks(root)
    _move_footnotes_up(root)
    document.findings.take_hidden(root)
    body = Flow(1, document.drawings.read).read(root)
    yield from laid_out(body, margins.lines_in(archive, document.sections, document.styles, document.findings))
    yield from document.findings.warnings()
    yield from document.drawings.pictures.ocr.warnings()


class Document:
    def __init__(self, archive: ZipFile) -> None:
        self.archive, self.findings = archive, Findings()
        self.styles = Styles(part_of(archive, "word/styles.xml"))
        self.numbering = Numbering(part_of(archive, NUMBERING), self.styles)
        self.drawings = Drawings(archive, Pictures(self.findings))
        self.sections: list[Element] = []

    def simplified(self) -> BytesIO:
        """A copy of the file in which what mammoth would drop or misread is ordinary text, or a bookmark."""
        with ZipFile(copy := BytesIO(), "w") as out:
            for name in dict.fromkeys(self.archive.namelist()):
                if BODY.fullmatch(name):
                    self.simplify(root := xml(self.archive.read(name)), name)
                    out.writestr(name, etree.tostring(root))
                elif name == NUMBERING:
                    out.writestr(name, etree.tostring(etree.Element(f"{W}numbering")))
                elif name.endswith((".xml", ".rels")):
                    out.writestr(name, self.archive.read(name))
        if self.numbering.has_other_numerals:
            self.findings.warn(OTHER_NUMERALS)
        return copy

    def simplify(self, root: Element, name: str) -> None:
        is_main = root.tag == f"{W}document"
        runs.keep_one_form(root)
        etree.strip_elements(root, f"{W}moveFrom", f"{W}rt", f"{W}pPrChange", f"{W}sectPrChange", with_tail=False)
        etree.strip_tags(root, *(W + tag for tag in WRAPPERS))
        forms.write_out(root)
        hidden.take_out(root, self.styles, is_on_white=is_main and margins.is_paper_bare(self.archive, root))
        for tag, warning in (("object", EMBEDDED), ("altChunk", INSERTED_FILE)):
            if root.find(f".//{W}{tag}") is not None:
                self.findings.warn(warning)
        self.drawings.write_out(root, name)
        runs.apply_formats(root, self.styles)
        if not runs.write_out_formulas(root):
            self.findings.warn(formulas.CHECK_THE_FORMULAS)
        if is_main:
            self.sections = list(root.iter(f"{W}sectPr"))
            pages.mark_pages(root, self.styles)
        tables.prepare(root, self.styles)
        levels = headings.levels_in(root, self.styles) if is_main else {}
        runs.write_out_labels(root, self.numbering)
        headings.restyle(root, levels)


def _move_footnotes_up(root: HtmlElement) -> None:
    """mammoth lists all notes at the end, where only endnotes belong. The links between note and text are dropped."""
    notes = {f"#{note.get('id')}": note for note in root.iterfind(".//li[@id]")}
    count = 0
    for link in root.xpath("//a[starts-with(@href, '#footnote-') or starts-with(@href, '#endnote-')]"):
        address = link.get("href")
        link.clear(keep_tail=True)
        if address.startswith("#footnote-") and (note := notes.pop(address, None)) is not None:
            count += 1
            note.tail = None
            etree.SubElement(holder := root.makeelement(marks.NOTE), "ol", start=str(count)).append(note)
            # Outside the raised mark, whose content is read as a power.
            next(link.iterancestors("sup"), link).addprevious(holder)
