"""The one reader of tables: XLSX, and CSV in any encoding and with any separator."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any
from zipfile import ZipFile

from coaching.core.errors import Invalid
from coaching.core.files.cells import entered
from coaching.core.files.decoding import decode
from coaching.core.files.workbooks import rows_in, sheets_in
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


def unreadable(detail: str) -> Invalid:
    return Invalid("unreadable_file", detail)


def text_of(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise unreadable(f"The file is over the limit of {MAX_BYTES // MEGABYTE} MB. Split it.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise unreadable("This is an old Excel file, or one with a password. Save it as XLSX or CSV.")
    if not data.strip():
        raise unreadable("The file is empty.")
    if (text := decode(data)) is None:
        raise unreadable("This is neither text nor an XLSX file. Save it as XLSX or CSV.")
    return FENCE.sub("", storable(text).replace("\xa0", " "))


def elements_in(xml: bytes) -> int:
    """About how many elements it has, told without parsing it."""
    return xml.count(b"<") - xml.count(b"</")


def check_elements(count: int, most: int = MAX_ELEMENTS) -> None:
    if count > most:
        raise unreadable(f"The file holds over the limit of {most:,} XML elements, empty ones included. Split it.")


def by_header(score: Callable[[list[str]], int]) -> Fit:
    """Makes a scorer for CSV separators, which goes by the one of the first rows that looks most like the header."""
    return lambda rows: max((score([cell.strip() for cell in cells]) for _, cells in rows[:HEADER_WITHIN]), default=0)


def read_sheets(data: bytes, fit: Fit) -> list[list[Row]]:
    """For each sheet, the rows that hold anything."""
    found = _workbook_sheets(data) if is_workbook(data) else [csv_rows(text_of(data), fit, MAX_ROWS + 1)]
    size = _Size()
    return [[row for row in map(_tidied, size.checked(rows)) if any(row[1])] for rows in found]


def _tidied(row: Row) -> Row:
    return row[0], [cell.replace("\xa0", " ").strip() for cell in row[1]]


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


def _workbook_sheets(data: bytes) -> list[Iterator[Row]]:
    with _refusing_damage():
        archive = ZipFile(io.BytesIO(data))
        if len(data) > MAX_BYTES or sum(each.file_size for each in archive.infolist()) > MAX_UNZIPPED_BYTES:
            raise unreadable(
                f"The workbook is over the limit of {MAX_BYTES // MEGABYTE} MB, or of "
                f"{MAX_UNZIPPED_BYTES // MEGABYTE} MB unzipped. Split it."
            )
        check_elements(sum(elements_in(archive.read(each)) for each in archive.infolist()), MAX_WORKBOOK_ELEMENTS)
        return [_filled_rows(sheet) for sheet in sheets_in(io.BytesIO(data)) if sheet.sheet_state == "visible"]


def _filled_rows(sheet: Any) -> Iterator[Row]:
    with _refusing_damage():
        yield from (row for row in rows_in(sheet, lambda cell: storable(entered(cell))) if any(row[1]))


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
