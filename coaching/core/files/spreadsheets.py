"""Writing CSV and XLSX that a spreadsheet opens as text, and never as formulas."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.http import content_disposition_header
from openpyxl import Workbook
from openpyxl.cell.cell import Cell, WriteOnlyCell
from openpyxl.utils import get_column_letter

from coaching.core.text.plain import as_xml_text

# Also after a separator or line end, where a spreadsheet set up for another locale would begin a new cell.
FORMULA = re.compile(r"""(^|[;,\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def _as_text(value: object) -> object:
    if isinstance(value, float):
        return round(value, 4)
    if isinstance(value, datetime):
        return timezone.localtime(value).strftime("%Y-%m-%d %H:%M:%S")
    return FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


def lines(rows: Iterable[Iterable[object]]) -> bytes:
    written = io.StringIO()
    csv.writer(written).writerows(map(_as_text, row) for row in rows)
    return written.getvalue().encode()


def first_line(columns: Iterable[str]) -> bytes:
    """Without the byte order mark, Excel doesn't read UTF-8."""
    return "\ufeff".encode() + lines([columns])


def workbook(sheets: Mapping[str, Sequence[Sequence[object]]]) -> bytes:
    """Takes the rows of each sheet, its headings first."""
    book, written = Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
        for place, column in enumerate(zip(*rows[:100], strict=True), 1):
            sheet.column_dimensions[get_column_letter(place)].width = min(
                40, 4 + max(len(str(each)) for each in column)
            )
        for row in rows:
            sheet.append([_text_cell(sheet, value) if isinstance(value, str) else value for value in row])
    book.save(written)
    return written.getvalue()


def _text_cell(sheet: Any, text: str) -> Cell:
    cell = WriteOnlyCell(sheet, as_xml_text(text))
    # Left to itself, openpyxl makes a formula of text that begins with "=".
    cell.data_type = "s"
    return cell


def headers(filename: str) -> dict[str, str]:
    disposition = content_disposition_header(True, filename) or ""
    return {"Content-Type": MEDIA_TYPES[filename.rpartition(".")[2]], "Content-Disposition": disposition}
