"""Parses HTML into blocks, for HTML files and for every format that is converted to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from coaching.core.files.workbooks import is_shared_figure
from coaching.core.text.notation import SYMBOL_FONT, list_label, lowered
from documents.parsing import css, formulas
from documents.parsing.blocks import Block, table_blocks, tidy
from documents.parsing.column_names import FirstRow, marked_by

UNSEEN = {"head", "script", "style", "template", "noscript", "nav", "svg", "iframe", "object", "select"}
HEADINGS = {f"h{level}": level for level in range(1, 7)}
INLINE = {
    "a", "abbr", "b", "bdi", "bdo", "big", "cite", "code", "del", "dfn", "em", "font", "i", "img", "ins", "kbd",
    "label", "mark", "q", "s", "samp", "small", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "var",
    "wbr",
}  # fmt: skip
MAX_SPAN = 100


def html_blocks(markup: str, page: int = 1) -> list[Block]:
    try:
        root = document_fromstring(markup.encode(errors="ignore"), HTMLParser(encoding="utf-8", huge_tree=True))
    except etree.ParserError:
        return []
    css.inline_classes(root)
    return Flow(page).read(root)


@dataclass
class Flow:
    """Gathers inline text into blocks while walking a tree."""

    page: int
    blocks: list[Block] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    marker: str = ""

    def read(self, root: HtmlElement) -> list[Block]:
        self.contents(root)
        self.end_block()
        return self.blocks

    def end_block(self, heading_level: int = 0) -> None:
        if text := tidy("".join(self.words)):
            self.blocks.append(Block(self.marker + text, self.page, heading_level))
            self.marker = ""
        self.words.clear()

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
        if (
            not isinstance(tag, str)
            or tag in UNSEEN
            or _is_hidden(element)
            or (formatting := css.format_of(element)).is_struck
        ):
            return
        if tag == "br":
            self.words.append(" ")
        elif tag == "input" and element.get("type") in ("checkbox", "radio"):
            self.words.append("☐ " if element.get("checked") is None else "☒ ")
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

    def block(self, element: HtmlElement) -> None:
        if element.tag == "table" and _is_data_table(element):
            self.blocks.extend(block for title in element.findall("caption") for block in Flow(self.page).read(title))
            self.blocks.extend(table_blocks(list(_grid(element)), self.page, _mark_of(element)))
        elif element.tag == "pre":
            self.blocks.extend(Block(line, self.page) for line in map(tidy, element.text_content().split("\n")) if line)
        else:
            self.contents(element)
            self.end_block(HEADINGS.get(str(element.tag), 0))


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


def _is_hidden(element: HtmlElement) -> bool:
    return element.get("hidden") is not None or "display:none" in element.get("style", "").replace(" ", "")


def _rows_of(table: HtmlElement) -> list[HtmlElement]:
    return list(table.xpath("./tr | ./thead/tr | ./tbody/tr | ./tfoot/tr"))


def _mark_of(table: HtmlElement) -> FirstRow:
    return marked_by([[cell.tag == "th" for cell in row.xpath("./td | ./th")] for row in _rows_of(table)])


def _is_data_table(table: HtmlElement) -> bool:
    """Whether a table holds data. One of a single column, or with headings in its body, only lays the page out."""
    return any(len(row) > 1 for row in _rows_of(table)) and not table.xpath(".//td//h1 | .//td//h2")


def _grid(table: HtmlElement) -> Iterator[list[str]]:
    """The text of a table's cells, row by row.

    A cell that spans rows is repeated, since each row must make sense alone.
    """
    carried: dict[int, tuple[str, int]] = {}
    for row in _rows_of(table):
        cells = {column: text for column, (text, _) in carried.items()}
        carried = {column: (text, left - 1) for column, (text, left) in carried.items() if left > 1}
        column = 0
        for cell in row.xpath("./td | ./th"):
            while column in cells:
                column += 1
            is_struck = css.format_of(row).is_struck or css.format_of(cell).is_struck
            text = "" if is_struck else " ".join(block.text for block in Flow(1).read(cell))
            text = text or " ".join(cell.xpath(".//img/@alt"))[:MAX_SPAN]
            for offset in range(min(whole_number(cell.get("colspan"), 1), MAX_SPAN) or 1):
                cells[column + offset] = text if not offset or (column and is_shared_figure(text)) else ""
                if (rows := whole_number(cell.get("rowspan"), 1)) > 1:
                    carried[column + offset] = (cells[column + offset], rows - 1)
        yield [cells.get(column, "") for column in range(max(cells, default=-1) + 1)]


def whole_number(attribute: str | None, default: int) -> int:
    return int(attribute) if attribute and attribute.isdecimal() and len(attribute) < 10 else default
