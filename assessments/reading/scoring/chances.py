"""Probabilities and their log-odds."""

from math import log

import numpy as np
from numpy.typing import NDArray


def sigmoid(logit: float | NDArray[np.floating]) -> NDArray[np.float64]:
    return np.asarray(1 / (1 + np.exp(-np.clip(logit, -30, 30))))


def log_odds(chance: float, margin: float) -> float:
    """`margin` keeps them finite. Weights that were fitted on log-odds hold only for the same margin."""
    return log((chance + margin) / (1 - chance + margin))


def shrunk(chance: float, by: float) -> float:
    """The chance with its log-odds multiplied by `by`."""
    return round(float(chance**by / (chance**by + (1 - chance) ** by)), 4)
