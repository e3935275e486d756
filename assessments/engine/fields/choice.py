"""The choice field: one of the options shown, or all that apply."""

from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from assessments.engine.base import Text
from assessments.engine.fields.base import FieldWithFeedback, Mark, in_words, right_or_wrong
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import say

# Between the halves of an option that is a pair, as in a matching question.
PAIRED = " → "


class ChoiceField(FieldWithFeedback):
    type: Literal["choice"]
    options: Annotated[tuple[Text, ...], Field(min_length=2, max_length=26)]
    expect: Text | tuple[Text, ...] | None = None

    @model_validator(mode="after")
    def key_is_among_the_options(self) -> Self:
        if len({option.casefold() for option in self.options}) < len(self.options):
            raise ValueError("two `options` are the same")
        if strays := [option for option in self.key() if option not in self.options]:
            raise ValueError(f"`expect` names “{strays[0]}”, which is not among the `options`")
        return self

    @property
    def several(self) -> bool:
        return isinstance(self.expect, tuple)

    def json_schema(self) -> dict[str, Any]:
        option = {"type": "string", "enum": list(self.options)}
        return {"type": "array", "items": option} if self.several else option

    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        picked = {item.value: item.quote for item in reading.items}
        if not picked:
            return earlier.in_doubt("missing")
        if self.several:
            return self.mark_several(picked)
        if len(picked) > 1:
            return earlier.in_doubt("hedged")
        [(option, quote)] = picked.items()
        return right_or_wrong(option == self.expect, option, quote)

    def mark_several(self, picked: dict[str, str]) -> Mark:
        """Marks a multiple selection.

        A wrong pick cancels a right one, and ticking everything is no way to earn a share.
        """
        right, wrong = picked.keys() & self.key(), picked.keys() - self.key()
        earned = 0 if wrong and len(picked) == len(self.options) else max(0, len(right) - len(wrong))
        share = Fraction(earned, max(1, len(self.key())))
        return Mark(share=share, answer=list(picked), quote=picked, parts={} if wrong else picked)

    def key(self) -> list[str]:
        return [self.expect] if isinstance(self.expect, str) else list(dict.fromkeys(self.expect or ()))

    def answer_in_words(self, mark: Mark) -> str:
        return in_words(mark.answer)

    def was_reduced(self, mark: Mark) -> bool:
        # A wrong pick leaves no parts.
        return not mark.parts or super().was_reduced(mark)

    def was_given(self, answer: str, mark: Mark) -> bool:
        return answer in (mark.answer if isinstance(mark.answer, list) else [mark.answer])

    def wanted(self) -> str:
        return say("every option that applies") if self.several else say("a single option from the list")
