"""A linear classifier of short texts, on their meaning and their words."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
from pydantic import BaseModel

from assessments.reading.explanation.lessons import grams_of
from documents.encoders.runtime import Vectors


def words_of(text: str) -> frozenset[str]:
    return grams_of(text, "en") | {"?" if "?" in text else "."}


class Weights(BaseModel):
    bias: float
    # For the embedding, and then any further features.
    dense: list[float]
    words: dict[str, float] = {}

    @cached_property
    def direction(self) -> Vectors:
        return np.array(self.dense, np.float32)

    def logit(self, features: Vectors, words: Collection[str] = ()) -> float:
        spread = max(1, len(words)) ** 0.5
        by_words = sum(self.words.get(each, 0) for each in words) / spread
        return float(self.bias + features @ self.direction + by_words)
