"""An HTML table as a grid of cells."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from lxml.html import HtmlElement

from documents.parsing import marks
from documents.parsing.attributes import whole_number
from documents.parsing.column_names import CellLook, FirstRow
from documents.parsing.tables.grid import Cell, Row

MAX_SPAN = 100
BOLD_TAGS = {"b", "strong", "h3", "h4", "h5", "h6"}


def rows_of(table: HtmlElement) -> list[HtmlElement]:
    """In the order shown, in which a foot comes last wherever it is written."""
    return [row for path in ("./thead/tr", "./tr | ./tbody/tr", "./tfoot/tr") for row in table.xpath(path)]


def cells_of(row: HtmlElement) -> list[HtmlElement]:
    return list(row.iterchildren("td", "th"))


def is_data_table(table: HtmlElement) -> bool:
    """Whether a table holds data. One of a single column, or with headings in its body, only lays the page out."""
    return any(len(cells_of(row)) > 1 for row in rows_of(table)) and not table.xpath(".//td//h1 | .//td//h2")


def grid(table: HtmlElement, texts_in: Callable[[HtmlElement], tuple[list[str], int]]) -> Iterator[Row]:
    """`texts_in` reads the cells of one row, and tells its page."""
    # Each cell that spans rows, with how many are left.
    carried: list[tuple[Cell, int]] = []
    for row in rows_of(table):
        cells = [cell for cell, _ in carried]
        carried = [(cell, left - 1) for cell, left in carried if left > 1]
        taken, column = {column for cell in cells for column in cell.columns}, 0
        texts, page = texts_in(row)
        for element, text in zip(cells_of(row), texts, strict=True):
            while column in taken:
                column += 1
            width = min(whole_number(element.get("colspan"), 1), MAX_SPAN) or 1
            cells.append(cell := Cell(text, column, column + width, _look_of(element, row)))
            if (rows := whole_number(element.get("rowspan"), 1)) > 1:
                carried.append((cell._replace(is_from_above=True), rows - 1))
            column = cell.stop
        yield Row(sorted(cells, key=lambda cell: cell.start), page)


def mark_by_style(table: HtmlElement) -> FirstRow:
    told = (each.get("value", "") for each in rows_of(table)[0].iterfind(f"*/{marks.FIRST_ROW}"))
    return FirstRow.__members__.get(next(told, ""), FirstRow.UNMARKED)


def _look_of(cell: HtmlElement, row: HtmlElement) -> CellLook:
    is_header = cell.tag == "th" or any(group.tag == "thead" for group in islice(row.iterancestors(), 1))
    for told in cell.iterchildren(marks.CELL_LOOK):
        is_bold, _, fill = told.get("value", "").partition(" ")
        return CellLook(is_header, is_bold == "1", fill)
    fills = (
        re.findall(r"background(?:-color)?:([^;]+)", each.get("style", "")) or [each.get("bgcolor", "")]
        for each in (cell, row)
    )
    return CellLook(
        is_header=is_header,
        is_bold=_is_bold(row) or (bool(re.search(r"\S", cell.text_content())) and _is_all_bold(cell)),
        fill=next(filter(None, (found[0] for found in fills)), ""),
    )


def _is_bold(element: HtmlElement) -> bool:
    return element.tag in BOLD_TAGS or bool(re.search(r"font-weight:\s*(?:bold|[6-9]00)", element.get("style", "")))


def _is_all_bold(element: HtmlElement) -> bool:
    own_text = "".join([element.text or "", *(child.tail or "" for child in element)])
    return _is_bold(element) or (not re.search(r"\w", own_text) and all(map(_is_all_bold, element.iterchildren("*"))))
