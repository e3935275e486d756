"""The number of days that a period's dates imply. It is a guess, so the summary shows where it came from."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.fields.number import NumberField
from assessments.engine.observations import BY_MEANING, Reading

Fields = Mapping[str, BaseField]

WORKING_WEEK = 5


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    quote: str = ""

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def working_days(self) -> int:
        weeks, days = divmod(self.days, 7)
        return weeks * WORKING_WEEK + sum((self.first.weekday() + day) % 7 < WORKING_WEEK for day in range(days))


def length_given(fields: Fields, period: Period) -> dict[str, Reading]:
    """Nothing where a weekend leaves it open which days count."""
    name = _length_field(fields)
    is_plain = period.days == 1 or 0 < period.days == period.working_days
    return {name: _guess(period.days, period.quote)} if name and is_plain else {}


def length_kept(fields: Fields, held: Mapping[str, Mark], readings: Mapping[str, Reading]) -> dict[str, Reading]:
    """Keeps a number of days in step with new dates, if it agreed with the old ones."""
    name, ends = _length_field(fields), [name for name, field in fields.items() if field.type == "date"]
    moved = {end: readings[end] for end in ends if end in readings and readings[end].value}
    if not (name and moved and len(ends) == 2 and {name, *ends} <= held.keys()):
        return {}
    first, last = (date.fromisoformat(str(held[end].answer)) for end in ends)
    old = Period(first, last)
    first, last = (date.fromisoformat(str(moved[end].value if end in moved else held[end].answer)) for end in ends)
    new = Period(first, last)
    counts = {
        now for was, now in ((old.days, new.days), (old.working_days, new.working_days)) if was == held[name].answer
    }
    if not counts or counts == {held[name].answer} or new.days < 1:
        return {}
    quote = next(iter(moved.values())).quote
    return {name: _guess(counts.pop(), quote) if len(counts) == 1 else Reading(doubt="disagrees")}


def _length_field(fields: Fields) -> str | None:
    names = [
        name
        for name, field in fields.items()
        if isinstance(field, NumberField) and field.unit in ("day", "days", "business day")
    ]
    return names[0] if len(names) == 1 else None


def _guess(days: int, quote: str) -> Reading:
    return Reading(value=str(days), quote=quote, reader=BY_MEANING)
