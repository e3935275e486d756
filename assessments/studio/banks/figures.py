"""A number in a spreadsheet's cell, with its unit and tolerance. It is found by the reader that marks answers."""

import re
from decimal import Decimal

from babel.numbers import get_decimal_symbol

from assessments.reading.lexicon import lexicon
from assessments.reading.message import Message
from assessments.reading.typed import numerals, units
from assessments.studio.banks import building
from assessments.studio.banks.building import Field, Item, Skip
from assessments.studio.banks.sheet_conventions import EITHER_MARK, SheetConventions
from assessments.studio.proposing.gaps import CURRENCY_SIGNS, unit_in

PLUS_OR_MINUS = re.compile(r"\(?(?:±|\+/?-) ?([\d.,]+(?: ?%$)?)\)?")
DIGITS = re.compile(r"(?<![\w.,])(?<![eE][+-])(?:\d{1,3}(?:[ ']\d{3})+|\d*)(?:[.,]\d+)*(?<=\d)")
UNIT = re.compile(r"[$€£%]|°? ?[^\W\d]+[23²³]?(?:[ /][^\W\d]+[23²³]?)?")
ROUGHLY = r"about|around|approx\.?|approximately|roughly|exactly|every|after|for|min\.?|max\.|~"
# Other letters more often make a name, such as 5G or 3D.
ONE_LETTER_UNITS = {"g": "g", "m": "m", "l": "liter", "L": "liter", "V": "V", "W": "W", "C": "degC", "F": "degF"}
NO_UNITS = ("am", "pm", "st", "nd", "rd", "th")


def number_in(cell: str, conventions: SheetConventions) -> str:
    """Parses a number with the sheet's decimal mark, or else in the only other way that it can be: 2,5 is never 25."""
    cell = Message.of(cell, "en").text.strip()
    sign, digits = ("-", cell[1:]) if cell.startswith("-") else ("", cell)
    if EITHER_MARK.fullmatch(digits) and len(conventions.proven_marks) > 1:
        raise Skip(f"“{cell}” could be either of two numbers, since the file has both decimal points and commas")
    for point in (conventions.mark, ".", ",") if re.search(r"\d", digits) else ():
        if (value := numerals.decimal(digits, point)) is not None:
            return building.written(building.amount(f"{sign}{value}"))
    return building.written(building.amount(cell))


def figure_in(item: Item, row: dict[str, str], conventions: SheetConventions) -> Field | None:
    """A number field, if the answer is one number with no more than a limit's words before it and a unit after."""
    key = Message.of(row["answer"], conventions.language).cased.strip(" ").removesuffix(".")
    allowed = row["tolerance"] or next(iter(PLUS_OR_MINUS.findall(key)), "")
    if (found := _one_number(PLUS_OR_MINUS.sub("", key).strip(), conventions)) is None:
        return None
    before, value, after = found
    limits = "|".join(lexicon(conventions.language).sources[name] for name in ("at_most", "at_least", "above", "below"))
    lead = re.fullmatch(
        rf"(?:(?P<words>(?i:{limits}|{ROUGHLY})|[<>≤≥]=?)(?: of)? ?)?\+?(?P<sign>[$€£]|[A-Z]{{3}})?", before
    )
    if lead and lead["sign"] and after == "m":
        value, after = value * 10**6, ""
    if lead is None or (lead["sign"] and after) or re.fullmatch(r"\d+[kK]", key):
        return None
    unit = _unit_named(lead["sign"] or after, conventions.language)
    if (lead["sign"] or after) and not unit:
        return None
    known = lexicon(conventions.language)
    if (
        unit
        and row["unit"]
        and not {units.declared(unit, known), *units.readings(after, known)} & {units.declared(row["unit"], known)}
    ):
        raise Skip(f"its answer “{row['answer']}” is not in its unit “{row['unit']}”")
    if lead["words"]:
        item.notes.append(f"“{row['answer']}” is taken as the number {building.written(value)}.")
    elif not conventions.proven_marks and any(map(EITHER_MARK.fullmatch, DIGITS.findall(key))):
        item.notes.append(f"“{row['answer']}” is read as {building.written(value)}, as the language writes numbers.")
    extras = {"unit": row["unit"] or unit, "tolerance": _tolerance(allowed, value, row["unit"] or unit, conventions)}
    return {"type": "number", "expect": building.written(value)} | {name: each for name, each in extras.items() if each}


def _one_number(text: str, conventions: SheetConventions) -> tuple[str, Decimal, str] | None:
    """The words before the text's only number, its value, and the words after. A code such as 051 is no number."""
    if re.search(r"(?<![\d.,' ])(?<![eE][+-])0\d|^0\d", text) or (
        not re.search(r"\d", text) and text.lower() in lexicon(conventions.language).words["ordinals"]
    ):
        return None
    point = get_decimal_symbol(lexicon(conventions.language).locale)
    try:
        plain = DIGITS.sub(lambda digits: number_in(digits[0], conventions).replace(".", point), text)
    except Skip:
        if EITHER_MARK.search(text) and len(conventions.proven_marks) > 1:
            raise
        return None
    message = Message.of(plain, conventions.language)
    match numerals.numerals(message):
        case [only] if only.doubt is None:
            before, after = message.cased[: only.start].strip(), message.cased[only.end :].strip(" -")
            sign = re.search("[$€£]", message.cased[only.start : only.end])
            is_a_name = message.text[only.start].isalpha() and after.istitle()
            return None if is_a_name else (before + (sign[0] if sign else ""), only.value, after)
    return None


def _unit_named(words: str, language: str) -> str:
    if not UNIT.fullmatch(words) or words.lower() in NO_UNITS:
        return ""
    if words in CURRENCY_SIGNS or words == "p":
        return CURRENCY_SIGNS.get(words, "cent")
    known = units.readings(words, lexicon(language))
    if " " in words and not known:
        return ""
    if len(words) == 1 and words.isalpha():
        return ONE_LETTER_UNITS.get(words, "")
    if "/" not in words and (unit := unit_in(words, language)[0]):
        return unit
    return words if len(words) > 1 and known else ""


def _tolerance(cell: str, value: Decimal, unit: str, conventions: SheetConventions) -> str:
    bare = re.sub(r"^(?:±|\+/?-) ?", "", Message.of(cell, "en").text)
    if not bare:
        return ""
    allowed = abs(Decimal(number_in(bare.removesuffix("%").strip(), conventions)))
    is_relative = bare.endswith("%") and unit not in ("percent", "%")
    return building.written(allowed * abs(value) / 100 if is_relative else allowed) if allowed else ""
