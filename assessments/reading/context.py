"""What a reader knows besides the message."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from assessments.reading.message import Message
from assessments.reading.typed.tokens import stems


@dataclass(frozen=True)
class QuestionContext:
    """The question and the key's passage, from which readers tell which of a learner's words only echo them."""

    question: str
    language: str = "en"
    passage: str = ""
    # In the learner's time zone. Without it, only a full date is read.
    today: date | None = None

    @cached_property
    def asked(self) -> Message:
        return Message.of(self.question, self.language)

    @cached_property
    def cited(self) -> Message:
        return Message.of(self.passage, self.language)

    @cached_property
    def asked_stems(self) -> set[str]:
        return stems(self.asked)

    @cached_property
    def known_stems(self) -> set[str]:
        return self.asked_stems | stems(self.cited)

    def says(self, pattern: str) -> bool:
        return self.asked.lexicon.finds(pattern, f"{self.asked.text}\n{self.cited.text}")
