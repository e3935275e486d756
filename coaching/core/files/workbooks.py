"""A workbook's sheets as rows of text, as someone who opens it sees them."""

import re
from collections.abc import Callable, Iterator
from typing import IO, Any

from coaching.core.files.cells import is_blanked, is_camouflaged
from coaching.core.files.sheet_layout import LAST_COLUMN, Layout, Merge, layout_of
from coaching.core.files.unseen import Unseen

WIDEST = 100
# A formula whose result is an empty text has been calculated.
UNCALCULATED = re.compile(rb'<c\b(?![^>]*t="str")[^>]*>\s*<f\b[^>]*(?:/>|>[^<]*</f>)\s*(?:<v\s*/>|<v></v>)?\s*</c>')
RECALCULATE = "Some formulas have no stored result. Open the file in a spreadsheet, save it, and upload it again."
# A row's texts by their columns, which count from 1.
Texts = dict[int, str]


def is_shared_figure(text: str) -> bool:
    """Whether a cell that is merged sideways holds for each column, as "30 min" does, or is only a wide title."""
    return bool(re.fullmatch(r"\W{0,2}\d[\d.,:]*\D{0,10}", text))


def sheets_in(file: IO[bytes]) -> list[Any]:
    # Importing openpyxl takes a while, which most processes need never spend.
    from openpyxl import load_workbook

    return list(load_workbook(file, read_only=True, data_only=True, rich_text=True).worksheets)


def layout_in(sheet: Any) -> Layout:
    return layout_of(_source_of(sheet))


def number_formats_in(sheet: Any) -> dict[tuple[int, int], str]:
    """By row and column, for the filled cells that have one."""
    cells = (cell for _, row in _cells_by_row(sheet) for cell in row if cell.value is not None)
    return {(cell.row, cell.column): cell.number_format for cell in cells if cell.number_format != "General"}


def lacks_results(sheet: Any) -> bool:
    return bool(UNCALCULATED.search(_source_of(sheet)))


def rows_in(sheet: Any, text_of: Callable[[Any], str], unseen: Unseen) -> Iterator[tuple[int, list[str]]]:
    """Each row that can be seen, with its number. A hidden column's cells are empty, so that none moves.

    What is left out is noted in `unseen`, as the rows are read.
    """
    layout = layout_in(sheet)
    merged = _MergedCells(layout)
    for number, cells in _cells_by_row(sheet):
        yield from merged.rows_before(number)
        texts = _texts_in(cells, text_of, layout, unseen)
        merged.take_from(texts, number)
        if number in layout.hidden_rows:
            unseen.rows.update([number] if texts else [])
            continue
        for column in texts.keys() & layout.hidden_columns:
            unseen.note_column(column, number, texts.pop(column))
        yield number, merged.row(number, texts)
    yield from merged.rows_before(None)


def _texts_in(cells: list[Any], text_of: Callable[[Any], str], layout: Layout, unseen: Unseen) -> Texts:
    texts = {}
    for cell in cells:
        if cell.value in (None, "") or cell.column > LAST_COLUMN:
            continue
        if is_blanked(cell) or is_camouflaged(cell, layout.is_painted):
            unseen.cells.append(cell.coordinate)
        elif (text := text_of(cell)).strip():
            texts[cell.column] = text
    return texts


class _MergedCells:
    """A merged cell shows in whichever of its rows and columns can be seen, though its text is kept in the first.

    One that is merged downwards is repeated, since a row must make sense alone.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        # By the row in which they first show.
        self.waiting: dict[int, Texts] = {}
        # For a column, its text and the rows that repeat it.
        self.carried: dict[int, tuple[str, range]] = {}

    def take_from(self, texts: Texts, number: int) -> None:
        for merge in self.layout.merges.get(number, ()):
            if not (text := texts.get(merge.columns.start, "")):
                continue
            top = next((row for row in merge.rows if row not in self.layout.hidden_rows), 0)
            if top and (columns := self._columns_showing(text, merge)):
                del texts[merge.columns.start]
                self.waiting.setdefault(top, {}).update(dict.fromkeys(columns, text))
                self.carried |= dict.fromkeys(columns, (text, merge.rows))

    def _columns_showing(self, text: str, merge: Merge) -> list[int]:
        columns = [column for column in merge.columns[:WIDEST] if column not in self.layout.hidden_columns]
        return columns if merge.columns.start > 1 and is_shared_figure(text) else columns[:1]

    def row(self, number: int, own: Texts) -> list[str]:
        texts = own | self.waiting.pop(number, {})
        if texts:
            texts |= {column: text for column, (text, rows) in self.carried.items() if number in rows}
        return [texts.get(column, "") for column in range(1, max(texts, default=0) + 1)]

    def rows_before(self, number: int | None) -> Iterator[tuple[int, list[str]]]:
        """Rows that the sheet doesn't list, and that show a cell from a hidden row above them."""
        for waiting in sorted(each for each in self.waiting if number is None or each < number):
            yield waiting, self.row(waiting, {})


def _source_of(sheet: Any) -> bytes:
    with sheet._get_source() as source:
        return bytes(source.read())


def _cells_by_row(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    """As `iter_rows`, which trusts the size that a sheet declares, and drops the fonts within some cells."""
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    book = sheet.parent
    formats = {"epoch": book.epoch, "date_formats": book._date_formats, "timedelta_formats": book._timedelta_formats}
    with sheet._get_source() as source:
        parser = WorkSheetParser(source, sheet._shared_strings, data_only=True, rich_text=True, **formats)
        yield from ((number, [ReadOnlyCell(sheet, **cell) for cell in row]) for number, row in parser.parse())
