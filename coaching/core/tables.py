"""The one reader of tables: XLSX, and CSV in any encoding and with any separator."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any
from zipfile import ZipFile

from coaching.core.cells import entered
from coaching.core.decoding import decode
from coaching.core.errors import Invalid
from coaching.core.text import storable
from coaching.core.workbooks import rows_in, sheets_in

# A row with its number as the spreadsheet shows it.
Row = tuple[int, list[str]]
# How well the rows show that a text was split at the right separator.
Fit = Callable[[list[Row]], int]
MEGABYTE = 1024 * 1024
HEADER_WITHIN = 30
MAX_BYTES, MAX_UNZIPPED_BYTES, MAX_ROWS, MAX_COLUMNS = 10 * MEGABYTE, 50 * MEGABYTE, 20_000, 100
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


def by_header(score: Callable[[list[str]], int]) -> Fit:
    """Makes a scorer for CSV separators, which goes by the one of the first rows that looks most like the header."""
    return lambda rows: max((score([cell.strip() for cell in cells]) for _, cells in rows[:HEADER_WITHIN]), default=0)


def read_sheets(data: bytes, fit: Fit) -> list[list[Row]]:
    """For each sheet, the rows that hold anything."""
    found = list(_workbook_sheets(data)) if is_workbook(data) else [csv_rows(text_of(data), fit, MAX_ROWS + 1)]
    if any(len(rows) > MAX_ROWS for rows in found):
        raise unreadable(f"The file has over {MAX_ROWS:,} rows. Split it.")
    tidied = [
        [(number, [cell.replace("\xa0", " ").strip() for cell in cells]) for number, cells in rows] for rows in found
    ]
    return [[(number, cells) for number, cells in rows if any(cells)] for rows in tidied]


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


def _workbook_sheets(data: bytes) -> Iterator[list[Row]]:
    try:
        if (
            len(data) > MAX_BYTES
            or sum(each.file_size for each in ZipFile(io.BytesIO(data)).infolist()) > MAX_UNZIPPED_BYTES
        ):
            raise unreadable(f"The workbook is over the limit of {MAX_BYTES // MEGABYTE} MB, or unzips to too much.")
        for sheet in sheets_in(io.BytesIO(data)):
            if sheet.sheet_state == "visible":
                rows = rows_in(sheet, lambda cell: storable(entered(cell)), MAX_COLUMNS)
                yield list(islice((row for row in rows if any(row[1])), MAX_ROWS + 1))
    except Invalid:
        raise
    except Exception as fault:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each in its own way.
        raise unreadable("This file is damaged, or is no XLSX workbook. Save it again as XLSX or CSV.") from fault


def column_name(cell: str) -> str:
    """A heading without case, spaces and punctuation. "Question #" is the question's number, and not the question."""
    return re.sub(r"[\W_]+", "", re.sub("[#№]", "no", cell.casefold()))
