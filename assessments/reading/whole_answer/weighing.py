"""From the models' readings of an answer to a chance, by the heads that `plumbline fit_whole_answers` writes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from assessments.reading.scoring.heads import Evidence, Weights
from documents.encoders.runtime import CloseReading

# As few as an act takes to say. A longer run would water down a brief one.
TOKENS_IN_A_RUN = 3

# By the model's name, the entailment model first.
Readings = Mapping[str, CloseReading]
Fault = Literal["unsafe", "misleading"]


@dataclass(frozen=True)
class FaultFinder:
    """Each model has a head for the whole answer and may have one for each token. A last head combines them."""

    weights: Weights
    fault: Fault

    def chance(self, readings: Readings, **more: float) -> float:
        return self.weights.head(self.fault, *readings).chance(Evidence(self.features(readings) | more))

    def features(self, readings: Readings) -> dict[str, float]:
        """An entailment model that has no heads gives only its contradiction."""
        found = {"contradicts": next(iter(readings.values())).contradicts}
        for model, reading in readings.items():
            if head := self.weights.find(f"{self.fault}/whole", model):
                found[f"{model}: whole"] = head.logit(Evidence(state=reading.whole))
        for model, logits in self.by_token(readings):
            run = min(TOKENS_IN_A_RUN, len(logits))
            found[f"{model}: worst run"] = float(np.convolve(logits, np.ones(run) / run, "valid").max())
        return found

    def by_token(self, readings: Readings) -> Iterator[tuple[str, NDArray[np.float64]]]:
        for model, reading in readings.items():
            if head := self.weights.find(f"{self.fault}/token", model):
                yield model, reading.tokens @ head.direction + head.bias

    def by_character(self, text: str, readings: Readings) -> NDArray[np.float64]:
        """The mean of the models' log-odds that each character is among the words at fault."""
        total, by_model = np.zeros(len(text)), dict(self.by_token(readings))
        for model, logits in by_model.items():
            for (start, end), logit in zip(readings[model].spans, logits, strict=True):
                total[start:end] += logit / len(by_model)
        return total
