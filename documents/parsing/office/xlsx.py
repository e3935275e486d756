"""Parses Excel files. A sheet is a page, and a cell reads as it is shown."""

from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from coaching.core.files.cells import shown
from coaching.core.files.unseen import Unseen, hidden_sheet
from coaching.core.files.workbooks import RECALCULATE, lacks_results, rows_in, sheets_in
from documents.parsing.blocks import Block, PageDone, PageWithoutText, ParseWarning, Piece, table_blocks, tidy
from documents.parsing.column_names import ROWS_TO_JUDGE, FirstRow, marked_by
from documents.parsing.office.xlsx_drawings import Drawings


def read_xlsx(archive: ZipFile) -> Iterator[Piece]:
    drawings = Drawings(archive)
    # Given as an open file, since openpyxl would judge a path by its ending.
    with open(str(archive.filename), "rb") as file:  # noqa: PTH123
        sheets = sheets_in(file)
        for number, sheet in enumerate(sheets, 1):
            if sheet.sheet_state == "visible":
                yield from _read_sheet(sheet, number, drawings)
            else:
                yield ParseWarning(hidden_sheet(tidy(sheet.title)))
                yield PageWithoutText(number)
            yield PageDone(number, len(sheets))
        if any(lacks_results(sheet) for sheet in sheets if sheet.sheet_state == "visible"):
            yield ParseWarning(RECALCULATE)
    yield from drawings.warnings()


def _read_sheet(sheet: Any, number: int, drawings: Drawings) -> Iterator[Piece]:
    unseen, title = Unseen(), tidy(sheet.title)
    blocks = list(table_blocks((cells for _, cells in rows_in(sheet, shown, unseen)), number, _first_row_of(sheet)))
    blocks += drawings.blocks_on(sheet, number)
    yield from [Block(title, number, heading_level=1), *blocks] if blocks else ()
    yield from map(ParseWarning, unseen.warnings(title))


def _first_row_of(sheet: Any) -> FirstRow:
    """What bold type says of it. The opening rows are read a second time, with a mark in place of each text."""
    marks = rows_in(sheet, lambda cell: shown(cell).strip() and ("bold" if cell.font.b else "plain"), Unseen())
    opening = (cells for _, (_, cells) in zip(range(ROWS_TO_JUDGE), marks, strict=False))
    return marked_by([[cell == "bold" if cell else None for cell in cells] for cells in opening])
