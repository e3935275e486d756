"""The one way in which a message is scored: for an objective, a beat, a common skill, conduct or a forbidden act."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf, log

import numpy as np

from assessments.engine.goals import Goal
from assessments.engine.observations import SkillReading
from assessments.reading.claims import lead_of
from assessments.reading.message import Message
from assessments.reading.scoring.chances import log_odds, sigmoid
from assessments.reading.scoring.heads import Evidence, Head
from assessments.reading.scoring.learning import words_of_line
from assessments.reading.typed.tokens import stems
from coaching.core.text.lines import base_of
from documents.encoders import Models
from documents.encoders.runtime import ANSWER_MARK, Entailer, Entailment, Vectors

# Each costs a call of the reader for each goal. Of a longer message, the likeliest sentences are read.
MOST_SENTENCES, LONGEST = 3, 600
# Below these log-odds for the whole message, no sentence could save it.
HOPELESS, RULED_OUT = -4.0, -4.0
# A sentence outweighs the whole message, which may bury it, but the whole can still take it back.
SENTENCE_SHARE = 2 / 3
# Past these log-odds either way, no second spotter is asked.
SURE, SECOND_SHARE = 4.0, 0.45
# The second reader is an English model, yet it spots more in these than the multilingual one does.
ALSO_READ = ("de", "es", "fr", "pl", "pt")


def suited_to(language: str, models: Models) -> Models:
    """Without the second reader, in a language for which it is not known to be better."""
    is_read = not models.is_multilingual or base_of(language) in ALSO_READ
    return models if is_read else replace(models, reader_name="")


def reader_of(models: Models) -> Entailer:
    return models.english_reader or models.entailer


@dataclass
class Said:
    """A message's sentences, with the line that they answer. What the models make of each part is kept."""

    heard: str
    sentences: Sequence[str]
    language: str
    models: Models
    judged: dict[tuple[str, str], Entailment] = field(default_factory=dict)

    @cached_property
    def whole(self) -> str:
        return " ".join(self.sentences)

    @cached_property
    def vectors(self) -> dict[str, Vectors]:
        parts = list(dict.fromkeys([*self.sentences, self.whole]))
        return dict(zip(parts, self.models.embedder.embed(parts), strict=True))

    @classmethod
    def line(cls, heard: str, text: str, language: str, models: Models) -> "Said":
        """One that is read only as a whole."""
        return cls(heard, [text], language, models)

    def judge(self, part: str, claim: str) -> Entailment:
        if (part, claim) not in self.judged:
            premise = f"Other person: {lead_of(self.heard)} {ANSWER_MARK} {part[:LONGEST]}"
            [self.judged[part, claim]] = reader_of(self.models).judge(
                [(premise, f"In the answer, the speaker {claim}.")]
            )
        return self.judged[part, claim]


@dataclass(frozen=True)
class Sought:
    """What the reader is asked of each part, and the trainer's lines that it is compared with."""

    claim: str
    description: str
    examples: tuple[str, ...]

    @classmethod
    def of(cls, goal: Goal, language: str) -> "Sought":
        claim = goal.in_a_sentence if base_of(language) == "en" else goal.description.rstrip(".")
        return cls(claim, goal.description, goal.examples or (goal.description,))

    def evidence(self, said: Said, part: str, judged: Entailment | None = None) -> Evidence:
        judged, models, vector = judged or said.judge(part, self.claim), said.models, said.vectors[part]
        words, heard = (stems(Message.of(text, said.language)) for text in (part, said.heard))
        likeness = models.vectors(self.examples) @ vector
        features = {
            "log_odds": log_odds(judged.entails, 1e-4),
            "like_an_example": float(likeness.max()),
            "like_the_examples": float(likeness.mean()),
            "like_description": float(models.vector(self.description) @ vector),
            "words_heard": len(words & heard) / max(1, len(words)),
            "new_words": log(1 + len(words - heard)),
            "asks_as_examples_do": float(is_a_question(part) == any(map(is_a_question, self.examples))),
        }
        return Evidence(features, np.concatenate([judged.hidden, vector]), words_of_line(part, said.language))


@dataclass(frozen=True)
class Spotter:
    sought: Sought
    head: Head
    # Added to the log-odds, and so moves the threshold.
    lean: float = 0.0
    # Where words and embedding alone tell enough, a head on just those. The reader is spared what it rules out.
    screen: Head | None = None
    # Another that has a say where this one is in doubt.
    second: "Spotter | None" = None

    def read(self, said: Said) -> SkillReading:
        """The chance that a message does what is sought, with its most telling sentence."""
        glances = {part: self.at_a_glance(said, part) for part in said.vectors}
        likeliest = sorted(said.sentences, key=lambda each: -glances[each])[:MOST_SENTENCES]
        whole, is_cut = self.logit(said, said.whole), len(said.whole) > LONGEST
        best, quote = -inf, likeliest[0]
        for sentence in likeliest if whole > HOPELESS or is_cut else ():
            is_quote_wanted = whole > 0 > best
            if is_cut or is_quote_wanted or glances[sentence] > glances[said.whole]:
                best, quote = max((best, quote), (self.logit(said, sentence), sentence))
        logit = max(whole, best if is_cut else SENTENCE_SHARE * best + (1 - SENTENCE_SHARE) * whole)
        chance = round(float(sigmoid(logit)), 4)
        return SkillReading(score=chance, chance=chance, quote=quote, reader="spotting/1")

    def logit(self, said: Said, part: str) -> float:
        if self.screen and self.at_a_glance(said, part) < 0:
            return RULED_OUT
        logit = self.head.logit(self.sought.evidence(said, part)) + self.lean
        if self.second and abs(logit) < SURE:
            return (1 - SECOND_SHARE) * logit + SECOND_SHARE * self.second.logit(said, part)
        return logit

    def at_a_glance(self, said: Said, part: str) -> float:
        """A score that costs no call of the reader. With no screen, it serves only to rank the parts."""
        head = self.screen or self.head
        width = max(0, len(head.state) - len(said.vectors[part]))
        return head.logit(self.sought.evidence(said, part, Entailment(0.5, 0.5, 0.0, np.zeros(width, np.float32))))


def is_a_question(text: str) -> bool:
    return "?" in text or "؟" in text
