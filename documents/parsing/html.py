"""Parses HTML into blocks, for HTML files and for every format that is converted to it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from coaching.core.text.notation import SYMBOL_FONT, list_label, lowered
from documents.parsing import css, formulas, html_tables, marks
from documents.parsing.attributes import whole_number
from documents.parsing.blocks import Block, tidy
from documents.parsing.page_turns import Note, Turn, split_at_turns, with_notes
from documents.parsing.tables.reading import table_blocks
from documents.parsing.web import controls

UNSEEN = {"head", "script", "style", "template", "noscript", "nav", "datalist", "rp"}
FIGURES = {"img", "svg", "iframe", "frame", "object", "embed", marks.FIGURE}
HEADINGS = {f"h{level}": level for level in range(1, 7)}
INLINE = {
    "a", "abbr", "b", "bdi", "bdo", "big", "cite", "code", "del", "dfn", "em", "font", "i", "img", "ins", "kbd",
    "label", "mark", "q", "s", "samp", "small", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "var",
    "wbr", "data", "output", "picture", "source",
}  # fmt: skip
LONGEST_DESCRIPTION = 100


def parsed(markup: str) -> HtmlElement:
    try:
        return document_fromstring(markup.encode(errors="ignore"), HTMLParser(encoding="utf-8", huge_tree=True))
    except etree.ParserError:
        return document_fromstring("<html></html>")


@dataclass
class Flow:
    """Gathers inline text into blocks while walking a tree."""

    page: int
    # Gives the text of a picture or a chart that is on a page.
    read_figure: Callable[[HtmlElement, int], list[Block]]
    blocks: list[Block] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    marker: str = ""
    # These wait for the end of the paragraph, so that none cuts a sentence in two.
    turns: list[Turn] = field(default_factory=list)
    pictured: list[Block] = field(default_factory=list)

    def read(self, root: HtmlElement) -> list[Block]:
        self.contents(root)
        self.end_block()
        return list(with_notes(self.blocks, self.notes))

    def end_block(self, heading_level: int = 0) -> None:
        if text := tidy("".join(self.words)):
            page = self.turns[0].page_before if self.turns else self.page
            parts = [(text, page)] if heading_level or not self.turns else split_at_turns(text, self.turns)
            for part, page in parts:
                self.blocks.append(Block(self.marker + part, page, heading_level))
                self.marker = ""
        self.blocks += self.pictured
        self.words, self.turns, self.pictured = [], [], []

    def contents(self, element: HtmlElement) -> None:
        self.words.append(element.text or "")
        labels = labels_in(element)
        for child in element:
            if child in labels:
                self.end_block()
                self.marker = labels[child]
            self.element(child)
            self.marker = "" if child in labels else self.marker
            self.words.append(child.tail or "")

    def element(self, element: HtmlElement) -> None:
        tag = element.tag
        if not isinstance(tag, str) or tag in UNSEEN or (formatting := css.format_of(element)).is_struck:
            return
        if tag == "br":
            self.words.append(" ")
        elif tag in marks.PAGES:
            self.turn(element)
        elif tag == marks.NOTE:
            self.notes += [Note(len(self.blocks), each) for each in Flow(self.page, self.read_figure).read(element)]
        elif tag in FIGURES:
            self.figure(element)
        elif tag in controls.CONTROLS:
            self.words.append(f" {controls.shown_in(element)} ")
        elif tag.rpartition(":")[2] == "math":
            self.words.append(formulas.from_mathml(element))
        elif tag in INLINE and (formatting.is_raised or SYMBOL_FONT.fullmatch(formatting.font)):
            self.words.append(formatting.applied_to(element.text_content()))
        elif tag == "sub" and re.match(r"[\d/⁄]", "".join(self.words)[-1:]):
            # After a letter it stays flat, so that a search for CO2 finds it.
            self.words.append(lowered(element.text_content()))
        elif tag in INLINE:
            self.contents(element)
        else:
            self.end_block()
            self.block(element)

    def turn(self, mark: HtmlElement) -> None:
        page = max(self.page, whole_number(mark.get("value"), 1))
        if before := tidy("".join(self.words)):
            self.turns.append(Turn(len(before), self.page, page, mark.tag == marks.PAGE_BY_AUTHOR))
        self.page = page

    def figure(self, element: HtmlElement) -> None:
        self.pictured += self.read_figure(element, self.page)
        if element.tag == "embed":
            # It has no end tag, so the parser puts what follows inside it.
            self.contents(element)

    def block(self, element: HtmlElement) -> None:
        if element.tag == "table" and html_tables.is_data_table(element):
            self.table(element)
        elif element.tag == "pre":
            self.blocks.extend(Block(line, self.page) for line in map(tidy, element.text_content().split("\n")) if line)
        else:
            self.contents(element)
            self.end_block(HEADINGS.get(str(element.tag), 0))

    def table(self, table: HtmlElement) -> None:
        for caption in table.findall("caption"):
            self.block(caption)

        def texts_in(row: HtmlElement) -> tuple[list[str], int]:
            cells = [self.cell(cell, row) for cell in html_tables.cells_of(row)]
            # A row is kept whole, on the page where it starts.
            page = next((cell[0].page for cell in cells if cell), self.page)
            return [" ".join(block.text for block in cell) for cell in cells], page

        self.blocks += table_blocks(list(html_tables.grid(table, texts_in)), html_tables.mark_by_style(table))

    def cell(self, cell: HtmlElement, row: HtmlElement) -> list[Block]:
        if css.format_of(row).is_struck or css.format_of(cell).is_struck:
            return []
        inner = Flow(self.page, self.read_figure)
        inner.contents(cell)
        inner.end_block()
        self.page = inner.page
        self.notes += [Note(len(self.blocks), note.block) for note in inner.notes]
        return inner.blocks or list(_descriptions(cell, self.page))


def _descriptions(cell: HtmlElement, page: int) -> Iterator[Block]:
    """What the pictures in a cell stand for, such as a tick for "Yes"."""
    if text := tidy(" ".join(image.get("alt", "") for image in cell.iter("img"))[:LONGEST_DESCRIPTION]):
        yield Block(text, page)


def labels_in(listing: HtmlElement) -> dict[HtmlElement, str]:
    """The number that stands before each item of an ordered list."""
    items, labels = listing.findall("li") if listing.tag == "ol" else [], {}
    step = 1 if listing.get("reversed") is None else -1
    number = whole_number(listing.get("start"), 1 if step > 0 else len(items))
    named = re.search(r"(lower|upper)-(alpha|latin|roman)", listing.get("style", ""))
    style = listing.get("type", "1") if named is None else "ai"[named[2] == "roman"]
    for item in items:
        number = whole_number(item.get("value"), number)
        labels[item] = list_label(number, style.upper() if named and named[1] == "upper" else style) + ". "
        number += step
    return labels
