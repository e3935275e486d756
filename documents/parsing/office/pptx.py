"""Parses PowerPoint files. A slide is a page, and its speaker's notes are part of it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any
from zipfile import ZipFile

from pptx import Presentation

from documents.parsing import formulas
from documents.parsing.attributes import is_true
from documents.parsing.blocks import Block, PageDone, PageWithoutText, Piece
from documents.parsing.findings import EMBEDDED, WATERMARK, Findings, Place
from documents.parsing.limits import check_page_count
from documents.parsing.office import slide_visibility
from documents.parsing.office.archive import Element, attribute, name_of, paragraphs_in, xml
from documents.parsing.office.charts import chart_blocks
from documents.parsing.office.slide_colours import Palette
from documents.parsing.office.slide_columns import Columns, columns_on
from documents.parsing.office.slide_covers import MAY_BE_COVERED, Cover, Layers
from documents.parsing.office.slide_tables import blocks_of_table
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
        self.prepare(slide.element, number, self.area)
        if slide_visibility.take_out_watermarks(slide.element, is_a_background=False):
            self.findings.warn(WATERMARK)
        self.take_out_concealed(slide, number)
        spell_out(slide.element)
        title = _box_used_as_title(slide.element)
        columns = list(columns_on(slide.element, title))
        blocks = Slide(slide.part, number, self.pictures, title, columns).shapes(slide.element)
        yield from sorted(blocks, key=lambda block: not block.heading_level)
        yield from (Block(line, number) for line in self.lines_behind(slide))
        if slide.has_notes_slide:
            self.prepare(slide.notes_slide.element, number, None)
            spell_out(slide.notes_slide.element)
            yield from Slide(slide.notes_slide.part, number, self.pictures).shapes(slide.notes_slide.element)

    def prepare(self, slide: Element, number: int, area: slide_visibility.Box | None) -> None:
        if slide_visibility.take_out_unseen(slide, area):
            self.findings.hidden.append(Place(number))
        if not all(map(formulas.is_faithful, slide.iter("{*}oMath"))):
            self.findings.warn(formulas.CHECK_THE_FORMULAS)

    def take_out_concealed(self, slide: Any, number: int) -> None:
        layout = slide.slide_layout
        backgrounds = [layout.element, layout.slide_master.element]
        palette = Palette([slide.element, *backgrounds], _theme_of(layout.slide_master.part))
        layers = Layers(slide.element, backgrounds, lambda link: bytes(slide.part.related_part(link).blob))
        is_on_its_colour = layers.take_out_camouflaged(palette)
        is_on_its_colour |= slide_visibility.take_out_camouflaged(slide.element, backgrounds, palette)
        covers = layers.take_out_covered()
        if is_on_its_colour or Cover.WHOLE in covers:
            self.findings.hidden.append(Place(number))
        if Cover.PERHAPS in covers:
            self.findings.warn(MAY_BE_COVERED, number)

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

    def __init__(
        self, part: Any, number: int, pictures: Pictures, title: Element | None = None, columns: Sequence[Columns] = ()
    ) -> None:
        self.part, self.number, self.pictures, self.title = part, number, pictures, title
        self.columns_with = {box.shape: each for each in columns for box in each.boxes}

    def shapes(self, parent: Element) -> Iterator[Block]:
        for element in parent:
            match name_of(element):
                case "sp" if columns := self.columns_with.get(element):
                    if element is min(columns.boxes, key=lambda box: box.order).shape:
                        yield from columns.blocks(self.number)
                case "sp":
                    yield from self.text(element)
                    yield from self.shapes(element)
                case "tbl":
                    yield from blocks_of_table(element, self.number)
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
