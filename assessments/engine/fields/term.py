"""The term field: a name or short phrase."""

from typing import Any, Literal

from assessments.engine.base import Wordings
from assessments.engine.fields.base import SURELY_NOT, FieldWithFeedback, Mark, is_off_topic, right_or_wrong
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import own, say


class TermField(FieldWithFeedback):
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
        if self.expect and reading.meaning and not right:
            chance = reading.meaning.probability
            if chance >= thresholds.accept:
                return right_or_wrong(True, self.expect[0], reading.quote)
            # Words that are unlikely to mean the key are wrong once the learner, asked again, stands by them.
            if chance < thresholds.reject and reading.is_repeated:
                return right_or_wrong(False, reading.value, reading.quote)
            # Rulings on other answers never cost a learner the chance to say what they meant.
            chance = max(chance, reading.meaning.evidence.get("before_examples", 0))
            if reading.otherwise or (chance >= SURELY_NOT and not is_off_topic(reading, thresholds)):
                return earlier.in_doubt(reading.otherwise or "reworded")
        if not right and is_off_topic(reading, thresholds):
            return earlier.in_doubt("off_topic")
        return right_or_wrong(right, reading.value, reading.quote)

    def examined(self, mark: Mark, reading: Reading, earlier: Mark, may_ask: bool) -> Mark:
        if reading.meaning and mark.final:
            return mark.model_copy(update={"chances": (reading.meaning.probability,)})
        return super().examined(mark, reading, earlier, may_ask)

    def key(self) -> list[str]:
        return [" / ".join(self.expect)] if self.expect else []

    def key_in_words(self) -> list[str]:
        told = [own(each) for each in self.expect or () if own(each) != each]
        return [" / ".join(dict.fromkeys(told))] if told else self.key()

    def was_given(self, answer: str, mark: Mark) -> bool:
        if mark.share or answer in (self.expect or ()):
            return bool(mark.share) and answer == mark.answer
        return super().was_given(answer, mark)

    def wanted(self) -> str:
        return say("your answer in a few exact words")
