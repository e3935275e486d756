"""A chart's number as its format shows it."""

import math
import re
from types import SimpleNamespace

from openpyxl.styles import Font
from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from coaching.core.files.cells import shown

GENERAL = "General"
PLAIN_FONT = Font()


def formatted(stored: str, pattern: str, *, counts_from_1904: bool = False) -> str:
    """Anything but a number stays as it is."""
    try:
        number = float(stored)
        value = int(number) if number.is_integer() else number
        if not is_date_format(pattern):
            return _as_in_a_cell(value, pattern)
        moment = from_excel(value, MAC_EPOCH if counts_from_1904 else WINDOWS_EPOCH, is_timedelta_format(pattern))
        return _as_in_a_cell(moment, pattern)
    except (ValueError, ArithmeticError):
        return stored


def number_in(stored: str) -> float:
    """A gap counts as nothing."""
    try:
        return number if math.isfinite(number := float(stored)) else 0
    except ValueError:
        return 0


def with_more_decimals(pattern: str) -> str:
    """An axis that is marked in whole numbers does not round the bars that end between its marks."""
    return re.sub(r'("[^"]*"|\[[^\]]*\]|[\\_*].)|[#0,]*0(\.[0#]+)?', _widened, pattern)


def _widened(part: re.Match[str]) -> str:
    return part[1] or f"{part[0]}{'' if part[2] else '.'}##"


def _as_in_a_cell(value: object, pattern: str) -> str:
    return shown(SimpleNamespace(value=value, number_format=pattern, font=PLAIN_FONT))
