"""Times, dates and numbers as a trainer types them, read by the readers that mark learners' answers."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import TypeVar

from assessments.engine.fields.number import NumberField
from assessments.engine.fields.time import STANDARD
from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import locale_of
from assessments.reading.message import Message
from assessments.reading.typed import clock, date, units
from assessments.reading.typed.numerals import numerals
from assessments.reading.typed.quantities import Scale
from assessments.reading.typed.stance import Mention
from assessments.studio import unit_names
from coaching.core.errors import Invalid

Found = TypeVar("Found", bound=Mention[str] | Mention[Decimal])
# The `value` in the format's own way of writing it, and the `unit` if the text brought one.
Read = dict[str, str]

A_TIME = "Write one time of day, like 8:30 am or 20:30."
A_DATE = "Write one full date, like 3 April 2030."
A_NUMBER = "Write one number, like 45 or 2.5."
A_PERCENTAGE = "Write a percentage from 0 to 100, like 80%."


def read(kind: str, text: str, language: str, unit: str = "") -> Read:
    """Refuses, with advice, a text that is anything more or less than one clear value."""
    try:
        return READERS[kind](Message.of(text.strip(), language if locale_of(language) else "en"), unit.strip())
    except Invalid:
        # The editor and its examples are in English, whatever the assessment is in.
        with suppress(Invalid):
            return READERS[kind](Message.of(text.strip(), "en"), unit.strip())
        raise


def _unclear(advice: str) -> Invalid:
    return Invalid("unclear_value", advice)


def _rest(message: Message, found: Found) -> str:
    return f"{message.cased[: found.start]} {message.cased[found.end :]}".strip(" .")


def _only(message: Message, found: Sequence[Found], advice: str) -> Found:
    if len(found) != 1 or _rest(message, found[0]):
        raise _unclear(advice)
    return found[0]


def _time(message: Message, unit: str) -> Read:
    found = _only(message, clock.times(message, bare=True), A_TIME)
    time = found.value.removesuffix(clock.EITHER)
    # The format's own way of writing it is never in doubt.
    if re.fullmatch(STANDARD, message.text) or not (found.doubt or time != found.value):
        return {"value": time}
    if time != found.value:
        shown = f"{int(time[:2]) % 12 or 12}{time[2:]}"
        raise _unclear(f"Is that {shown} am or {shown} pm? Add which.")
    raise _unclear(A_TIME)


def _date(message: Message, unit: str) -> Read:
    found = _only(message, date.READER.values(message) if date.READER.values else [], A_DATE)
    if found.doubt == "day_or_month":
        raise _unclear("Which is the day, and which the month? Write the month's name, like 3 April 2030.")
    if found.doubt:
        raise _unclear("There is no such day. Check the date." if found.doubt == "out_of_range" else A_DATE)
    return {"value": found.value}


def _number(message: Message, unit: str) -> Read:
    if unit:
        return {"value": _written(_amount_in(message, unit))}
    found = numerals(message)
    if len(found) != 1 or found[0].doubt:
        raise _unclear(A_NUMBER)
    signs = "".join(sign for sign in message.cased[found[0].start : found[0].end] if sign in "$€£¥₹")
    if not (words := _rest(message, found[0]) or signs):
        return {"value": _written(found[0].value)}
    listed = unit_names.listed_as(words, message.lexicon.code)
    is_a_count = found[0].start == 0 and all(
        each.isalpha() and message.lexicon.is_content(each) for each in words.split()
    )
    if not (listed or is_a_count or units.readings(words, message.lexicon)):
        raise _unclear(A_NUMBER)
    return {"value": _written(found[0].value), "unit": listed or words}


def _amount_in(message: Message, unit: str) -> Decimal:
    scale = Scale(NumberField(type="number", unit=unit), QuestionContext("", message.lexicon.code))
    found = scale.quantities(message)
    if len(found) == 1 and found[0].fit == "foreign":
        raise _unclear(f"This is in {unit_names.name_of(unit, message.lexicon.code)}. Write just the number.")
    if (only := _only(message, found, A_NUMBER)).doubt:
        raise _unclear(A_NUMBER)
    return only.value


def _difference(message: Message, unit: str) -> Read:
    """It is never converted: a difference of 2 °F is not -16.7 °C, and 5% of an answer is not 5."""
    found = _number(message, "")
    if "unit" in found and not (
        unit and units.declared(found["unit"], message.lexicon) == units.declared(unit, message.lexicon)
    ):
        raise _unclear("Write just the number, in the same unit as the right answer.")
    return {"value": found["value"]}


def _share(message: Message, unit: str) -> Read:
    with suppress(Invalid):
        amount = _amount_in(message, "percent")
        is_bare = not any(each.isalpha() or each in "%/" for each in message.text)
        # Nobody means half of one per cent by a pass mark of 0.5.
        share = amount if is_bare and amount < 1 else amount / 100
        if 0 <= share <= 1:
            return {"value": _written(share)}
    raise _unclear(A_PERCENTAGE)


def _written(amount: Decimal) -> str:
    return f"{amount.normalize():f}"


READERS: dict[str, Callable[[Message, str], Read]] = {
    "time": _time,
    "date": _date,
    "number": _number,
    "difference": _difference,
    "share": _share,
}
