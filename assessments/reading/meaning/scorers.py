"""From the models' evidence to calibrated probabilities, by the weights that `plumbline fit_terms` writes."""

from functools import cache
from pathlib import Path
from typing import Literal

from django.conf import settings
from pydantic import BaseModel

from assessments.reading.explanation.evidence import Judge, Signals
from assessments.reading.explanation.grader import Linear
from assessments.reading.explanation.second_look import ask_second_reader

WEIGHTS = Path(__file__).with_name("weights.json")

# Saying a reading back costs the learner only a tap, so a yes, a no, an option or a number must be this sure to stand.
SURE = 0.9
# From this chance, a reading is worth saying back.
LIKELY = 0.3

Kind = Literal["name", "multilingual_name", "yes", "no", "number"]
# `full` uses the second reader's state, which means nothing in another model. `first` does without that reader.
Setup = Literal["full", "portable", "first"]


class Weights(BaseModel):
    second_reader: str
    scorers: dict[Kind, dict[Setup, Linear]]


@cache
def _weights() -> Weights:
    return Weights.model_validate_json(WEIGHTS.read_text(encoding="utf-8"))


def second_reader() -> Judge | None:
    return ask_second_reader if settings.SECOND_READER_MODEL else None


def chance(kind: Kind, signals: Signals) -> float:
    weights = _weights()
    setup: Setup = "full" if weights.second_reader == settings.SECOND_READER_MODEL else "portable"
    return weights.scorers[kind][setup if signals.hidden.size else "first"].chance(signals)
