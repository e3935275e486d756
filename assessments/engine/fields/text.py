"""The text field: the learner's own words, kept as they are. It has no key, so it serves only in intake and beats."""

from typing import Any, Literal

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import say


class TextField(BaseField):
    type: Literal["text"]
    # It takes what the learner puts in quotation marks.
    quoted: bool = False

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string"}

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        return Mark(answer=reading.quote, quote=reading.quote) if reading.value else earlier.in_doubt("missing")

    def key(self) -> list[str]:
        return []

    def wanted(self) -> str:
        return say("a few words")
