"""An answer in the learner's own words, marked by the key points that it makes."""

from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from assessments.engine.base import Wordings, as_list
from assessments.engine.fields.base import BaseField, Mark, is_off_topic
from assessments.engine.observations import Doubt, Reading
from assessments.engine.thresholds import Thresholds


class ExplanationField(BaseField):
    type: Literal["explanation"]
    expect: Annotated[tuple[Wordings, ...], BeforeValidator(as_list), Field(max_length=20)] = ()
    need: Annotated[int, Field(ge=1)] | None = None

    @model_validator(mode="after")
    def need_can_be_met(self) -> Self:
        if self.need and self.need > len(self.expect):
            raise ValueError("`need` is more than the number of key points")
        if len(set(self.key())) < len(self.expect):
            raise ValueError("two key points are the same")
        return self

    def json_schema(self) -> dict[str, Any]:
        made = {"point": {"type": "string", "enum": self.key()}, "quote": {"type": "string"}}
        item = {"type": "object", "properties": made, "required": list(made), "additionalProperties": False}
        return {"type": "array", "items": item}

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        seen = dict(zip(self.key(), reading.points, strict=True))
        made = {name: point.quote for name, point in seen.items() if point.probability >= thresholds.accept}
        if not made and is_off_topic(reading, thresholds):
            return earlier.in_doubt("off_topic")
        rest = [point for name, point in seen.items() if name not in made and name not in earlier.parts]
        if any(point.contradiction >= thresholds.contradiction for point in rest):
            return self.holding(earlier.parts, None).model_copy(update={"contradicted": True})
        made |= earlier.parts
        if len(made) >= self.needed:
            return self.holding(made, None)
        if made:
            return self.holding(made, "incomplete")
        return self.holding({}, "doubtful" if any(point.probability >= thresholds.reject for point in rest) else None)

    @property
    def needed(self) -> int:
        return self.need or len(self.expect)

    def holding(self, made: dict[str, str], doubt: Doubt | None) -> Mark:
        return Mark(
            doubt=doubt,
            share=Fraction(min(len(made), self.needed), self.needed),
            answer=[{"point": point, "quote": made[point]} for point in self.key() if point in made],
            quote=made,
            parts=made,
        )

    def key(self) -> list[str]:
        return [wordings[0] for wordings in self.expect]

    def wanted(self) -> str:
        return "an explanation in your own words"
