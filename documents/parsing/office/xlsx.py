"""Parses Excel files. A sheet is a page, and a cell reads as it is shown."""

import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from coaching.core.files.cells import shown
from coaching.core.files.unseen import Unseen
from coaching.core.files.workbooks import rows_in, sheets_in
from documents.parsing.blocks import Block, PageDone, ParseWarning, Piece, table_blocks, tidy

UNCALCULATED = re.compile(rb"</f>\s*(?:<v\s*/>|<v></v>)?\s*</c>")


def read_xlsx(archive: ZipFile) -> Iterator[Piece]:
    # Given as an open file, since openpyxl would judge a path by its ending.
    with open(str(archive.filename), "rb") as file:  # noqa: PTH123
        sheets = sheets_in(file)
        for number, sheet in enumerate(sheets, 1):
            if sheet.sheet_state == "visible":
                yield from _read_sheet(sheet, number)
            else:
                yield ParseWarning(f"The sheet “{tidy(sheet.title)}” is hidden, and was left out.")
            yield PageDone(number, len(sheets))
    if any(
        UNCALCULATED.search(archive.read(name)) for name in archive.namelist() if name.startswith("xl/worksheets/sheet")
    ):
        yield ParseWarning(
            "Some formulas have no stored result. Open the file in a spreadsheet, save it, and upload it again."
        )


def _read_sheet(sheet: Any, number: int) -> Iterator[Block]:
    blocks = list(table_blocks((cells for _, cells in rows_in(sheet, shown, Unseen())), number))
    yield from [Block(tidy(sheet.title), number, heading_level=1), *blocks] if blocks else ()
