"""An Excel sheet's cells, with how they look and how they are merged."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import Any
from zipfile import ZipFile

from openpyxl.utils import range_boundaries

from coaching.core.files.cells import fill_of, shown
from coaching.core.files.sheet_layout import Merge
from coaching.core.files.unseen import Unseen
from coaching.core.files.workbooks import WIDEST, layout_in, rows_in
from documents.parsing.column_names import CellLook
from documents.parsing.office.archive import part_of, related_parts
from documents.parsing.tables.grid import PLAIN, Cell, Row

# A sheet has many cells and few looks.
shared_look = cache(CellLook)


class Grid:
    """Hidden rows and columns are closed up, since they leave no gap for the eye."""

    def __init__(self, archive: ZipFile, sheet: Any) -> None:
        self.sheet, self.layout = sheet, layout_in(sheet)
        self.hidden_rows, self.hidden_columns = sorted(self.layout.hidden_rows), sorted(self.layout.hidden_columns)
        self.headers = set(_header_cells(archive, sheet))
        self.tick_box_styles = _tick_box_styles(archive)
        # By row and column. Cells that look plain are not listed.
        self.looks: dict[tuple[int, int], CellLook] = {}

    def rows(self, page: int, unseen: Unseen) -> Iterator[Row]:
        coming = sorted(self.layout.merges, reverse=True)
        merges: list[Merge] = []
        before = 0
        for number, texts in rows_in(self.sheet, self.text_of, unseen):
            while coming and coming[-1] <= number:
                merges += self.layout.merges[coming.pop()]
            merges = [merge for merge in merges if number in merge.rows]
            hidden = bisect_left(self.hidden_rows, number) - bisect_left(self.hidden_rows, before)
            # More than two blank rows say no more than two.
            yield from [Row([], page)] * min(number - before - 1 - hidden, 2)
            yield Row(list(self.cells(number, texts, merges, before)), page)
            before = number

    def cells(self, number: int, texts: list[str], merges: list[Merge], number_before: int) -> Iterator[Cell]:
        merged = {column: merge for merge in merges for column in merge.columns[:WIDEST]}
        stop = 0
        for column, text in enumerate(texts, 1):
            if text and column >= stop:
                merge = merged.get(column) or Merge(range(number, number + 1), range(column, column + 1))
                stop = merge.columns[:WIDEST].stop
                look = self.looks.get((merge.rows.start, merge.columns.start), PLAIN)
                yield Cell(text, self.place_of(column), self.place_of(stop), look, number_before in merge.rows)

    def place_of(self, column: int) -> int:
        return column - bisect_left(self.hidden_columns, column)

    def text_of(self, cell: Any) -> str:
        is_header = (cell.row, cell.column) in self.headers
        if (look := shared_look(is_header, bool(cell.font.b), fill_of(cell))) != PLAIN:
            self.looks[cell.row, cell.column] = look
        if isinstance(cell.value, bool) and cell._style_id in self.tick_box_styles:
            return "☒" if cell.value else "☐"
        return shown(cell)


def _header_cells(archive: ZipFile, sheet: Any) -> Iterator[tuple[int, int]]:
    """The cells with the names of each range that is formatted as a table. Their own style is plain."""
    for name in related_parts(archive, sheet._worksheet_path).values():
        table = part_of(archive, name) if "/tables/" in name else None
        area = "" if table is None or table.get("headerRowCount") == "0" else table.get("ref", "")
        if re.fullmatch(r"[A-Z]{1,3}\d+:[A-Z]{1,3}\d+", area):
            left, top, right, _ = (edge or 0 for edge in range_boundaries(area))
            yield from ((top, column) for column in range(left, right + 1))


def _tick_box_styles(archive: ZipFile) -> set[int]:
    """openpyxl drops the extension by which a style draws true and false as a box."""
    has_boxes = any(name.startswith("xl/featurePropertyBag/") for name in archive.namelist())
    root = part_of(archive, "xl/styles.xml") if has_boxes else None
    styles = [] if root is None else root.findall("{*}cellXfs/{*}xf")
    return {place for place, style in enumerate(styles) if style.find(".//{*}xfComplement") is not None}
