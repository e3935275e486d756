"""An answer in the learner's own words, marked by the key points that it makes."""

from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from assessments.engine.base import Text, Wordings, as_list
from assessments.engine.chances import Shares, shares_of
from assessments.engine.fields.base import BaseField, Mark, in_words, is_off_topic
from assessments.engine.observations import Doubt, Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import say

SampleAnswers = Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(max_length=20)]


class ExplanationField(BaseField):
    type: Literal["explanation"]
    expect: Annotated[tuple[Wordings, ...], BeforeValidator(as_list), Field(max_length=20)] = ()
    need: Annotated[int, Field(ge=1)] | None = None
    # They teach the grader, as a reviewer's examples do.
    right_answers: SampleAnswers = ()
    wrong_answers: SampleAnswers = ()

    @model_validator(mode="after")
    def need_can_be_met(self) -> Self:
        if self.need and self.need > len(self.expect):
            raise ValueError("`need` is more than the number of key points")
        if len(set(self.key())) < len(self.expect):
            raise ValueError("two key points are the same")
        if both := set(self.right_answers) & set(self.wrong_answers):
            raise ValueError(f"“{min(both)}” is among both `right_answers` and `wrong_answers`")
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

    def examined(self, mark: Mark, reading: Reading, earlier: Mark, may_ask: bool) -> Mark:
        """Adds each key point's chance to `mark`, and what a follow-up should ask about.

        An answer that contradicts nothing gets one follow-up before it is marked wrong.
        """
        if not reading.points:
            return mark.model_copy(update={"trouble": None})
        before = dict(zip(self.key(), earlier.chances, strict=False))
        chances = [
            before.get(name, point.chance) if name in earlier.parts else point.chance
            for name, point in zip(self.key(), reading.points, strict=True)
        ]
        is_first_try = earlier.doubt in ("missing", "off_topic")
        if mark.final and not mark.share and not mark.contradicted and is_first_try and may_ask:
            mark = mark.in_doubt("unconvincing")
        found: dict[str, Any] = {"chances": tuple(chances), "trouble": None, "closest": ""}
        if not mark.final:
            found["trouble"] = "off_subject" if mark.doubt == "off_topic" else reading.trouble
            found["closest"] = max(reading.points, key=lambda point: point.probability).quote
        return mark.model_copy(update=found)

    def likely_shares(self, mark: Mark) -> Shares:
        return shares_of(mark.chances, self.needed)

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

    def answer_in_words(self, mark: Mark) -> str:
        """Leaves out a quote that lies within another."""
        quotes = dict.fromkeys(mark.quotes)
        longest = [each for each in quotes if not any(each in other for other in quotes if other != each)]
        return ", ".join(longest) or in_words(None)

    def wanted(self) -> str:
        return say("an explanation in your own words")
