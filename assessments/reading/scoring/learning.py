"""Learning from a few examples, with nothing stored: a text is scored by how like each example it is."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from assessments.reading.message import Message
from assessments.reading.scoring.chances import sigmoid
from assessments.reading.typed.tokens import stem, tokens

Floats = NDArray[np.floating]

NEWTON_STEPS = 25
# It damps the step, which would overshoot where the prior was sure and wrong.
LEAST_CURVATURE = 0.05


def learn(likeness: Floats, wanted: Floats, counts: Floats | float = 1.0, prior: Floats | None = None) -> Floats:
    """A weight for each example, by a Gaussian process. A text's score is its likeness to each, times these.

    The score aims at `wanted`, which is 1 or 0. With a `prior`, the examples' log-odds before any learning, the score
    is what to add to a text's own log-odds. `counts` is how many examples each stands for.
    """
    weights = np.zeros(len(wanted))
    for _ in range(1 if prior is None else NEWTON_STEPS):
        predicted, curvature = likeness @ weights, np.ones(len(wanted))
        if prior is not None:
            predicted = sigmoid(prior + predicted)
            curvature = np.maximum(predicted * (1 - predicted), LEAST_CURVATURE)
        slope = np.eye(len(wanted)) + (counts * curvature)[:, None] * likeness
        weights += np.linalg.solve(slope, counts * (wanted - predicted) - weights)
    return weights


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


def words_of_line(text: str, language: str = "en") -> frozenset[str]:
    """For a line of talk, where it also matters whether it asks or tells."""
    return grams_of(text, language) | {"?" if "?" in text else "."}


def in_common(first: frozenset[str], second: frozenset[str]) -> float:
    """How alike two texts' words are, from 0 to 1."""
    return len(first & second) / sqrt(len(first) * len(second))


def all_in_common(texts: Sequence[frozenset[str]], others: Sequence[frozenset[str]]) -> Floats:
    return np.array([[in_common(text, other) for other in others] for text in texts])
