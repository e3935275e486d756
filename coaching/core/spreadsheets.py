"""Writing CSV that a spreadsheet opens as text, and never as formulas."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import datetime

from django.utils import timezone
from django.utils.http import content_disposition_header

# Also after a separator or line end, where a spreadsheet set up for another locale would begin a new cell.
FORMULA = re.compile(r"""(^|[;,\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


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


def headers(filename: str) -> dict[str, str]:
    disposition = content_disposition_header(True, filename) or ""
    return {"Content-Type": "text/csv; charset=utf-8", "Content-Disposition": disposition}
