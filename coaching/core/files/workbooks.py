"""A workbook's sheets as rows of text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import IO, Any

WIDEST = 100
LAST_COLUMN = 16_384
MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)"')


def is_shared_figure(text: str) -> bool:
    """Whether a cell that is merged sideways holds for each column, as "30 min" does, or is only a wide title."""
    return bool(re.fullmatch(r"\W{0,2}\d[\d.,:]*\D{0,10}", text))


def sheets_in(file: IO[bytes]) -> list[Any]:
    # Importing openpyxl takes a while, which most processes need never spend.
    from openpyxl import load_workbook

    return list(load_workbook(file, read_only=True, data_only=True, rich_text=True).worksheets)


def rows_in(sheet: Any, text_of: Callable[[Any], str]) -> Iterator[tuple[int, list[str]]]:
    """Each row with its number. A cell that is merged downwards is repeated, since a row must make sense alone."""
    merges, carried = _merges_by_first_row(sheet), dict[int, tuple[str, int]]()
    for number, row in _cells_by_row(sheet):
        texts = {cell.column: text for cell in row if cell.column <= LAST_COLUMN and (text := text_of(cell))}
        cells = [texts.get(column, "") for column in range(1, max(texts, default=0) + 1)]
        for column, (text, last) in carried.items() if any(cells) else ():
            if number <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        for first, end, last in merges.get(number, ()):
            text = cells[first] if first < len(cells) else ""
            for column in range(
                first, min(end, LAST_COLUMN, first + WIDEST) if first and is_shared_figure(text) else first + 1
            ):
                cells += [""] * (column + 1 - len(cells))
                cells[column], carried[column] = text, (text, last)
        yield number, cells


def _cells_by_row(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    """As `iter_rows`, which trusts the size that a sheet declares, and drops the fonts within some cells."""
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    book = sheet.parent
    formats = {"epoch": book.epoch, "date_formats": book._date_formats, "timedelta_formats": book._timedelta_formats}
    with sheet._get_source() as source:
        parser = WorkSheetParser(source, sheet._shared_strings, data_only=True, rich_text=True, **formats)
        yield from ((number, [ReadOnlyCell(sheet, **cell) for cell in row]) for number, row in parser.parse())


def _merges_by_first_row(sheet: Any) -> dict[int, list[tuple[int, int, int]]]:
    """The columns and last row of each merge. A sheet that is read row by row doesn't offer them."""
    from openpyxl.utils import range_boundaries

    merges = defaultdict(list)
    with sheet._get_source() as source:
        for cells in MERGED.findall(source.read()):
            column, first, end, last = (edge or 0 for edge in range_boundaries(cells.decode()))
            merges[first].append((column - 1, end, last))
    return merges
