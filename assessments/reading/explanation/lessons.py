"""Learning from rulings: an answer like those on which reviewers corrected the grader is corrected likewise."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assessments.reading.explanation.evidence import fixed_vector
from assessments.reading.explanation.grader import sigmoid
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stem, tokens
from documents.encoders import embedder

# How far, as a variance in log-odds, the examples may move every answer, answers with like words, answers with like
# meaning, and the very same answer.
OVERALL, WORDS, MEANING, SAME = 0.3, 10.0, 4.0, 20.0
MEANING_REACH = 0.15
NEWTON_STEPS = 25


class Ruled(NamedTuple):
    # None for a trainer's sample answer.
    id: int | None
    text: str
    made: bool
    # What the grader gave it before any example.
    probability: float


class Lesson:
    """Adjusts the grader's log-odds by ruled examples.

    It is a Gaussian-process classifier with those as its prior mean.
    """

    def __init__(self, examples: Sequence[Ruled], language: str) -> None:
        self.language, self.ids = language, tuple(each.id for each in examples if each.id is not None)
        self.grams = [grams_of(example.text, language) for example in examples]
        self.vectors = np.array([fixed_vector(example.text, embedder().name) for example in examples])
        before = np.clip([example.probability for example in examples], 1e-3, 1 - 1e-3)
        kernel = np.array([self.likeness(example.text) for example in examples])
        self.weights = _posterior_weights(
            kernel, np.log(before / (1 - before)), np.array([example.made for example in examples])
        )

    def likeness(self, text: str) -> NDArray[np.float64]:
        grams = grams_of(text, self.language)
        words = np.array([len(grams & other) / np.sqrt(len(grams) * len(other)) for other in self.grams])
        meaning = np.exp((self.vectors @ fixed_vector(text, embedder().name) - 1) / MEANING_REACH)
        return np.asarray(OVERALL + WORDS * words + MEANING * meaning + SAME * (words > 0.999))

    def revise(self, logit: float, text: str) -> float:
        return logit + float(self.likeness(text) @ self.weights)


@lru_cache(maxsize=500)
def lesson_from(examples: tuple[Ruled, ...], language: str) -> Lesson:
    return Lesson(examples, language)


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
