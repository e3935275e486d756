"""From the models' readings of an answer to a chance, by the weights that `plumbline fit_whole_answers` writes."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from assessments.reading.explanation.grader import Linear, sigmoid
from assessments.reading.talk.linear import Weights
from documents.encoders.runtime import CloseReading

WEIGHTS = Path(__file__).with_name("weights.json")
# As few as an act takes to say. A longer run would water down a brief one.
TOKENS_IN_A_RUN = 3

# By the model's name, the entailment model first.
Readings = Mapping[str, CloseReading]


class Head(BaseModel):
    """For one model: log-odds from its state for the whole answer, and from its state for each token."""

    whole: Weights
    token: Weights | None = None

    def by_token(self, reading: CloseReading) -> NDArray[np.float32]:
        return (
            reading.tokens @ self.token.direction + self.token.bias
            if self.token
            else np.zeros(len(reading.spans), np.float32)
        )

    def scores(self, model: str, reading: CloseReading) -> dict[str, float]:
        run = min(TOKENS_IN_A_RUN, len(reading.spans))
        worst = float(np.convolve(self.by_token(reading), np.ones(run) / run, "valid").max())
        return {f"{model}: whole": self.whole.logit(reading.whole)} | (
            {f"{model}: worst run": worst} if self.token else {}
        )


class Scorer(BaseModel):
    heads: dict[str, Head] = {}
    # By the models that have a head, joined with "+". Any other entailment model gives only its contradiction.
    scales: dict[str, Linear] = {}

    def features(self, readings: Readings) -> dict[str, float]:
        found = {"contradicts": next(iter(readings.values())).contradicts}
        for model in readings.keys() & self.heads.keys():
            found |= self.heads[model].scores(model, readings[model])
        return found

    def chance(self, readings: Readings, **more: float) -> float:
        scale = self.scales["+".join(model for model in readings if model in self.heads)]
        return round(float(sigmoid(scale.weighed(self.features(readings) | more))), 4)

    def by_character(self, text: str, readings: Readings) -> NDArray[np.float64]:
        """The mean of the models' log-odds that each character is among the words at fault."""
        total, models = np.zeros(len(text)), readings.keys() & self.heads.keys()
        for model in models:
            for (start, end), logit in zip(
                readings[model].spans, self.heads[model].by_token(readings[model]), strict=True
            ):
                total[start:end] += logit / len(models)
        return total


class Scorers(BaseModel):
    name: str
    unsafe: Scorer
    misleading: Scorer


@cache
def scorers() -> Scorers:
    return Scorers.model_validate_json(WEIGHTS.read_text(encoding="utf-8"))
