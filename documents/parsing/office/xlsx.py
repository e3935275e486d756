"""Parses Excel files. A sheet is a page, and a cell reads as it is shown."""

from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from coaching.core.files.unseen import Unseen, hidden_sheet
from coaching.core.files.workbooks import RECALCULATE, lacks_results, sheets_in
from documents.parsing.blocks import Block, PageDone, PageWithoutText, ParseWarning, Piece, tidy
from documents.parsing.office.xlsx_cells import Grid
from documents.parsing.office.xlsx_drawings import Drawings
from documents.parsing.tables.reading import table_blocks


def read_xlsx(archive: ZipFile) -> Iterator[Piece]:
    # Given as an open file, since openpyxl would judge a path by its ending.
    with open(str(archive.filename), "rb") as file:  # noqa: PTH123
        sheets = sheets_in(file)
        drawings = Drawings(archive, sheets)
        for number, sheet in enumerate(sheets, 1):
            if sheet.sheet_state == "visible":
                yield from _read_sheet(archive, sheet, number, drawings)
            else:
                yield ParseWarning(hidden_sheet(tidy(sheet.title)))
                yield PageWithoutText(number)
            yield PageDone(number, len(sheets))
        if any(lacks_results(sheet) for sheet in sheets if sheet.sheet_state == "visible"):
            yield ParseWarning(RECALCULATE)
    yield from drawings.warnings()


def _read_sheet(archive: ZipFile, sheet: Any, number: int, drawings: Drawings) -> Iterator[Piece]:
    unseen, title = Unseen(), tidy(sheet.title)
    blocks = list(table_blocks(Grid(archive, sheet).rows(number, unseen)))
    blocks += drawings.blocks_on(sheet, number)
    yield from [Block(title, number, heading_level=1), *blocks] if blocks else ()
    yield from map(ParseWarning, unseen.warnings(title))
