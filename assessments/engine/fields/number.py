"""Numbers and whole numbers, compared as exact decimals."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from assessments.engine.base import Amount, Text
from assessments.engine.fields.base import FieldWithFeedback, Mark, right_or_wrong
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import own, say, say_count, speaking

PLURAL_UNITS: dict[str, Callable[[int, str], str]] = {
    "second": lambda size, number: say_count("{count} second", "{count} seconds", size, count=number),
    "minute": lambda size, number: say_count("{count} minute", "{count} minutes", size, count=number),
    "hour": lambda size, number: say_count("{count} hour", "{count} hours", size, count=number),
    "day": lambda size, number: say_count("{count} day", "{count} days", size, count=number),
    "business day": lambda size, number: say_count("{count} business day", "{count} business days", size, count=number),
    "week": lambda size, number: say_count("{count} week", "{count} weeks", size, count=number),
    "month": lambda size, number: say_count("{count} month", "{count} months", size, count=number),
    "year": lambda size, number: say_count("{count} year", "{count} years", size, count=number),
}
# Pint's names, which an older draft or a file may have, and which nobody would write.
SYMBOLS = {"degree_Celsius": "°C", "degC": "°C", "degree_Fahrenheit": "°F", "degF": "°F"}


def _json_number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


class NumberField(FieldWithFeedback):
    is_in_figures = True

    type: Literal["number", "integer"]
    expect: Amount | None = None
    tolerance: Annotated[Amount, Field(ge=0)] = Decimal(0)
    min: Amount | None = None
    max: Amount | None = None
    unit: Text | None = None
    require_unit: bool = False
    conversions: dict[Text, Text] = {}

    @model_validator(mode="after")
    def key_can_be_given(self) -> Self:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("`min` is above `max`")
        if self.expect is not None and not self.in_range(self.expect):
            raise ValueError("`expect` lies outside `min` and `max`")
        if self.expect is not None and self.type == "integer" and isinstance(_json_number(self.expect), float):
            raise ValueError("`expect` is not a whole number; use `type: number`")
        if (self.require_unit or self.conversions) and not self.unit:
            raise ValueError("`require_unit` and `conversions` need a `unit`")
        if strays := [answer for answer in self.feedback if not re.fullmatch(r"-?\d+(?:\.\d+)?", answer)]:
            raise ValueError(f"`feedback` names “{strays[0]}”, which should be a bare number like 45 or 0.8")
        return self

    def in_range(self, amount: Decimal) -> bool:
        return (self.min is None or amount >= self.min) and (self.max is None or amount <= self.max)

    def accepts(self, amount: Decimal) -> bool:
        return self.expect is not None and abs(amount - self.expect) <= self.tolerance

    def json_schema(self) -> dict[str, Any]:
        limits = {"minimum": self.min, "maximum": self.max}
        return {"type": self.type} | {name: _json_number(limit) for name, limit in limits.items() if limit is not None}

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        if not isinstance(reading.value, str):
            return earlier.in_doubt("missing")
        amount = Decimal(reading.value)
        if not self.in_range(amount):
            return earlier.in_doubt("out_of_range")
        if self.type == "integer" and amount != amount.to_integral_value():
            return earlier.in_doubt("not_whole")
        return right_or_wrong(self.accepts(amount), _json_number(amount), reading.quote)

    def key(self) -> list[str]:
        with speaking("en"):
            return self.key_in_words()

    def key_in_words(self) -> list[str]:
        if self.expect is None:
            return []
        return [self.with_unit(f"{self.expect:f}", f"± {self.tolerance:f}" if self.tolerance else "")]

    def with_unit(self, amount: str, tolerance: str = "") -> str:
        number = " ".join(filter(None, [amount, tolerance]))
        if self.unit not in PLURAL_UNITS:
            unit = own(self.unit or "")
            return f"{number} {SYMBOLS.get(unit, unit)}".strip()
        # A fraction takes the plural.
        size = abs(_json_number(Decimal(amount)))
        return PLURAL_UNITS[self.unit](size if isinstance(size, int) else 2, number)

    def was_given(self, answer: str, mark: Mark) -> bool:
        return isinstance(mark.answer, int | float) and Decimal(answer) == Decimal(str(mark.answer))

    def wanted(self) -> str:
        return say("{number} with its unit", number=say("a number")) if self.require_unit else say("a number")
