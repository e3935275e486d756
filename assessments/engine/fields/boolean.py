"""The boolean field: yes or no."""

from typing import Any, Literal

from assessments.engine.fields.base import BaseField, Mark, right_or_wrong
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import say


class BooleanField(BaseField):
    type: Literal["boolean"]
    expect: bool | None = None

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        if not isinstance(reading.value, bool):
            return earlier.in_doubt("missing")
        return right_or_wrong(reading.value == self.expect, reading.value, reading.quote)

    def key(self) -> list[str]:
        return [] if self.expect is None else ["yes" if self.expect else "no"]

    def key_in_words(self) -> list[str]:
        return [say("yes") if self.expect else say("no") for _ in self.key()]

    def to_tap(self, mark: Mark) -> tuple[str, ...]:
        return say("yes").capitalize(), say("no").capitalize()

    def wanted(self) -> str:
        return say("a yes or a no")
