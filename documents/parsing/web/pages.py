"""Parses a web page, or each chapter of a book."""

import unicodedata
from collections.abc import Callable, Iterator

from lxml.html import HtmlElement

from coaching.core.files.decoding import decode
from documents.parsing import formulas
from documents.parsing.attributes import whole_number
from documents.parsing.blocks import Block, ParseWarning, Piece
from documents.parsing.findings import Findings
from documents.parsing.html import Flow, parsed
from documents.parsing.ocr import SMALLEST_PICTURE
from documents.parsing.pictures import Pictures, lines_in_svg
from documents.parsing.web.hiding import Hiding
from documents.parsing.web.style_sheets import Style, StyleSheets

NO_STYLE_SHEET = (
    "A style sheet is only linked {where}, so any text that it would hide or strike out is read. "
    "Check the text, or upload a PDF instead."
)
# The bytes at an address, if the file holds them.
Member = Callable[[str], bytes | None]


def read_html(markup: str) -> Iterator[Piece]:
    pages = WebPages(Findings(has_pages=False))
    yield from pages.blocks(markup, 1, lambda _: None)
    yield from pages.warnings()


class WebPages:
    def __init__(self, findings: Findings) -> None:
        self.findings, self.pictures = findings, Pictures(findings)

    def blocks(self, markup: str, page: int, member: Member) -> list[Block]:
        root = parsed(markup)
        sheets = StyleSheets(root, lambda address: None if (data := member(address)) is None else decode(data) or "")
        if not sheets.is_complete and root.find("body//*[@class]") is not None:
            self.findings.warn(NO_STYLE_SHEET, page)
        styles = sheets.styles()
        Hiding(root, sheets, styles).take_out()
        self.findings.take_hidden(root, page)
        for element, style in styles.items():
            write_in(element, style)
        if not all(map(formulas.is_faithful, root.iter("math"))):
            self.findings.warn(formulas.CHECK_THE_FORMULAS)
        return Flow(page, lambda figure, on_page: self.figure(figure, on_page, member)).read(root)

    def figure(self, element: HtmlElement, page: int, member: Member) -> list[Block]:
        if element.tag == "svg":
            pictured = (block for image in element.iter("image") for block in self.figure(image, page, member))
            return [*pictured, *(Block(line, page) for line in lines_in_svg(element))]
        address = next(filter(None, map(element.get, ("src", "data", "xlink:href", "href", "srcset", "data-src"))), "")
        is_small = any(
            whole_number(element.get(side), least) < least
            for side, least in zip(("width", "height"), SMALLEST_PICTURE, strict=True)
        )
        return self.pictures.blocks_at(address.strip(), page, member) if address and not is_small else []

    def warnings(self) -> Iterator[ParseWarning]:
        yield from self.findings.warnings()
        yield from self.pictures.ocr.warnings()


def write_in(element: HtmlElement, style: Style) -> None:
    """Gives an element the style that its rules add up to, and the words that they put around it."""
    element.set("style", ";".join(f"{name}:{value}" for name, value in style.items() if value.isprintable()))
    if not element.text and not len(element):
        return
    before, after = (text if _says_something(text := style.get(side, "")) else "" for side in ("before", "after"))
    if before:
        element.text = before + (element.text or "")
    if after:
        element.append(added := element.makeelement("span"))
        added.text = after


def _says_something(text: str) -> bool:
    """Bullets, arrows and the characters of icon fonts do not."""
    return text.isprintable() and any(char.isalnum() or unicodedata.category(char) == "Sc" for char in text)
