"""A spreadsheet's cell as its program shows it."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import partial
from typing import Any

from coaching.core.text.notation import Format


def shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, list | str):
        return "".join(map(partial(_run_of, cell), [value] if isinstance(value, str) else value))
    if value is None or cell.font.strike:
        return ""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    return _formatted(value, (cell.number_format or "General").split(";")[0])


def _run_of(cell: Any, run: Any) -> str:
    """A stretch of a cell's text, which may have a font of its own."""
    font, name = (cell.font, cell.font.name) if isinstance(run, str) else (run.font, run.font.rFont)
    return Format(name or "", bool(font.strike), font.vertAlign == "superscript").applied_to(str(run))


def entered(cell: Any) -> str:
    """Returns a cell's text as `shown` does, but keeps the format of times and durations.

    Only the format tells 5:30 from 05:30 and 5:30 AM, and each from a duration.
    """
    value = cell.value
    if isinstance(value, datetime.timedelta):
        return _duration(value)
    if not isinstance(value, datetime.time):
        return shown(cell)
    pattern = re.sub(r'\[[^\]]*\]|"[^"]*"', "", cell.number_format or "").lower()
    if "h" not in pattern:
        return _duration(datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min)
    rest = f"{value:%M:%S}" if value.second or "s" in pattern else f"{value:%M}"
    if "am/pm" in pattern:
        return f"{value.hour % 12 or 12}:{rest} {'AM' if value.hour < 12 else 'PM'}"
    return f"{value.hour:0{2 if 'hh' in pattern else 1}}:{rest}"


def _duration(length: datetime.timedelta) -> str:
    seconds = length.total_seconds()
    return f"{seconds:.15g} seconds" if seconds % 60 else f"{seconds / 60:.15g} minutes"


def _formatted(value: float, pattern: str) -> str:
    """Applies the parts of a number format that change a figure's meaning: percent, decimals, zeros, currency, unit."""
    literal = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r'"\1"', pattern)
    literal = re.sub(r"\[[^\]]*\]|[_*].|\\", "", literal)
    digits = re.fullmatch(r'((?:"[^"]*"|[^#0"])*)([#0,]+)(?:\.([0#]+))?((?:"[^"]*"|[^#0?E"])*)', literal)
    if re.fullmatch(r"0+(?:[ -]0+)+", literal) and isinstance(value, int) and 0 <= value < 10 ** literal.count("0"):
        figures = iter(str(value).zfill(literal.count("0")))
        return re.sub("0", lambda _: next(figures), literal)
    if not digits or digits[2].endswith(",") or digits[4].startswith(","):
        return f"{value:.15g}"
    before, whole, decimals, after = (part.replace('"', "") for part in digits.groups(""))
    exact = Decimal(f"{abs(value):.15g}") * (100 if "%" in re.sub(r'"[^"]*"', "", literal) else 1)
    # A spreadsheet rounds halves up, where Python would round 12.5 to 12.
    with localcontext(rounding=ROUND_HALF_UP):
        figure, _, fraction = f"{exact:{',' if ',' in whole else ''}.{len(decimals)}f}".partition(".")
    figure = f"{figure.zfill(whole.count('0'))}.{fraction.rstrip('0').ljust(decimals.count('0'), '0')}".rstrip(".")
    return f"{'-' if value < 0 else ''}{before}{figure}{after}"
