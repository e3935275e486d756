"""Parses PowerPoint files. A slide is a page, and its speaker's notes are part of it."""

from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from pptx import Presentation

from documents.parsing import formulas
from documents.parsing.blocks import Block, PageDone, ParseWarning, Piece, table_blocks, tidy
from documents.parsing.column_names import FirstRow
from documents.parsing.limits import check_page_count
from documents.parsing.ocr import Ocr
from documents.parsing.office.archive import Element, attribute, name_of, paragraphs_in, xml
from documents.parsing.office.slide_text import spell_out

TITLES, FURNITURE = ("title", "ctrTitle"), ("sldNum", "dt", "sldImg")
LONGEST_TITLE = 80


def read_pptx(archive: ZipFile) -> Iterator[Piece]:
    slides, ocr = Presentation(archive.filename).slides, Ocr()
    check_page_count(len(slides))
    formulas_are_faithful = True
    for number, slide in enumerate(slides, 1):
        formulas_are_faithful &= all(map(formulas.is_faithful, slide.element.iter("{*}oMath")))
        spell_out(slide.element)
        blocks = list(Slide(slide.part, number, ocr, _box_used_as_title(slide.element)).shapes(slide.element))
        yield from sorted(blocks, key=lambda block: not block.heading_level)
        if slide.has_notes_slide:
            spell_out(slide.notes_slide.element)
            yield from Slide(slide.notes_slide.part, number, ocr).shapes(slide.notes_slide.element)
        yield PageDone(number, len(slides))
    yield from ocr.warnings()
    if not formulas_are_faithful:
        yield ParseWarning(formulas.CHECK_THE_FORMULAS)


class Slide:
    """Reads one slide into blocks.

    It walks the XML, since python-pptx's shapes leave out diagrams and whatever has an alternative form.
    """

    def __init__(self, part: Any, number: int, ocr: Ocr, title: Element | None = None) -> None:
        self.part, self.number, self.ocr, self.title = part, number, ocr, title

    def shapes(self, parent: Element) -> Iterator[Block]:
        for element in parent:
            match name_of(element):
                case "sp":
                    yield from self.text(element)
                case "tbl":
                    yield from table_blocks(list(_rows_of(element)), self.number, FirstRow.HEADING_BY_DEFAULT)
                case "chart":
                    yield from self.chart(xml(self.related(element, "id")))
                case "relIds":
                    yield from (Block(text, self.number) for text in paragraphs_in(xml(self.related(element, "dm"))))
                case "pic":
                    for picture in element.iterfind("{*}blipFill/{*}blip"):
                        yield from (
                            self.ocr.blocks_in(self.related(picture, "embed"), self.number)
                            if attribute(picture, "embed")
                            else ()
                        )
                case "AlternateContent":
                    yield from self.shapes(element[0])
                case _:
                    yield from self.shapes(element)

    def related(self, element: Element, name: str) -> bytes:
        return bytes(self.part.related_part(attribute(element, name)).blob)

    def text(self, shape: Element) -> Iterator[Block]:
        role = next((placeholder.get("type") for placeholder in shape.iter("{*}ph")), None)
        lines = [] if role in FURNITURE else paragraphs_in(shape)
        if (role in TITLES or shape is self.title) and lines:
            yield Block(" ".join(lines), self.number, heading_level=1)
        else:
            yield from (Block(line, self.number) for line in lines)

    def chart(self, chart: Element) -> Iterator[Block]:
        yield from (Block(title, self.number) for title in paragraphs_in(chart))
        for series in chart.iter("{*}ser"):
            names, categories, values = (_points(series, part) for part in ("tx", "cat", "val"))
            rows = [[categories.get(index, ""), value] for index, value in values.items()]
            yield from table_blocks(
                [["Category", " ".join(names.values()) or "Value"], *rows] if rows else [], self.number
            )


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


def _points(series: Element, part: str) -> dict[str | None, str]:
    return {
        point.get("idx"): tidy("".join(map(str, point.itertext())))
        for point in series.iterfind(f"{{*}}{part}//{{*}}pt")
    }


def _rows_of(table: Element) -> Iterator[list[str]]:
    above: list[str] = []
    for row in table.iterfind("{*}tr"):
        cells = list(row.iterfind("{*}tc"))
        above = [
            above[column]
            if cell.get("vMerge") in ("1", "true") and column < len(above)
            else " ".join(paragraphs_in(cell))
            for column, cell in enumerate(cells)
        ]
        yield above
