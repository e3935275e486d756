"""A head is a fitted logistic regression. Every score that comes from a model is given by one."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, model_validator

from assessments.reading.scoring.chances import sigmoid
from documents.encoders.runtime import Vectors

FOLDER = Path(__file__).with_name("weights")
FORMAT = 3


@dataclass(frozen=True)
class Evidence:
    """What a head weighs: named features, a model's embedding or inner state, and the text's words."""

    features: dict[str, float] = field(default_factory=dict)
    state: Vectors = field(default_factory=lambda: np.zeros(0, np.float32))
    words: Collection[str] = ()


class Head(BaseModel):
    name: str
    # Those that it was fitted to, and holds only for. With none, it holds for any.
    models: list[str] = []
    bias: float
    features: dict[str, float] = {}
    state: list[float] = []
    words: dict[str, float] = {}

    @cached_property
    def direction(self) -> NDArray[np.float64]:
        return np.array(self.state)

    def logit(self, evidence: Evidence) -> float:
        total = self.bias + sum(weight * evidence.features[name] for name, weight in self.features.items())
        if self.state:
            total += float(evidence.state @ self.direction)
        if evidence.words:
            total += sum(self.words.get(word, 0) for word in evidence.words) / len(evidence.words) ** 0.5
        return total

    def chance(self, evidence: Evidence) -> float:
        return round(float(sigmoid(self.logit(evidence))), 4)


class Weights(BaseModel):
    """The file that a fitting command writes. A head may come in several versions, the best first."""

    format: int
    # It is recorded with what they read.
    name: str
    heads: list[Head]
    # For key points of up to so many words, evenly spaced quantiles of the probabilities that held-out answers got.
    typical: dict[int, list[float]] = {}

    def find(self, name: str, *models: str) -> Head | None:
        """The best version of a head that holds for the models in use."""
        return next((head for head in self.heads if head.name == name and set(head.models) <= set(models)), None)

    def head(self, name: str, *models: str) -> Head:
        if found := self.find(name, *models):
            return found
        raise LookupError(f"The weights {self.name} have no head “{name}” for these models.")

    @model_validator(mode="before")
    @classmethod
    def from_earlier_formats(cls, stored: Any) -> Any:
        """Operators keep the files that `fit_explanations` wrote in earlier releases, with a key for each grader."""
        if stored.get("format", 1) >= FORMAT:
            return stored
        graders = {
            "full": ("first", [stored["entailer"]]),
            "portable": ("first", []),
            "second_full": ("second", [stored.get("second_reader")]),
            "second_portable": ("second", []),
        }
        heads = []
        for key, (stage, models) in graders.items():
            if grader := stored.get(key):
                named = {name: grader[name] for name in ("made", "contradicted")} | grader.get("troubles", {})
                for name, old in named.items():
                    heads.append(old | {"name": f"{stage}/{name}", "models": models, "state": old["hidden"]})
        return {"format": FORMAT, "name": stored["name"], "heads": heads}


@cache
def load(path: Path) -> Weights:
    return Weights.model_validate_json(path.read_text(encoding="utf-8"))


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.json"


def shipped(name: str) -> Weights:
    return load(path_of(name))
