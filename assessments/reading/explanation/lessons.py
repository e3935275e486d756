"""Learning from rulings: an answer like those on which reviewers corrected the grader is corrected likewise."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assessments.reading.explanation.evidence import fixed_vector
from assessments.reading.explanation.grader import sigmoid
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stem, tokens
from documents.encoders import embedder

# How far, as a variance in log-odds, the examples may move every answer, answers with like words, answers with like
# meaning, and one that repeats a trainer's sample. A ruling holds for its own words as a precedent.
OVERALL, WORDS, MEANING, SAME = 0.3, 32.0, 48.0, 20.0
# The same for the factor on the grader's own log-odds. With `OVERALL`, it is the question's own calibration.
SLOPE = 0.5
MEANING_REACH = 0.3
NEWTON_STEPS = 25


class Ruled(NamedTuple):
    # None for a trainer's sample answer.
    id: int | None
    text: str
    made: bool
    # What the grader gave it before any example.
    probability: float
    # A reviewer has made it one of a term's wordings, and the grader never saw it.
    is_wording: bool = False


class Lesson:
    """Adjusts the grader's log-odds by ruled examples.

    It is a Gaussian-process classifier with those as its prior mean.
    """

    def __init__(self, examples: Sequence[Ruled], language: str) -> None:
        self.language, self.ids = language, tuple(each.id for each in examples if each.id is not None)
        self.are_samples = np.array([each.id is None for each in examples])
        self.grams = [grams_of(example.text, language) for example in examples]
        self.vectors = np.array([fixed_vector(example.text, embedder().name) for example in examples])
        self.before = np.array([_log_odds(example.probability) for example in examples])
        kernel = np.array([self.likeness(example.probability, example.text) for example in examples])
        self.weights = _posterior_weights(kernel, self.before, np.array([example.made for example in examples]))

    def likeness(self, chance: float, text: str) -> NDArray[np.float64]:
        grams = grams_of(text, self.language)
        words = np.array([in_common(grams, other) for other in self.grams])
        meaning = np.exp((self.vectors @ fixed_vector(text, embedder().name) - 1) / MEANING_REACH)
        return np.asarray(
            OVERALL
            + SLOPE * _log_odds(chance) * self.before
            + WORDS * words
            + MEANING * meaning
            + SAME * (words > 0.999) * self.are_samples
        )

    def revise(self, chance: float, text: str) -> float:
        return float(sigmoid(_log_odds(chance) + self.likeness(chance, text) @ self.weights))


@lru_cache(maxsize=500)
def lesson_from(examples: tuple[Ruled, ...], language: str) -> Lesson | None:
    return Lesson(examples, language) if examples else None


def _log_odds(chance: float) -> float:
    return log((chance + 1e-3) / (1 - chance + 1e-3))


def in_common(first: frozenset[str], second: frozenset[str]) -> float:
    """How alike two texts' words are, from 0 to 1."""
    return len(first & second) / sqrt(len(first) * len(second))


@lru_cache(maxsize=20_000)
def grams_of(text: str, language: str) -> frozenset[str]:
    """A text's stems and pairs of stems. Small words stay, since a "not" may be all that tells two answers apart."""
    message = Message.of(text, language)
    words = [
        stem(token.form, message.lexicon.code)
        for token in tokens(message)
        if token.word not in message.lexicon.words["articles"]
    ]
    return frozenset([*words, *(f"{first} {second}" for first, second in pairwise(words))] or [""])


def _posterior_weights(
    kernel: NDArray[np.float64], prior: NDArray[np.float64], made: NDArray[np.bool_]
) -> NDArray[np.float64]:
    weights = np.zeros(len(prior))
    for _ in range(NEWTON_STEPS):
        predicted = sigmoid(prior + kernel @ weights)
        # The floor on the curvature damps the step, which would overshoot where the grader was sure and wrong.
        curvature = np.maximum(predicted * (1 - predicted), 0.05)
        weights += np.linalg.solve(np.eye(len(prior)) + curvature[:, None] * kernel, made - predicted - weights)
    return weights
