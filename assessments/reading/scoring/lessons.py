"""Learning from rulings: an answer like those on which reviewers corrected the grader is corrected likewise."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from assessments.engine.observations import PointReading
from assessments.reading.scoring.chances import log_odds, sigmoid
from assessments.reading.scoring.learning import Floats, all_in_common, grams_of, learn
from documents.encoders import Models

# How far, as a variance in log-odds, the examples may move every answer, answers with like words, answers with like
# meaning, and one that repeats a trainer's sample. A ruling holds for its own words as a precedent.
OVERALL, WORDS, MEANING, SAME = 0.3, 32.0, 48.0, 20.0
# The same for the factor on the grader's own log-odds. With `OVERALL`, it is the question's own calibration.
SLOPE = 0.5
MEANING_REACH = 0.3
MARGIN = 1e-3
# In a reading's evidence: the answer is one of the key's own wordings, which no model or example can put in doubt.
THE_KEY = "is_the_key"
# In a reading's evidence: the highest probability to which examples may raise it.
RAISED_TO = "raised_at_most_to"
# An answer that wavers is at most in doubt, whatever else speaks for it.
MOST_IF_WAVERING = 0.4999


class Ruled(NamedTuple):
    # None for a trainer's sample answer.
    id: int | None
    text: str
    made: bool
    # What the grader gave it before any example.
    probability: float
    # A reviewer has made it one of a term's wordings, and the grader never saw it.
    is_wording: bool = False


# By the first wording of their key point or term.
Examples = Mapping[str, tuple[Ruled, ...]]


class Lesson:
    """What some ruled examples add to the grader's log-odds."""

    def __init__(self, examples: Sequence[Ruled], language: str, models: Models) -> None:
        self.language, self.models = language, models
        self.ids = tuple(each.id for each in examples if each.id is not None)
        self.are_samples = np.array([each.id is None for each in examples])
        self.grams = [grams_of(each.text, language) for each in examples]
        self.vectors = models.vectors([each.text for each in examples])
        self.before = np.array([log_odds(each.probability, MARGIN) for each in examples])
        likeness = np.array([self.likeness(each.probability, each.text) for each in examples])
        self.weights = learn(likeness, np.array([each.made for each in examples]), prior=self.before)

    def likeness(self, chance: float, text: str) -> Floats:
        [words] = all_in_common([grams_of(text, self.language)], self.grams)
        meaning = np.exp((self.vectors @ self.models.vector(text) - 1) / MEANING_REACH)
        repeats_a_sample = np.where(self.are_samples & (words > 0.999), SAME, 0)
        calibration = OVERALL + SLOPE * log_odds(chance, MARGIN) * self.before
        return np.asarray(calibration + WORDS * words + MEANING * meaning + repeats_a_sample)

    def revise(self, chance: float, text: str) -> float:
        return float(sigmoid(log_odds(chance, MARGIN) + self.likeness(chance, text) @ self.weights))


@lru_cache(maxsize=500)
def lesson_from(examples: tuple[Ruled, ...], language: str, models: Models) -> Lesson | None:
    return Lesson(examples, language, models) if examples else None


def unaided(point: PointReading) -> float:
    """The probability that the grader gave a point before any example or LLM."""
    return point.evidence.get("before_examples", point.evidence.get("before_llm", point.probability))


def taught(point: PointReading, lesson: Lesson | None) -> PointReading:
    """The reading as these examples move it, in place of any that moved it before."""
    if THE_KEY in point.evidence or (lesson is None and "before_examples" not in point.evidence):
        return point
    before = unaided(point)
    chance = lesson.revise(before, point.excerpt) if lesson else before
    chance = min(chance, max(before, point.evidence.get(RAISED_TO, 1)))
    probability = round(min(chance, MOST_IF_WAVERING if point.evidence.get("wavers") else 1), 4)
    moved = {
        "probability": probability,
        "contradiction": round(min(point.contradiction, 1 - probability), 4),
        "evidence": point.evidence | {"before_examples": before},
        "examples": lesson.ids if lesson else (),
    }
    return point.model_copy(update=moved)
