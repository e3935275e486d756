"""The text boxes, pictures, charts and diagrams in a Word file, of which mammoth reads only some."""

from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree
from lxml.html import HtmlElement

from documents.parsing import marks
from documents.parsing.attributes import whole_number
from documents.parsing.blocks import Block
from documents.parsing.office.archive import Element, attribute, member_of, name_of, paragraphs_in, related_parts, xml
from documents.parsing.office.charts import chart_blocks
from documents.parsing.office.word.bookmarks import bookmark
from documents.parsing.office.word.runs import text_element
from documents.parsing.office.word.styles import W
from documents.parsing.pictures import Pictures

# By the name of a figure's element, the attributes that may lead to its part.
LINKS = {"blip": ("embed", "link"), "imagedata": ("id",), "chart": ("id",), "relIds": ("dm",)}


class Drawings:
    def __init__(self, archive: ZipFile, pictures: Pictures) -> None:
        self.archive, self.pictures = archive, pictures
        # Each with the name of its part. They are read later, once their pages are known.
        self.figures: list[tuple[Element, str]] = []

    def write_out(self, root: Element, part: str) -> None:
        """Leaves of each drawing its text boxes, and a mark for each of its figures."""
        related = related_parts(self.archive, part)
        for drawing in reversed(list(root.iter(f"{W}drawing", f"{W}pict", f"{W}object"))):
            boxes = []
            for element in list(_parts_of(drawing)):
                if name_of(element) == "txbxContent":
                    boxes.append(element)
                elif name_of(element) == "textpath":
                    boxes.append(_paragraph_of(element.get("string", "")))
                elif link := next(filter(None, (attribute(element, name) for name in LINKS[name_of(element)])), None):
                    drawing.addprevious(bookmark(marks.FIGURE, len(self.figures)))
                    self.figures.append((element, related.get(link, "")))
            drawing.tag = f"{W}pict"
            drawing[:] = boxes

    def read(self, mark: HtmlElement, page: int) -> list[Block]:
        element, part = self.figures[whole_number(mark.get("value"), 0)]
        data = member_of(self.archive, part)
        if data is not None and name_of(element) == "chart":
            return chart_blocks(data, page, self.pictures.findings)
        if data is not None and name_of(element) == "relIds":
            return [Block(text, page) for text in paragraphs_in(xml(data))]
        return self.pictures.blocks_in(data, page, next(element.itersiblings("{*}srcRect"), None))


def _parts_of(drawing: Element) -> Iterator[Element]:
    for child in drawing:
        if name_of(child) in (*LINKS, "txbxContent", "textpath"):
            yield child
        else:
            yield from _parts_of(child)


def _paragraph_of(text: str) -> Element:
    etree.SubElement(paragraph := etree.Element(f"{W}p"), f"{W}r").append(text_element(text))
    return paragraph
