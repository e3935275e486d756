"""Word files, by way of the reader's simplified copy, so that what it leaves out is not shown."""

from zipfile import ZipFile

import mammoth
from lxml.html import HtmlElement

from documents.parsing import marks
from documents.parsing.attributes import is_true, whole_number
from documents.parsing.column_names import FirstRow
from documents.parsing.html import parsed
from documents.parsing.html_tables import cells_of, rows_of
from documents.parsing.office.archive import Element, member_of, part_of
from documents.parsing.office.docx import NUMBERING, Document
from documents.parsing.office.word import bookmarks, margins
from documents.parsing.office.word.drawings import Drawings
from documents.parsing.office.word.numbering import Numbering
from documents.parsing.office.word.styles import W
from documents.viewing.layout import Files
from documents.viewing.office_figures import office_figure
from documents.viewing.pictures import undrawn
from documents.viewing.reflowing import Look, margin_of, reflowed, replace

# Bookmarks of our own, beside the reader's.
LOOK, SHAPE = "plumbline-look", "plumbline-shape"
# Drawn by themselves, these only rule off or frame the text.
PLAIN_SHAPES = ("line", "rect", "roundRect", "straightConnector1")


def from_word(archive: ZipFile, files: Files) -> str:
    document = ShownDocument(archive)
    body = mammoth.convert_to_html(document.simplified(), include_embedded_style_map=False, style_map="u => u").value
    root = parsed(body + margin_of(margins.lines_in(archive, document.sections, document.styles, document.findings)))
    bookmarks.to_marks(root)
    for mark in list(root.iter(marks.FIGURE)):
        element, part = document.drawings.figures[whole_number(mark.get("value"), 0)]
        description = document.descriptions.get(element, "")
        replace(mark, office_figure(element, member_of(archive, part), files, description))
    for link in root.findall(".//a[@id]"):
        _apply_bookmark(link, document)
    for table in root.iter("table"):
        _set_off_the_heading(table)
    return reflowed(root)


def _set_off_the_heading(table: HtmlElement) -> None:
    """mammoth drops the table's style, by which Word shows it."""
    for row in rows_of(table)[:1]:
        if row.find(f"*/{marks.FIRST_ROW}[@value='{FirstRow.HEADING_BY_DEFAULT.name}']") is not None:
            for cell in cells_of(row):
                cell.tag = "th"


def _apply_bookmark(link: HtmlElement, document: "ShownDocument") -> None:
    name, space, value = link.get("id", "").partition(" ")
    if space and name == SHAPE:
        replace(link, undrawn())
    elif space and name == LOOK:
        paragraph = next(link.iterancestors("p", "h1", "h2", "h3", "h4", "h5", "h6"), None)
        link.drop_tag()
        if paragraph is not None:
            document.looks[whole_number(value, 0)].apply_to(paragraph)


class ShownDocument(Document):
    """Also notes what only matters to the eye, which mammoth would drop."""

    def __init__(self, archive: ZipFile) -> None:
        super().__init__(archive)
        self.looks: list[Look] = []
        self.descriptions: dict[Element, str] = {}
        self.drawings = DrawingsWithShapes(archive, self.drawings.pictures)
        # The reader's own must count each paragraph only once.
        self.lists = Numbering(part_of(archive, NUMBERING), self.styles)

    def simplify(self, root: Element, name: str) -> None:
        for about in root.iter("{*}docPr"):
            for figure in next(about.iterancestors()).iter("{*}blip"):
                self.descriptions[figure] = about.get("descr") or about.get("title", "")
        looks = {paragraph: self.look_of(paragraph) for paragraph in root.iter(f"{W}p")}
        super().simplify(root, name)
        for paragraph, look in looks.items():
            if look != Look() and any(text.text for text in paragraph.iter(f"{W}t")):
                paragraph.append(bookmarks.bookmark(LOOK, len(self.looks)))
                self.looks.append(look)

    def look_of(self, paragraph: Element) -> Look:
        is_listed = self.styles.value(paragraph, "pPr/numPr/numId") in self.lists.lists
        return Look(
            runs_leftwards=is_true(self.styles.value(paragraph, "pPr/bidi")),
            is_centred=self.styles.value(paragraph, "pPr/jc") == "center",
            depth=whole_number(self.styles.value(paragraph, "pPr/numPr/ilvl"), 0) + 1 if is_listed else 0,
            has_a_bullet=is_listed and not self.lists.label_for(paragraph),
        )


class DrawingsWithShapes(Drawings):
    def write_out(self, root: Element, part: str) -> None:
        """Marks each paragraph that has arrows or other shapes, which say something and are not drawn."""
        telling = [each for each in root.iter("{*}prstGeom") if each.get("prst") not in PLAIN_SHAPES]
        telling += [each for each in root.iter("{*}headEnd", "{*}tailEnd") if each.get("type", "none") != "none"]
        drawn = [
            each for each in [*telling, *root.iter("{*}custGeom")] if next(each.iterancestors("{*}pic"), None) is None
        ]
        for paragraph in {outer for each in drawn for outer in list(each.iterancestors(f"{W}p"))[-1:]}:
            paragraph.append(bookmarks.bookmark(SHAPE))
        for inserted_file in root.iter(f"{W}altChunk"):
            inserted_file.addprevious(bookmarks.bookmark(SHAPE))
        super().write_out(root, part)
