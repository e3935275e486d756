"""The type of a key, from how it is written in a cell."""

import re

from assessments.reading.message import Message
from assessments.reading.typed.registry import readers
from assessments.studio.banks import building, codes, placeholders
from assessments.studio.banks.building import Field, Item, Skip
from assessments.studio.banks.figures import figure_in
from assessments.studio.banks.sheet_conventions import NUMERIC_DATE, SheetConventions
from assessments.studio.banks.times import time_in

TRUTHS = dict.fromkeys(["yes", "true", "wahr", "vrai", "verdadero", "ja", "oui", "sí"], "yes") | dict.fromkeys(
    ["no", "false", "falsch", "faux", "falso", "nein", "non"], "no"
)
KINDS = {
    "number": r"number|numeric(al)?|integer",
    "boolean": r"boolean|true.*false|yes.*no|t.?f",
    "term": r"term|short.*|text|fill.*",
    "list": r"list",
    "explanation": r"explanation|essay|open.*|long.*|free.*",
    "choice": r"(multi.*|single.?)?choice|mcq?",
}
# A spreadsheet adds it to a date.
MIDNIGHT = re.compile(r"[ T]00:00(?::00)?$")
LONGEST_TERM = 6


def parts(cell: str, separators: str = r"[|\n]") -> list[str]:
    return list(filter(None, map(str.strip, re.split(separators, cell))))


def inferred(item: Item, row: dict[str, str], conventions: SheetConventions) -> Field:
    key, language = row["answer"], conventions.language
    kinds = KINDS | {name: name for name, reader in readers().items() if reader.values}
    kind = next((kind for kind, pattern in kinds.items() if re.fullmatch(pattern, row["type"], re.I)), "")
    if row["type"] and (not kind or kind == "choice"):
        raise Skip("it has no options" if kind else f"the type “{row['type']}” is none of {', '.join(kinds)}")
    if not key:
        return {}
    placeholders.check_key(item, key)
    is_bare = not (kind or row["unit"] or row["tolerance"].strip("0.,"))
    if is_bare and (field := codes.code_in(item, key)):
        return field
    truth = TRUTHS.get(key.lower()) or (
        {"t": "yes", "y": "yes", "f": "no", "n": "no"}.get(key.lower())
        if kind or (key in "TF" and "?" not in item.ask)
        else None
    )
    if truth and kind in ("", "boolean"):
        if not item.ask.endswith(("?", "؟")) and "true or false" not in item.ask.lower():
            building.ask_true_or_false(item)
        return {"type": "boolean", "expect": truth}
    if kind in ("", "time") and (field := time_in(item, key, conventions, is_declared=bool(kind))):
        return field
    if field := _value_in(key, kind, language if kind in ("term", "list") else _language_of_date(key, conventions)):
        return field
    if kind != "number" and re.fullmatch(r"[3-6]\d{4}", key) and re.search(r"^when\b|\bdate\b", item.ask, re.I):
        raise Skip(f"“{key}” seems to be a date that the spreadsheet saved as a number; write year-month-day")
    if kind in ("", "number") and (field := figure_in(item, row, conventions)):
        return codes.with_its_zero(item, key, field) if is_bare else field
    if not kind and row["tolerance"].strip("0.,"):
        raise Skip(f"it has a tolerance, and its answer “{key}” is not a number")
    if kind not in ("", "term", "list", "explanation"):
        raise Skip(f"its answer “{key}” is not a {kind}")
    if kind == "list":
        return {"type": "list", "expect": parts(key, r"[|;,\n]")}
    if not kind and re.fullmatch(r"[A-H]", key):
        raise Skip(f"its answer “{key}” seems to name an option, and it has no option columns; or set its Type to term")
    is_long = max(len(part.split()) for part in parts(key) or [key]) > LONGEST_TERM
    if not kind and not is_long and re.search(r"\d\s|\d-\d|[,;/(]| or | and ", key):
        item.notes.append(
            f"“{key}” is taken as one exact wording. Put | between other wordings, or set its Type to list."
        )
    return {"type": kind or ("explanation" if is_long else "term"), "expect": parts(key)}


def _value_in(key: str, kind: str, language: str) -> Field | None:
    """A date or the like that fills the cell, read as a learner's answer would be. `kind` is the Type column's.

    Times are left to `time_in`, since their figures alone don't tell them from a ratio or a duration.
    """
    cell = Message.of(MIDNIGHT.sub("", key), language)
    for name, reader in readers().items():
        for found in reader.values(cell) if reader.values and name != "time" and kind in ("", name) else ():
            if found.span == (0, len(cell.text)) and found.doubt != "imprecise":
                if found.doubt:
                    raise Skip(f"“{key}” is not a {name}")
                return {"type": name, "expect": found.value}
    return None


def _language_of_date(key: str, conventions: SheetConventions) -> str:
    """The language whose order of day and month a date has: that of the sheet's other dates, or else the chosen one."""
    match = NUMERIC_DATE.match(key)
    if not match or int(match[1]) == int(match[3]) or max(int(match[1]), int(match[3])) > 12:
        return conventions.language
    if len(conventions.proven_orders) == 1:
        return min(conventions.proven_orders)
    # Plain `en` doesn't say whose English the file is in.
    if conventions.language == "en" or conventions.proven_orders:
        raise Skip(f"“{key}” could be either of two dates; write year-month-day, or choose en-US or en-GB")
    return conventions.language
