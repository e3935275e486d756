"""Parses PowerPoint files. A slide is a page, and its speaker's notes are part of it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from zipfile import ZipFile

from pptx import Presentation

from coaching.core.files.workbooks import is_shared_figure
from documents.parsing import formulas
from documents.parsing.attributes import is_true
from documents.parsing.blocks import Block, PageDone, PageWithoutText, Piece, table_blocks
from documents.parsing.column_names import CellLook, FirstRow, mark_of
from documents.parsing.findings import EMBEDDED, WATERMARK, Findings, Place
from documents.parsing.limits import check_page_count
from documents.parsing.office import slide_visibility
from documents.parsing.office.archive import Element, attribute, name_of, paragraphs_in, xml
from documents.parsing.office.charts import chart_blocks
from documents.parsing.office.slide_text import spell_out
from documents.parsing.pictures import Pictures

TITLES, FURNITURE = ("title", "ctrTitle"), ("sldNum", "dt", "sldImg")
LONGEST_TITLE = 80
HIDDEN_SLIDES = "Hidden slides were left out {where}, with their notes. If one belongs, unhide it."


def read_pptx(archive: ZipFile) -> Iterator[Piece]:
    presentation = Presentation(archive.filename)
    slides, deck = presentation.slides, Deck(presentation)
    check_page_count(len(slides))
    for number, slide in enumerate(slides, 1):
        if slide_visibility.is_hidden(slide.element):
            deck.findings.warn(HIDDEN_SLIDES, number)
            yield PageWithoutText(number)
        else:
            yield from deck.blocks(slide, number)
        yield PageDone(number, len(slides))
    yield from deck.findings.warnings()
    yield from deck.pictures.ocr.warnings()


class Deck:
    def __init__(self, presentation: Any) -> None:
        width, height = presentation.slide_width, presentation.slide_height
        self.area = slide_visibility.Box(0, 0, width, height) if width and height else None
        self.findings = Findings()
        self.pictures = Pictures(self.findings)
        self.backgrounds_read: set[Element] = set()
        self.background_lines: set[str] = set()

    def blocks(self, slide: Any, number: int) -> Iterator[Block]:
        layout = slide.slide_layout
        theme = _theme_of(layout.slide_master.part)
        if slide_visibility.take_out_camouflaged(slide.element, [layout.element, layout.slide_master.element], theme):
            self.findings.hidden.append(Place(number))
        self.prepare(slide.element, number, self.area)
        if slide_visibility.take_out_watermarks(slide.element, is_a_background=False):
            self.findings.warn(WATERMARK)
        blocks = Slide(slide.part, number, self.pictures, _box_used_as_title(slide.element)).shapes(slide.element)
        yield from sorted(blocks, key=lambda block: not block.heading_level)
        yield from (Block(line, number) for line in self.lines_behind(slide))
        if slide.has_notes_slide:
            self.prepare(slide.notes_slide.element, number, None)
            yield from Slide(slide.notes_slide.part, number, self.pictures).shapes(slide.notes_slide.element)

    def prepare(self, slide: Element, number: int, area: slide_visibility.Box | None) -> None:
        if slide_visibility.take_out_unseen(slide, area):
            self.findings.hidden.append(Place(number))
        if not all(map(formulas.is_faithful, slide.iter("{*}oMath"))):
            self.findings.warn(formulas.CHECK_THE_FORMULAS)
        spell_out(slide)

    def lines_behind(self, slide: Any) -> Iterator[str]:
        """The text that a slide shows from its layout and master. Like a running header, it is kept once."""
        layout = slide.slide_layout
        for front, back in ((slide.element, layout.element), (layout.element, layout.slide_master.element)):
            if not is_true(front.get("showMasterSp", "1")):
                return
            if back in self.backgrounds_read:
                continue
            self.backgrounds_read.add(back)
            slide_visibility.take_out_unseen(back, self.area)
            if slide_visibility.take_out_watermarks(back, is_a_background=True):
                self.findings.warn(WATERMARK)
            for field in list(back.iter("{*}fld")):
                field.clear()
            spell_out(back)
            boxes = (shape for shape in back.iter("{*}sp") if shape.find(".//{*}ph") is None)
            for line in (line for box in boxes for line in paragraphs_in(box) if line not in self.background_lines):
                self.background_lines.add(line)
                yield line


class Slide:
    """Reads one slide into blocks.

    It walks the XML, since python-pptx's shapes leave out diagrams and whatever has an alternative form.
    """

    def __init__(self, part: Any, number: int, pictures: Pictures, title: Element | None = None) -> None:
        self.part, self.number, self.pictures, self.title = part, number, pictures, title

    def shapes(self, parent: Element) -> Iterator[Block]:
        for element in parent:
            match name_of(element):
                case "sp":
                    yield from self.text(element)
                    yield from self.shapes(element)
                case "tbl":
                    yield from table_blocks(list(_rows_of(element)), self.number, _first_row_of(element))
                case "chart":
                    yield from chart_blocks(self.related(element, "id"), self.number, self.pictures.findings)
                case "relIds":
                    yield from (Block(text, self.number) for text in paragraphs_in(xml(self.related(element, "dm"))))
                case "blipFill":
                    yield from self.picture(element)
                case "AlternateContent":
                    yield from self.shapes(element[0])
                case "oleObj":
                    self.pictures.findings.warn(EMBEDDED)
                    yield from self.shapes(element)
                case _:
                    yield from self.shapes(element)

    def related(self, element: Element, name: str) -> bytes:
        return bytes(self.part.related_part(attribute(element, name)).blob)

    def picture(self, fill: Element) -> Iterator[Block]:
        """It may be a shape of its own, or fill another shape or the slide's background."""
        for picture in fill.iterfind("{*}blip"):
            if attribute(picture, "embed") or attribute(picture, "link"):
                data = self.related(picture, "embed") if attribute(picture, "embed") else None
                yield from self.pictures.blocks_in(data, self.number, fill.find("{*}srcRect"))

    def text(self, shape: Element) -> Iterator[Block]:
        role = next((placeholder.get("type") for placeholder in shape.iter("{*}ph")), None)
        lines = [] if role in FURNITURE else paragraphs_in(shape)
        if (role in TITLES or shape is self.title) and lines:
            yield Block(" ".join(lines), self.number, heading_level=1)
        else:
            yield from (Block(line, self.number) for line in lines)


@lru_cache(maxsize=1)
def _theme_of(master: Any) -> Element:
    themes = (link.target_part.blob for link in master.rels.values() if link.reltype.endswith("/theme"))
    return xml(next(themes, b"<theme/>"))


def _box_used_as_title(slide: Element) -> Element | None:
    """On a slide with no title placeholder, as exported slides often are: the one short box in the largest type."""
    if any(placeholder.get("type") in TITLES for placeholder in slide.iter("{*}ph")):
        return None
    boxes = [shape for shape in slide.iter("{*}sp") if paragraphs_in(shape)]
    sizes = [max((int(run.get("sz", 0)) for run in shape.iter("{*}rPr")), default=0) for shape in boxes]
    if not any(sizes) or sizes.count(max(sizes)) > 1:
        return None
    largest = boxes[sizes.index(max(sizes))]
    return largest if len(" ".join(paragraphs_in(largest))) <= LONGEST_TITLE else None


def _rows_of(table: Element) -> Iterator[list[str]]:
    """A cell that is merged into another may still hold text of its own, which is not shown."""
    above: list[str] = []
    for row in table.iterfind("{*}tr"):
        texts: list[str] = []
        for column, cell in enumerate(row.iterfind("{*}tc")):
            if is_true(cell.get("vMerge")) and column < len(above):
                texts.append(above[column])
            elif is_true(cell.get("hMerge")):
                texts.append(texts[-1] if column > 1 and is_shared_figure(texts[-1]) else "")
            else:
                texts.append(" ".join(paragraphs_in(cell)))
        yield (above := texts)


def _first_row_of(table: Element) -> FirstRow:
    looks = [
        [_look_of(cell) for cell in row.iterfind("{*}tc") if paragraphs_in(cell)] for row in table.iterfind("{*}tr")
    ]
    row, column = (
        any(is_true(each.get(name)) for each in table.iterfind("{*}tblPr")) for name in ("firstRow", "firstCol")
    )
    return mark_of(looks, style_sets_off_row=row, style_sets_off_column=column)


def _look_of(cell: Element) -> CellLook:
    runs = [run for run in cell.iter("{*}r") if (run.findtext("{*}t") or "").strip()]
    return CellLook(
        is_bold=bool(runs) and all(any(is_true(each.get("b")) for each in run.iterfind("{*}rPr")) for run in runs),
        fill="".join(colour.get("val", "") for colour in cell.iterfind("{*}tcPr/{*}solidFill//*")),
    )
