"""The term field: a name or short phrase."""

from typing import Any, Literal

from assessments.engine.base import Wordings
from assessments.engine.fields.base import BaseField, Mark, is_off_topic, right_or_wrong
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from assessments.lines import own, say


class TermField(BaseField):
    type: Literal["term"]
    expect: Wordings | None = None
    exact: bool = False
    match_case: bool = False

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string"}

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        if not isinstance(reading.value, str):
            return earlier.in_doubt("missing")
        right = reading.value in (self.expect or ())
        if not right and is_off_topic(reading, thresholds):
            return earlier.in_doubt("off_topic")
        return right_or_wrong(right, reading.value, reading.quote)

    def key(self) -> list[str]:
        return [" / ".join(self.expect)] if self.expect else []

    def key_in_words(self) -> list[str]:
        told = [own(each) for each in self.expect or () if own(each) != each]
        return [" / ".join(dict.fromkeys(told))] if told else self.key()

    def wanted(self) -> str:
        return say("your answer in a few exact words")
