"""A question that could be proposed, with a guess at how much a trainer would want it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import slugify

from assessments.reading.likeness import shared_words
from assessments.studio.proposing.statements import Statement

VAGUE_HEADING = re.compile(
    r"(?:overview|introduction|general|summary|details|notes?|other|policy|purpose|background|scope|faqs?|"
    r"(?:check your|other) .*|you|us)$",
    re.I,
)


@dataclass(frozen=True)
class Question:
    ask: str
    field: dict[str, Any]
    statement: Statement
    kind: str
    worth: float
    # A right answer, in the document's words.
    answer: str = ""
    # Further quotes that the key rests on: a heading, or the sentence with the reason.
    also: tuple[str, ...] = ()

    def node(self, id: str) -> dict[str, Any]:
        return {
            "id": id,
            "type": "strict",
            "ask": self.ask,
            "fields": {"answer": self.field},
            "source": [self.statement.source, *self.also] if self.also else self.statement.source,
        }

    @property
    def name(self) -> str:
        words = slugify(self.statement.trail[-1] if self.statement.trail else "").split("-")
        return "-".join(words[:4])[:50] or "question"


def topic_of(statement: Statement, hiding: Sequence[str] = ()) -> str:
    """The heading that a question goes under. A one-word heading takes the one above it along."""
    named = [
        part.rstrip(":.")
        for part in statement.trail
        if not VAGUE_HEADING.match(part) and not part.endswith("?") and len(part.split()) <= 6
    ]
    safe = [part for part in named if not any(shared_words(word, part, "en") > 0.5 for word in hiding)]
    return ", ".join(safe[-2:] if safe and len(safe[-1].split()) == 1 and len(safe[0].split()) < 4 else safe[-1:])


def headed(statement: Statement, ask: str, hiding: Sequence[str] = ()) -> str:
    """The question under its topic, unless it names the topic itself."""
    topic, ask = topic_of(statement, hiding), re.sub(r"\b([Aa]) (?=[AEIO][a-z]{3})(?!Eu)", r"\1n ", ask)
    return f"{topic}. {ask}" if topic and shared_words(topic, ask, "en") < 0.6 else ask
