"""From evidence to calibrated probabilities, by the coefficients that `plumbline fit_explanations` writes."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from django.conf import settings
from numpy.typing import NDArray
from pydantic import BaseModel

from assessments.engine.observations import Trouble
from assessments.reading.explanation.evidence import Signals
from assessments.reading.explanation.languages import is_unmeasured
from documents import encoders

SHIPPED = Path(__file__).with_name("coefficients.json")
MULTILINGUAL = Path(__file__).with_name("coefficients-multilingual.json")


class Linear(BaseModel):
    bias: float
    features: dict[str, float]
    hidden: list[float] = []

    @cached_property
    def direction(self) -> NDArray[np.float64]:
        return np.array(self.hidden)

    def weighed(self, features: dict[str, float]) -> float:
        return self.bias + sum(weight * features[name] for name, weight in self.features.items())

    def logit(self, signals: Signals) -> float:
        return self.weighed(signals.features) + (float(signals.hidden @ self.direction) if self.hidden else 0.0)

    def chance(self, signals: Signals) -> float:
        return round(float(sigmoid(self.logit(signals))), 4)


class Grader(BaseModel):
    made: Linear
    contradicted: Linear
    # Among answers that fall short, the log-odds of each trouble.
    troubles: dict[Trouble, Linear] = {}
    # The least log-odds of an answer that plainly says the key point again.
    restated: float | None = None


class Coefficients(BaseModel):
    format: int = 1
    name: str
    entailer: str
    full: Grader
    # Without the hidden state, which means nothing in another entailment model.
    portable: Grader
    # The same two, for the evidence of both readers together.
    second_reader: str = ""
    second_full: Grader | None = None
    second_portable: Grader | None = None
    # For key points of up to so many words, evenly spaced quantiles of the probabilities that held-out answers got.
    typical: dict[int, list[float]] = {}


@dataclass(frozen=True)
class Graders:
    # It is recorded with their readings.
    name: str
    first: Grader
    second: Grader | None = None


def sigmoid(logit: float | NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(1 / (1 + np.exp(-np.clip(logit, -30, 30))))


@cache
def load(path: Path) -> Coefficients:
    return Coefficients.model_validate_json(path.read_text(encoding="utf-8"))


def graders(language: str) -> Graders:
    """The graders that suit the configured encoders."""
    usual = _usual_graders()
    if not encoders.is_multilingual():
        return usual
    found = load(MULTILINGUAL)
    is_fitted = found.entailer == settings.MULTILINGUAL_ENTAILMENT_MODEL
    name, first = found.name + "/portable" * (not is_fitted), found.full if is_fitted else found.portable
    # The second reader is English, and is used in another language only where it has been measured to help.
    if usual.second and not is_unmeasured(language):
        return Graders(f"{name}+{usual.name}", first, usual.second)
    return Graders(name, first)


def _usual_graders() -> Graders:
    found = load(Path(settings.EXPLANATION_COEFFICIENTS or SHIPPED))
    second_reader = settings.SECOND_READER_MODEL
    second = found.second_full if second_reader == found.second_reader else found.second_portable
    first = found.full if found.entailer == settings.ENTAILMENT_MODEL else found.portable
    is_portable = first is found.portable or second_reader not in ("", found.second_reader)
    return Graders(found.name + "/portable" * is_portable, first, second if second_reader else None)


def typical_chances(key_point: str) -> list[float]:
    """Evenly spaced quantiles of the probabilities that answers to a key point of this length have been given."""
    by_length = load(SHIPPED).typical
    return by_length[next((most for most in by_length if len(key_point.split()) <= most), max(by_length))]
