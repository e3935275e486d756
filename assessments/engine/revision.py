"""What one message did to an intake's values, and how the learner is told of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from assessments.engine import intent
from assessments.engine.capture import capture
from assessments.engine.events import Observed, Progress
from assessments.engine.fields.base import BaseField
from assessments.engine.fields.date import DateField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.time import TimeField
from assessments.engine.observations import Reading
from assessments.engine.wording import PROBLEMS
from coaching.core.text.lines import line, say

# For a value below `min`, and for one above `max`.
NUMBER_LIMITS = (line("The minimum for “{label}” is {limit}."), line("The maximum for “{label}” is {limit}."))
DATE_LIMITS = (line("The earliest date for “{label}” is {limit}."), line("The latest date for “{label}” is {limit}."))

TIME_LIMITS = line("The possible times for “{label}” are {limit}.")


@dataclass(frozen=True)
class Revision:
    fields: Mapping[str, BaseField]
    before: Progress
    after: Progress
    # The fields that the learner wants changed without saying to what.
    disputed: tuple[str, ...]
    # By field, why its new value was not taken.
    refusals: dict[str, str]

    @classmethod
    def of(cls, fields: Mapping[str, BaseField], before: Progress, after: Progress, message: Observed) -> "Revision":
        readings = {name: each for name in fields if (each := message.observations.readings.get(name))}
        refusals = {name: _refusal(name, fields[name], each, message.text) for name, each in readings.items()}
        disputed = tuple(name for name, each in readings.items() if each.doubt == "disagrees")
        return cls(fields, before, after, disputed, {name: why for name, why in refusals.items() if why})

    @property
    def follows_summary(self) -> bool:
        return "" in self.before.asked

    @property
    def changed(self) -> list[str]:
        old, new = intent.values(self.before), intent.values(self.after)
        return [name for name in self.fields if old.get(name) != new.get(name)]

    @property
    def wants_nothing(self) -> bool:
        """Whether the message neither changed a value nor tried to."""
        is_newly_unclear = self.after.ambiguities != self.before.ambiguities
        return not (self.changed or self.disputed or self.refusals or is_newly_unclear)

    def to_ask_again(self, due: str | None) -> str | None:
        """A field to go back to, which takes none of the intake's questions. `due` would be asked about otherwise."""
        asked = self.before.asked[-1] if self.before.asked else None
        if self.disputed:
            return self.disputed[0]
        if asked in self.refusals:
            return asked
        was_put_off = due == asked and any(name in self.before.marks for name in self.changed)
        return due if was_put_off or due in self.before.marks else None

    def notice(self) -> str:
        """Once there has been a summary, no reply leaves it open whether a value has changed."""
        changes = [said for name in self.changed if (said := self._change_to(name))]
        standing = [
            say("“{label}” is still {value}.", label=self._title(name), value=self._value(name, self.after))
            for name in self.disputed
            if name in self.after.marks
        ]
        if self.follows_summary and not self.disputed and (changes or not self.changed):
            standing.append(say("Everything else stays as it was.") if changes else say("Nothing has changed."))
        return " ".join([*changes, *self.refusals.values(), *standing])

    def _change_to(self, name: str) -> str:
        title, old, new = self._title(name), self._value(name, self.before), self._value(name, self.after)
        if old and new:
            return say("I've changed “{label}” from {old} to {new}.", label=title, old=old, new=new)
        if old and name not in intent.open_ambiguities(self.after):
            return say("“{label}” is no longer {value}.", label=title, value=old)
        return say("“{label}” is now {value}.", label=title, value=new) if new and self.follows_summary else ""

    def _title(self, name: str) -> str:
        return intent.title(name, self.fields[name])

    def _value(self, name: str, progress: Progress) -> str:
        return intent.said_back(self.fields[name], progress.marks[name].answer) if name in progress.marks else ""


def _refusal(name: str, field: BaseField, reading: Reading, text: str) -> str:
    """Why a value that was read can't be taken, if it can't."""
    doubt = capture(field, reading, text).doubt
    if not isinstance(reading.value, str) or reading.doubt or doubt not in ("out_of_range", "not_whole"):
        return ""
    why = _limit_passed(name, field, reading.value) if doubt == "out_of_range" else say(PROBLEMS["not_whole"][0])
    # A converted amount comes with many decimal places.
    value = f"{round(float(reading.value), 3):.12g}" if isinstance(field, NumberField) else reading.value
    return say("I can't take {value}.", value=intent.said_back(field, value)) + f" {why}"


def _limit_passed(name: str, field: BaseField, value: str) -> str:
    """A gathered field has no key, so its limits give nothing away."""
    if isinstance(field, NumberField):
        is_above = field.max is not None and Decimal(value) > field.max
        words, limit = NUMBER_LIMITS[is_above], f"{field.max if is_above else field.min:f}"
    elif isinstance(field, DateField):
        is_above = field.max is not None and date.fromisoformat(value) > field.max
        words, limit = DATE_LIMITS[is_above], str(field.max if is_above else field.min)
    elif isinstance(field, TimeField):
        # A time's limits may run through midnight, so both are named.
        words, limit = TIME_LIMITS, f"{field.min or '00:00'}–{field.max or '23:59'}"
    else:
        return ""
    return say(words, label=intent.title(name, field), limit=intent.said_back(field, limit))
