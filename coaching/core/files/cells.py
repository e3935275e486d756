"""A spreadsheet's cell as its program shows it."""

import datetime
import re
from functools import partial
from typing import Any

from coaching.core.files.number_formats import displayed, formatted, shows_nothing
from coaching.core.text.notation import Format

# In any language of the program: #N/A, #NV, #DIV/0!, #¡REF!, #NOM?, and LibreOffice's Err:502.
ERROR = re.compile(r"#(?:N/?[ADVB]|[¡¿]?[\w/]+[!?]|GETTING_DATA|#{2,})|Err:\d{3}")
WHITE = (("rgb", "FFFFFF", 0), ("theme", 0, 0), ("indexed", 1, 0), ("indexed", 9, 0))


def shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, list | str):
        return "".join(map(partial(_run_of, cell), [value] if isinstance(value, str) else value))
    if value is None or cell.font.strike:
        return ""
    if isinstance(value, datetime.datetime | datetime.time):
        return _moment(value, _codes_of(cell))
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    return displayed(value, cell.number_format)


def entered(cell: Any) -> str:
    """Returns a cell's text as `shown` does, but in a form that can't be mistaken for another value.

    A duration gets its unit, since only the format tells it from a time. "2.5m" and "(40)" are written out.
    """
    value, text = cell.value, shown(cell)
    if text and isinstance(value, int | float) and not isinstance(value, bool):
        return formatted(value, cell.number_format)
    if text and isinstance(value, datetime.timedelta):
        return _duration(value)
    if text and isinstance(value, datetime.time) and "h" not in _codes_of(cell):
        return _duration(datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min)
    return text


def is_on_the_clock(cell: Any) -> bool:
    return isinstance(cell.value, datetime.datetime | datetime.time) and "h" in _codes_of(cell)


def is_blanked(cell: Any) -> bool:
    """Whether the cell's number format shows nothing of its value."""
    value = str(cell.value) if isinstance(cell.value, list | bool) else cell.value
    return isinstance(value, str | int | float) and shows_nothing(value, cell.number_format)


def is_camouflaged(cell: Any, is_painted: bool) -> bool:
    """Whether the text has its background's colour. On a sheet that `is_painted`, only the cell's own fill is sure."""
    if isinstance(cell.value, list) or (ink := _colour(cell.font.color)) is None:
        return False
    pattern = getattr(cell.fill, "patternType", "gradient")
    if pattern == "solid":
        ground = _colour(cell.fill.fgColor)
        return ink == ground or (ink in WHITE and ground in WHITE)
    return pattern is None and ink in WHITE and not is_painted


def fill_of(cell: Any) -> str:
    """Tells one background from another. White is none."""
    colour = _colour(cell.fill.fgColor) if getattr(cell.fill, "patternType", None) == "solid" else None
    return "" if colour is None or colour in WHITE else str(colour)


def _colour(colour: Any) -> tuple[str, str | int, float] | None:
    if colour is None or colour.type == "auto":
        return None
    return colour.type, colour.rgb[-6:].upper() if colour.type == "rgb" else colour.value, colour.tint


def _run_of(cell: Any, run: Any) -> str:
    """A stretch of a cell's text, which may have a font of its own."""
    font, name = (cell.font, cell.font.name) if isinstance(run, str) else (run.font, run.font.rFont)
    return Format(name or "", bool(font.strike), font.vertAlign == "superscript").applied_to(str(run))


def _codes_of(cell: Any) -> str:
    """The cell's format, without its words and colours."""
    return re.sub(r'\[[^\]]*\]|"[^"]*"|\\.', "", cell.number_format or "").lower()


def _moment(value: datetime.datetime | datetime.time, codes: str) -> str:
    """A whole date is written year first. Parts that the format doesn't show were never meant, and are left out."""
    if isinstance(value, datetime.time):
        return _clock(value, codes)
    if "h" in codes and not re.search("[dy]", codes):
        return _clock(value.time(), codes)
    parts = {"ddd": f"{value:%A}", r"(?<!d)dd?(?!d)": str(value.day), "m": f"{value:%B}", "y": str(value.year)}
    present = [part for code, part in parts.items() if re.search(code, codes)]
    if present and not re.search("[hs]", codes) and not {str(value.day), str(value.year)} <= set(present):
        return " ".join(present)
    return value.isoformat(" ", "minutes").removesuffix(" 00:00")


def _clock(value: datetime.time, codes: str) -> str:
    # A time is stored as a fraction of a day, which may fall just short of its second.
    value = (datetime.datetime.combine(datetime.date.min, value) + datetime.timedelta(seconds=0.5)).time()
    rest = f"{value:%M:%S}" if value.second or "s" in codes else f"{value:%M}"
    if "am/pm" in codes or "a/p" in codes:
        return f"{value.hour % 12 or 12}:{rest} {'AM' if value.hour < 12 else 'PM'}"
    if "h" not in codes and "s" in codes and not value.hour:
        return rest
    return f"{value.hour:0{2 if 'hh' in codes else 1}}:{rest}"


def _duration(length: datetime.timedelta) -> str:
    seconds = length.total_seconds()
    return f"{seconds:.15g} seconds" if seconds % 60 else f"{seconds / 60:.15g} minutes"
