"""The one reader of tables: XLSX, and CSV in any encoding and with any separator."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any
from zipfile import ZipFile

from coaching.core.errors import Invalid
from coaching.core.files.cells import entered, is_on_the_clock
from coaching.core.files.decoding import Decoded, decoded
from coaching.core.files.unseen import Unseen, hidden_sheet
from coaching.core.files.workbooks import RECALCULATE, lacks_results, rows_in, sheets_in
from coaching.core.text.plain import storable

# A row with its number as the spreadsheet shows it.
Row = tuple[int, list[str]]
# How well the rows show that a text was split at the right separator.
Fit = Callable[[list[Row]], int]
MEGABYTE = 1024 * 1024
HEADER_WITHIN = 30
MAX_BYTES, MAX_UNZIPPED_BYTES, MAX_ROWS, MAX_COLUMNS = 10 * MEGABYTE, 50 * MEGABYTE, 20_000, 1000
# For all of a file's sheets together. A workbook can repeat one long text in every cell at no cost in size.
MAX_CELLS, MAX_CHARACTERS = 2_000_000, 20_000_000
# An empty element costs a few bytes of a file, and a few hundred of memory. A filled cell has two.
MAX_ELEMENTS, MAX_WORKBOOK_ELEMENTS = 1_000_000, 3_000_000
DECLARED_SEPARATOR = re.compile(r'"?sep=([^\n"])"?[,;]*\n')
FENCE = re.compile(r"\A\s*```\w*\n|\n```\s*\Z")


@dataclass
class Sheet:
    # Those that can be seen, and hold anything.
    rows: list[Row]
    title: str = ""
    # Its place among those that can be seen.
    number: int = 1
    unseen: Unseen = field(default_factory=Unseen)
    # The texts of cells that are stored as times. Such a cell's 10:30 is in the morning.
    times: set[str] = field(default_factory=set)
    # A file's first sheet has those about the file itself, and about any sheet that gave no rows.
    file_warnings: list[str] = field(default_factory=list)

    def with_hidden(self, row: Row) -> list[str]:
        """One of the first rows with its hidden cells too. A hidden column keeps its heading, and so its role."""
        cells = dict(enumerate(row[1], 1)) | self._hidden_in(row[0])
        return [cells.get(column, "") for column in range(1, max(cells) + 1)]

    def warnings(self, header_row: int = 0) -> list[str]:
        return self.file_warnings + self.unseen.warnings(self.title, self._hidden_in(header_row))

    def _hidden_in(self, number: int) -> dict[int, str]:
        opening = {column: texts for column, texts in self.unseen.columns.items() if column <= MAX_COLUMNS}
        return {column: " ".join(texts[number].split()) for column, texts in opening.items() if number in texts}


def unreadable(detail: str) -> Invalid:
    return Invalid("unreadable_file", detail)


def text_of(data: bytes) -> str:
    return _decoded(data).text


def encoding_warnings(data: bytes) -> list[str]:
    """For a text file: a warning, if its letters rest on a guess."""
    return list(filter(None, [_decoded(data).warning]))


def _decoded(data: bytes) -> Decoded:
    if len(data) > MAX_BYTES:
        raise unreadable(f"The file is over the limit of {MAX_BYTES // MEGABYTE} MB. Split it.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise unreadable("This is an old Excel file, or one with a password. Save it as XLSX or CSV.")
    if not data.strip():
        raise unreadable("The file is empty.")
    if (found := decoded(data)) is None:
        raise unreadable("This is neither text nor an XLSX file. Save it as XLSX or CSV.")
    return Decoded(FENCE.sub("", storable(found.text).replace("\xa0", " ")), found.warning)


def elements_in(xml: bytes) -> int:
    """About how many elements it has, told without parsing it."""
    return xml.count(b"<") - xml.count(b"</")


def check_elements(count: int, most: int = MAX_ELEMENTS) -> None:
    if count > most:
        raise unreadable(f"The file holds over the limit of {most:,} XML elements, empty ones included. Split it.")


def by_header(score: Callable[[list[str]], int]) -> Fit:
    """Makes a scorer for CSV separators, which goes by the one of the first rows that looks most like the header."""
    return lambda rows: max((score([cell.strip() for cell in cells]) for _, cells in rows[:HEADER_WITHIN]), default=0)


def read_sheets(data: bytes, fit: Fit) -> list[Sheet]:
    """The sheets that show anything."""
    if is_workbook(data):
        sheets, warnings = _workbook_sheets(data)
    else:
        found = _decoded(data)
        sheets = [Sheet(_tidied(_Size().checked(csv_rows(found.text, fit, MAX_ROWS + 1))))]
        warnings = [found.warning] if found.warning else []
    warnings += [warning for sheet in sheets if not sheet.rows for warning in sheet.warnings()]
    if filled := [sheet for sheet in sheets if sheet.rows]:
        filled[0].file_warnings = warnings
    elif warnings:
        raise unreadable(" ".join(["Nothing shows in this file.", *warnings]))
    return filled


def _tidied(rows: Iterable[Row]) -> list[Row]:
    stripped = ((number, [cell.replace("\xa0", " ").strip() for cell in cells]) for number, cells in rows)
    return [row for row in stripped if any(row[1])]


class _Size:
    """How much of a file has been read."""

    def __init__(self) -> None:
        self.cells = self.characters = 0

    def checked(self, rows: Iterable[Row]) -> Iterator[Row]:
        """One sheet's rows, less the empty cells that a spreadsheet writes far beyond the last column."""
        for count, (number, cells) in enumerate(rows, 1):
            if count > MAX_ROWS:
                raise unreadable(f"The file has over {MAX_ROWS:,} rows on one sheet. Split it, or delete that sheet.")
            if "".join(cells[MAX_COLUMNS:]).strip():
                raise unreadable(f"Row {number} has over {MAX_COLUMNS:,} columns. Delete those that are not needed.")
            if len(cells) > MAX_COLUMNS:
                cells = cells[: max((place for place, cell in enumerate(cells[:MAX_COLUMNS], 1) if cell), default=0)]
            self.cells += len(cells)
            self.characters += sum(map(len, cells))
            if self.cells > MAX_CELLS or self.characters > MAX_CHARACTERS:
                raise unreadable(f"The file has over {MAX_CELLS:,} cells or {MAX_CHARACTERS:,} characters. Split it.")
            yield number, cells


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def csv_rows(text: str, fit: Fit, most: int | None = None) -> list[Row]:
    if declared := DECLARED_SEPARATOR.match(text):
        return _split(text[declared.end() :], declared[1], most)
    return max((_split(text, delimiter, most) for delimiter in ",;\t|"), key=fit)


def _split(text: str, delimiter: str, most: int | None) -> list[Row]:
    def filled(rows: Iterable[list[str]]) -> list[Row]:
        return list(islice(((number, cells) for number, cells in enumerate(rows, 1) if any(cells)), most))

    csv.field_size_limit(max(len(text), 131_072))
    options: dict[str, Any] = {"delimiter": delimiter, "skipinitialspace": delimiter not in "\t "}
    try:
        # Strict, since a stray quote would otherwise swallow the rows after it.
        return filled(csv.reader(io.StringIO(text), strict=True, **options))
    except csv.Error:
        return filled(next(csv.reader([line.rstrip("\n")], **options), []) for line in io.StringIO(text))


def _workbook_sheets(data: bytes) -> tuple[list[Sheet], list[str]]:
    """The visible sheets, and the warnings about the workbook as a whole."""
    with _refusing_damage():
        archive = ZipFile(io.BytesIO(data))
        if len(data) > MAX_BYTES or sum(each.file_size for each in archive.infolist()) > MAX_UNZIPPED_BYTES:
            raise unreadable(
                f"The workbook is over the limit of {MAX_BYTES // MEGABYTE} MB, or of "
                f"{MAX_UNZIPPED_BYTES // MEGABYTE} MB unzipped. Split it."
            )
        check_elements(sum(elements_in(archive.read(each)) for each in archive.infolist()), MAX_WORKBOOK_ELEMENTS)
        found, size = sheets_in(io.BytesIO(data)), _Size()
        visible = [sheet for sheet in found if sheet.sheet_state == "visible"]
        warnings = [hidden_sheet(storable(sheet.title)) for sheet in found if sheet not in visible]
        warnings += [RECALCULATE] if any(map(lacks_results, visible)) else []
        return [_sheet_of(sheet, number, size) for number, sheet in enumerate(visible, 1)], warnings


def _sheet_of(worksheet: Any, number: int, size: _Size) -> Sheet:
    sheet, struck = Sheet([], storable(worksheet.title), number), list[tuple[int, int, str]]()

    def text_in(cell: Any) -> str:
        text = storable(entered(cell))
        if is_on_the_clock(cell):
            sheet.times.add(text)
        if not text.strip() and _is_struck(cell):
            struck.append((cell.row, cell.column, cell.coordinate))
        return text

    sheet.rows = _tidied(size.checked(row for row in rows_in(worksheet, text_in, sheet.unseen) if any(row[1])))
    shown, unseen = {number for number, _ in sheet.rows}, sheet.unseen
    unseen.struck_rows = {row for row, _, _ in struck} - shown - unseen.rows
    unseen.struck_cells = [name for row, column, name in struck if row in shown and column not in unseen.columns]
    return sheet


def _is_struck(cell: Any) -> bool:
    """Whether any of what the cell holds has a line through it."""
    runs = cell.value if isinstance(cell.value, list) else [str(cell.value)]
    return any((cell.font if isinstance(run, str) else run.font).strike for run in runs if str(run).strip())


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Invalid:
        raise
    except Exception as fault:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each in its own way.
        raise unreadable("This file is damaged, or is no XLSX workbook. Save it again as XLSX or CSV.") from fault


def column_name(cell: str) -> str:
    """A heading without case, spaces and punctuation. "Question #" is the question's number, and not the question."""
    return re.sub(r"[\W_]+", "", re.sub("[#№]", "no", cell.casefold()))
