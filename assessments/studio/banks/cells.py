"""The type of a key, from how it is written in a cell."""

import re
from contextlib import suppress
from datetime import date, datetime

from babel.numbers import NumberFormatError, parse_decimal

from assessments.reading.lexicon import lexicon
from assessments.reading.typed import units
from assessments.studio.banks import building
from assessments.studio.banks.building import Field, Item, Skip
from assessments.studio.proposing.gaps import CURRENCY_SIGNS, dates, unit_in

TRUTHS = dict.fromkeys(["yes", "true", "wahr", "vrai", "verdadero", "ja", "oui", "sí"], "yes") | dict.fromkeys(
    ["no", "false", "falsch", "faux", "falso", "nein", "non"], "no"
)
KINDS = {
    "number": r"number|numeric(al)?|integer",
    "boolean": r"boolean|true.*false|yes.*no|t.?f",
    "term": r"term|short.*|text|fill.*",
    "list": r"list",
    "explanation": r"explanation|essay|open.*|long.*|free.*",
    "date": r"date",
    "choice": r"(multi.*|single.?)?choice|mcq?",
}
FIGURE = re.compile(
    r"(?P<sign>[$€£])? ?(?P<number>-?(?:0|[1-9]\d*)(?:[.,' ]\d+)*) ?(?P<unit>[$€£%]|°?[^\W\d]+(?: [^\W\d]+)?)?"
)
NUMERIC_DATE = re.compile(r"(\d{1,2})([./-])(\d{1,2})\2(\d{4})")
LONGEST_TERM = 6


def parts(cell: str, separators: str = r"[|\n]") -> list[str]:
    return list(filter(None, map(str.strip, re.split(separators, cell))))


def number_in(cell: str, language: str) -> str:
    """In the language's own way, or else in the only other way that it can be read: 2,5 is never 25."""
    bare = re.sub(r"[' ]", "", cell)
    for locale in (lexicon(language).locale, "en", "de"):
        try:
            return building.written(building.amount(str(parse_decimal(bare, locale, strict=True))))
        except NumberFormatError:
            continue
    return building.written(building.amount(bare))


def inferred(item: Item, row: dict[str, str], language: str) -> Field:
    key = row["key"]
    kind = next((kind for kind, pattern in KINDS.items() if re.fullmatch(pattern, row["type"], re.I)), "")
    if row["type"] and (not kind or kind == "choice"):
        raise Skip("it has no options" if kind else f"the type “{row['type']}” is none of {', '.join(KINDS)}")
    if not key:
        return {}
    if re.fullmatch(r"#[A-Z/0]+[!?]?", key):
        raise Skip(f"its answer is the spreadsheet error {key}")
    truth = TRUTHS.get(key.lower()) or (
        {"t": "yes", "y": "yes", "f": "no", "n": "no"}.get(key.lower())
        if kind or (key in "TF" and "?" not in item.ask)
        else None
    )
    if truth and kind in ("", "boolean"):
        item.ask = (
            item.ask if item.ask.endswith("?") or "true or false" in item.ask.lower() else f"True or false? {item.ask}"
        )
        return {"type": "boolean", "expect": truth}
    if kind in ("", "date") and (day := date_in(key, language)):
        return {"type": "date", "expect": day}
    if kind != "number" and re.fullmatch(r"[3-6]\d{4}", key) and re.search(r"^when\b|\bdate\b", item.ask, re.I):
        raise Skip(f"“{key}” seems to be a date that the spreadsheet saved as a number; write year-month-day")
    if kind in ("", "number") and (field := figure_in(key, row, language)):
        return field
    if kind in ("boolean", "date", "number"):
        raise Skip(f"its answer “{key}” is not a {kind}")
    if kind == "list":
        return {"type": "list", "expect": parts(key, r"[|;,\n]")}
    if not kind and re.fullmatch(r"[A-H]", key):
        raise Skip(f"its answer “{key}” seems to name an option, and it has no option columns; or set its Type to term")
    if not kind and re.fullmatch(r"\d\d?:\d\d(?::00)? ?(?:[ap]\.?m\.?)?|\d\d? ?[ap]\.?m\.?", key, re.I):
        raise Skip("a time of day can be written in too many ways to be marked; give it options")
    is_long = max(len(part.split()) for part in parts(key) or [key]) > LONGEST_TERM
    if not kind and not is_long and re.search(r"\d\s|\d-\d|[,;/(]| or | and ", key):
        item.notes.append(
            f"“{key}” is taken as one exact wording. Put | between other wordings, or set its Type to list."
        )
    return {"type": kind or ("explanation" if is_long else "term"), "expect": parts(key)}


def figure_in(key: str, row: dict[str, str], language: str) -> Field | None:
    if (match := FIGURE.fullmatch(key)) is None:
        return None
    after = match["unit"] or ""
    unit = CURRENCY_SIGNS.get(match["sign"] or after) or unit_in(after, language)[0]
    if not unit and len(after) > 1 and after.lower() not in ("am", "pm", "st", "nd", "rd", "th"):
        unit = after * bool(units.readings(after, lexicon(language)))
    unit = unit or "cent" * (after == "p")
    if (after and not unit) or re.search(r" (?!\d{3}\b)|\..*\.(?!\d{3}\b)", match["number"]):
        return None
    extras = {"unit": row["unit"] or unit, "tolerance": row["tolerance"] and number_in(row["tolerance"], language)}
    return {"type": "number", "expect": number_in(match["number"], language)} | {
        name: value for name, value in extras.items() if value
    }


def date_in(key: str, language: str) -> str | None:
    key = re.sub(r"[ T]00:00(?::00)?$", "", key)
    for pattern in ("%Y/%m/%d", "%Y.%m.%d", "%d %b %Y", "%d-%b-%Y", "%d-%b-%y", "%b %d, %Y", "%b %d %Y"):
        with suppress(ValueError):
            return datetime.strptime(key, pattern).date().isoformat()
    if match := NUMERIC_DATE.fullmatch(key):
        first, second = int(match[1]), int(match[3])
        if language == "en" and match[2] != "." and first != second and max(first, second) <= 12:
            raise Skip(f"“{key}” could be either of two dates; write year-month-day, or choose en-US or en-GB")
        is_month_first = second > 12 or (first <= 12 and language == "en-US" and match[2] != ".")
        try:
            return date(int(match[4]), *((first, second) if is_month_first else (second, first))).isoformat()
        except ValueError:
            raise Skip(f"“{key}” is not a date") from None
    whole = [gap for gap in dates(key) if (gap.start, gap.end) == (0, len(key)) and gap.field["type"] == "date"]
    return whole[0].field["expect"] if whole else None
