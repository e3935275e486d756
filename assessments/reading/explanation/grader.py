"""From evidence to calibrated probabilities, by the coefficients that `plumbline fit_explanations` writes."""

from functools import cache
from pathlib import Path

import numpy as np
from django.conf import settings
from numpy.typing import NDArray
from pydantic import BaseModel

from assessments.reading.explanation.evidence import Evidence
from documents.encoders import entailer

SHIPPED = Path(__file__).with_name("coefficients.json")


class Linear(BaseModel):
    bias: float
    features: dict[str, float]
    hidden: list[float] = []

    def logit(self, evidence: Evidence) -> float:
        weighed = sum(weight * evidence.features[name] for name, weight in self.features.items())
        return self.bias + weighed + (float(evidence.hidden @ np.array(self.hidden)) if self.hidden else 0.0)


class Grader(BaseModel):
    made: Linear
    contradicted: Linear


class Coefficients(BaseModel):
    format: int = 1
    name: str
    entailer: str
    full: Grader
    # Without the hidden state, which means nothing in another entailment model.
    portable: Grader


def sigmoid(logit: float | NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(1 / (1 + np.exp(-np.clip(logit, -30, 30))))


@cache
def load(path: Path) -> Coefficients:
    return Coefficients.model_validate_json(path.read_text(encoding="utf-8"))


def grader() -> tuple[str, Grader]:
    """The grader for the configured encoders, and the name to record with its readings."""
    found = load(Path(settings.EXPLANATION_COEFFICIENTS or SHIPPED))
    return (found.name, found.full) if found.entailer == entailer().name else (f"{found.name}/portable", found.portable)
