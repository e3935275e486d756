"""A spreadsheet's cell as its program shows it."""

import datetime
import re
from typing import Any


def shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    return _formatted(value, (cell.number_format or "General").split(";")[0])


def _formatted(value: float, pattern: str) -> str:
    """Percentages, decimals, leading zeros, currencies and units, which are what change a figure's meaning."""
    literal = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r'"\1"', pattern)
    literal = re.sub(r"\[[^\]]*\]|[_*].|\\", "", literal)
    digits = re.fullmatch(r'((?:"[^"]*"|[^#0"])*)([#0,]+)(?:\.([0#]+))?((?:"[^"]*"|[^#0?E"])*)', literal)
    if not digits or digits[2].endswith(","):
        return f"{value:.15g}"
    before, whole, decimals, after = (part.replace('"', "") for part in digits.groups(""))
    value *= 100 if "%" in re.sub(r'"[^"]*"', "", literal) else 1
    figure = f"{abs(value):{',' if ',' in whole else ''}.{len(decimals)}f}".zfill(whole.count("0"))
    return f"{'-' if value < 0 else ''}{before}{figure}{after}"
