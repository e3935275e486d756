"""Ridge regression on what the entailment model makes of a message beside a goal's description."""

import hashlib
import threading
from contextlib import suppress
from functools import lru_cache

import numpy as np
from django.conf import settings

from assessments.engine.goals import Goal
from assessments.reading.claims import about_speaker
from assessments.reading.scoring.learning import learn
from documents.encoders import Models
from documents.encoders.runtime import Vectors

# Each costs a call of the model, once.
MOST_EXAMPLES, MOST_COUNTER_EXAMPLES = 30, 50
LONGEST = 600
FITTING = threading.Lock()


def _features(goal: Goal, texts: list[str], models: Models) -> Vectors:
    """For each text, the entailment model's late layer, averaged over the goal's description.

    The three probabilities, and the first token, tell much less.
    """
    pairs = [about_speaker(text[:LONGEST], goal.in_a_sentence) for text in texts]
    return np.array([np.split(judged.hidden, 2)[1] for judged in models.entailer.judge(pairs)])


def _scaled(rows: Vectors, centre: Vectors, spread: Vectors) -> Vectors:
    standard = (rows - centre) / spread
    return np.asarray(standard / (np.linalg.norm(standard, axis=1, keepdims=True) + 1e-9))


def fit(goal: Goal, shown: list[str], against: list[str], models: Models) -> Vectors:
    """Fits a goal's probe to examples and counter-examples.

    Returns three rows: the centre, the spread and the weights.
    """
    rows, wanted = _features(goal, [*shown, *against], models), np.array([1.0] * len(shown) + [0.0] * len(against))
    centre, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-6
    known = _scaled(rows, centre, spread)
    return np.array([centre, spread, known.T @ learn(known @ known.T, wanted - wanted.mean())])


@lru_cache(maxsize=500)
def fitted(goal: Goal, models: Models) -> Vectors:
    """The goal's probe, loaded from disk or else fitted and saved.

    Kept on disk, since fitting takes seconds and a restarted worker would otherwise keep a learner waiting.
    """
    shown, against = list(goal.examples[:MOST_EXAMPLES]), list(goal.counter_examples[:MOST_COUNTER_EXAMPLES])
    digest = hashlib.sha256(repr((models.entailer_name, goal.description, shown, against)).encode()).hexdigest()
    path = settings.CACHE_DIR / "probes" / f"{digest}.npy"
    with FITTING:
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path))
        probe = fit(goal, shown, against, models)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, probe)
    return probe


def margin(goal: Goal, text: str, models: Models) -> float:
    """Scores a message: near 1 if it is like the goal's examples, and near 0 if it is like the counter-examples."""
    centre, spread, weights = fitted(goal, models)
    # As if there were two counter-examples to each example, so that their numbers don't move the boundary.
    return float(_scaled(_features(goal, [text], models), centre, spread)[0] @ weights) + 1 / 3
