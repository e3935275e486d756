"""A calendar date."""

import datetime
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from assessments.engine.fields.base import BaseField, Mark, right_or_wrong
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text import lines
from coaching.core.text.lines import say


def _require_iso_date(value: object) -> object:
    """Refuses a date not written as year-month-day. Pydantic would take a bare number for seconds since 1970."""
    if isinstance(value, datetime.date) or re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        return value
    raise ValueError("write a date as year-month-day, like 2025-04-03")


Day = Annotated[datetime.date, BeforeValidator(_require_iso_date)]


class DateField(BaseField):
    title = "A date"
    example = "2030-12-31"
    is_in_figures = True

    type: Literal["date"]
    expect: Day | None = None
    min: Day | None = None
    max: Day | None = None

    @model_validator(mode="after")
    def key_can_be_given(self) -> Self:
        if self.expect and not self.in_range(self.expect):
            raise ValueError("`expect` lies outside `min` and `max`")
        return self

    def in_range(self, day: datetime.date) -> bool:
        return (self.min or day) <= day <= (self.max or day)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"}

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        if not isinstance(reading.value, str):
            return earlier.in_doubt("missing")
        day = datetime.date.fromisoformat(reading.value)
        if not self.in_range(day):
            return earlier.in_doubt("out_of_range")
        return right_or_wrong(day == self.expect, reading.value, reading.quote)

    def key(self) -> list[str]:
        return [self.expect.isoformat()] if self.expect else []

    def key_in_words(self) -> list[str]:
        return [lines.day(self.expect)] if self.expect else []

    def wanted(self) -> str:
        return say("a full date, with day, month and year")

    def near_miss(self) -> str | None:
        return (self.expect - datetime.timedelta(days=1)).isoformat() if self.expect else None
