"""The contract of a field type: its keys, its JSON Schema, and how a reading is marked."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import Any, ClassVar

from pydantic import Field, JsonValue

from assessments.engine.base import Record, Spec, Text
from assessments.engine.chances import Shares, shares_of
from assessments.engine.observations import Doubt, Reading, Trouble
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import own, say

# Below this chance that other words mean a term or an item, they name something else. Above it they are asked about.
SURELY_NOT = 0.05
UNKNOWN = "…"


class Mark(Record):
    """The marking of one field so far. With no doubt left it is final, right or wrong."""

    doubt: Doubt | None = None
    share: Fraction = Fraction(0)
    answer: JsonValue = None
    quote: str | dict[str, str] | None = None
    # The items or key points earned so far, each with the learner's words.
    parts: dict[str, str] = {}
    contradicted: bool = False
    # Where the mark rests on a model: for each line of the key, the chance that a person would find it met.
    chances: tuple[float, ...] = ()
    # For a follow-up: what an explanation lacks, and the learner's words that came closest to it or to an item.
    trouble: Trouble | None = None
    closest: str = ""
    # What a typed answer in doubt may have meant. `closest` then has the words that they were read from.
    suggestions: tuple[str, ...] = ()

    @property
    def final(self) -> bool:
        return self.doubt is None

    @property
    def quotes(self) -> list[str]:
        return list(self.quote.values()) if isinstance(self.quote, dict) else [self.quote] if self.quote else []

    def in_doubt(self, doubt: Doubt) -> "Mark":
        return self.model_copy(update={"doubt": doubt})


UNANSWERED = Mark(doubt="missing")


class BaseField(Spec, ABC):
    # For a type with no form of its own in the studio: its name there, and a key as a trainer would write it.
    title: ClassVar[str] = ""
    example: ClassVar[str] = ""
    # Whether a reviewer is shown the figures in an answer that could not be read.
    is_in_figures: ClassVar[bool] = False

    type: str
    label: Text | None = None
    # These four are for intake and beats.
    ask: Text | None = None
    default: bool | Text | tuple[Text, ...] | None = None
    required: bool = True
    remember: bool = False

    @abstractmethod
    def json_schema(self) -> dict[str, Any]:
        """It goes to LLM servers too, and llama.cpp takes only an anchored `pattern` with its classes spelt out."""

    @abstractmethod
    def mark(self, reading: Reading, earlier: Mark, thresholds: Thresholds) -> Mark:
        """Mark a reading that has no doubt of its own, and whose quotes are the learner's."""

    def examined(self, mark: Mark, reading: Reading, earlier: Mark, may_ask: bool) -> Mark:
        """Adds to `mark` the chances that a person would find the key met.

        `may_ask`: whether a clarification is left.
        """
        if reading.sureness is None or not mark.final:
            return mark
        return mark.model_copy(
            update={"chances": (reading.sureness if mark.share else round(1 - reading.sureness, 4),)}
        )

    def likely_shares(self, mark: Mark) -> Shares:
        return shares_of(mark.chances, 1)

    @abstractmethod
    def key(self) -> list[str]:
        """The key in words, a line for each thing that earns a share. Empty where there is no key."""

    def key_in_words(self) -> list[str]:
        """The same lines, as the learner is told them."""
        return list(map(own, self.key()))

    def answer_in_words(self, mark: Mark) -> str:
        """The answer, as the learner is told it back."""
        return ", ".join(dict.fromkeys(mark.quotes)) or in_words(None)

    def earning_words(self, mark: Mark) -> str:
        """The part of it that earned its share."""
        return self.answer_in_words(mark)

    def was_reduced(self, mark: Mark) -> bool:
        """Whether something wrong in the answer cancelled something right."""
        return len(mark.parts) > mark.share * len(self.key())

    @abstractmethod
    def wanted(self) -> str:
        """The kind of answer to ask for, giving nothing away."""

    def to_tap(self, mark: Mark) -> tuple[str, ...]:
        """Answers that the learner is offered with a clarification."""
        return mark.suggestions

    def near_miss(self) -> str | None:
        """A wrong answer of the right kind, for simulated learners to give."""
        return None

    def feedback_on(self, mark: Mark) -> list[str]:
        """What the trainer has written about this very answer."""
        return []


class FieldWithFeedback(BaseField, ABC):
    """A field whose answers can be foreseen, so that each can have feedback of its own."""

    feedback: dict[Text, Text] = Field(default={}, max_length=100, exclude_if=lambda given: not given)

    def feedback_on(self, mark: Mark) -> list[str]:
        texts = {answer: own(text) for answer, text in self.feedback.items() if self.was_given(answer, mark)}
        if isinstance(mark.answer, list):
            return [f"{own(answer)}: {text}" for answer, text in texts.items()]
        return list(texts.values())

    def was_given(self, answer: str, mark: Mark) -> bool:
        given = mark.answer if isinstance(mark.answer, list) else [mark.answer]
        return any(_plainly(str(each)) in (_plainly(answer), _plainly(own(answer))) for each in given)


def _plainly(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".!")


def right_or_wrong(right: bool, answer: JsonValue, quote: str) -> Mark:
    return Mark(share=Fraction(right), answer=answer, quote=quote)


def is_off_topic(reading: Reading, thresholds: Thresholds) -> bool:
    return reading.similarity is None or reading.similarity < thresholds.similarity


def in_words(value: JsonValue) -> str:
    match value:
        case None:
            return UNKNOWN
        case bool():
            return say("yes") if value else say("no")
        case list():
            return ", ".join(map(in_words, value))
        case dict():
            # A key point is told back in the learner's words, never in the key's.
            return in_words(value.get("quote"))
    return own(str(value))
