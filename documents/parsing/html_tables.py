"""An HTML table as a grid of texts, and what its marks say of its first row."""

import re
from collections.abc import Callable, Iterator

from lxml.html import HtmlElement

from coaching.core.files.workbooks import is_shared_figure
from documents.parsing import marks
from documents.parsing.attributes import whole_number
from documents.parsing.column_names import ROWS_TO_JUDGE, CellLook, FirstRow, mark_of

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


def grid(table: HtmlElement, texts_in: Callable[[HtmlElement], list[str]]) -> Iterator[list[str]]:
    """The text of a table's cells, row by row. `texts_in` reads the cells of one row.

    A cell that spans rows is repeated, since each row must make sense alone.
    """
    carried: dict[int, tuple[str, int]] = {}
    for row in rows_of(table):
        cells = {column: text for column, (text, _) in carried.items()}
        carried = {column: (text, left - 1) for column, (text, left) in carried.items() if left > 1}
        column = 0
        for cell, text in zip(cells_of(row), texts_in(row), strict=True):
            while column in cells:
                column += 1
            for offset in range(min(whole_number(cell.get("colspan"), 1), MAX_SPAN) or 1):
                cells[column + offset] = text if not offset or (column and is_shared_figure(text)) else ""
                if (rows := whole_number(cell.get("rowspan"), 1)) > 1:
                    carried[column + offset] = (cells[column + offset], rows - 1)
        yield [cells.get(column, "") for column in range(max(cells, default=-1) + 1)]


def first_row_of(table: HtmlElement) -> FirstRow:
    rows = rows_of(table)[:ROWS_TO_JUDGE]
    for told in rows[0].iterfind(f"*/{marks.FIRST_ROW}"):
        return FirstRow.__members__.get(told.get("value", ""), FirstRow.UNMARKED)
    return mark_of([[_look_of(cell, row) for cell in cells_of(row) if cell.text_content().strip()] for row in rows])


def _look_of(cell: HtmlElement, row: HtmlElement) -> CellLook:
    fills = (
        re.findall(r"background(?:-color)?:([^;]+)", each.get("style", "")) or [each.get("bgcolor", "")]
        for each in (cell, row)
    )
    return CellLook(
        is_header=cell.tag == "th" or bool(row.xpath("parent::thead")),
        is_bold=_is_bold(row) or _is_all_bold(cell),
        fill=next(filter(None, (found[0] for found in fills)), ""),
    )


def _is_bold(element: HtmlElement) -> bool:
    return element.tag in BOLD_TAGS or bool(re.search(r"font-weight:\s*(?:bold|[6-9]00)", element.get("style", "")))


def _is_all_bold(element: HtmlElement) -> bool:
    own_text = "".join([element.text or "", *(child.tail or "" for child in element)])
    return _is_bold(element) or (not re.search(r"\w", own_text) and all(map(_is_all_bold, element.iterchildren("*"))))
