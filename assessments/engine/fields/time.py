"""A time of day, to the minute. Its standard form is the 24-hour clock's, which sorts as text."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from assessments.engine.fields.base import BaseField, Mark, right_or_wrong
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import language, say

STANDARD = r"^([01][0-9]|2[0-3]):[0-5][0-9]$"
DAY = 24 * 60


def standard(minutes: int) -> str:
    return f"{minutes % DAY // 60:02}:{minutes % 60:02}"


def _require_24_hour_time(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(STANDARD, value):
        return value
    raise ValueError("write a time on the 24-hour clock, from 00:00 to 23:59, like 08:00 or 17:30")


def _with_am_pm(time: str) -> str:
    """Adds am or pm to a time from 10:00 to 12:59, where nothing else shows that it is on the 24-hour clock."""
    return time + {"10": " am", "11": " am", "12": " pm"}.get(time[:2], "")


Clock = Annotated[str, BeforeValidator(_require_24_hour_time)]


class TimeField(BaseField):
    title = "A time of day"
    example = "17:30"
    is_in_figures = True

    type: Literal["time"]
    expect: Clock | None = None
    min: Clock | None = None
    max: Clock | None = None

    @model_validator(mode="after")
    def key_can_be_given(self) -> Self:
        if self.expect and not self.in_range(self.expect):
            raise ValueError("`expect` lies outside `min` and `max`")
        return self

    def in_range(self, time: str) -> bool:
        """Whether a time lies within `min` and `max`. A `min` later than the `max` runs through midnight."""
        first, last = self.min or "00:00", self.max or "23:59"
        return first <= time <= last if first <= last else not last < time < first

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": STANDARD}

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        if not isinstance(reading.value, str):
            return earlier.in_doubt("missing")
        if not self.in_range(reading.value):
            return earlier.in_doubt("out_of_range")
        return right_or_wrong(reading.value == self.expect, reading.value, reading.quote)

    def key(self) -> list[str]:
        return [_with_am_pm(self.expect)] if self.expect else []

    def key_in_words(self) -> list[str]:
        return [self.expect] if self.expect and language() != "en" else self.key()

    def wanted(self) -> str:
        return say("the full time, with am or pm")

    def near_miss(self) -> str | None:
        if not self.expect:
            return None
        minutes = int(self.expect[:2]) * 60 + int(self.expect[3:])
        near = (standard(minutes + step) for step in (-30, 30, -1, 1))
        return next((_with_am_pm(time) for time in near if self.in_range(time)), None)
