"""Fitting the grader's coefficients, and predicting for topics that were held out of the fit."""

import hashlib
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression

from assessments.reading.explanation.corpus import Sample
from assessments.reading.explanation.grader import Coefficients, Grader, Linear

Floats = NDArray[np.floating]

FOLDS = 12
DIRECTIONS = 160
# The smaller an input is scaled, the more strongly it is regularised.
NAMED_SCALE, HIDDEN_SCALE = 0.15, 0.02
STRENGTH = 0.5
# Every question counts as this many rows, or a few much-answered ones would set the coefficients.
ROWS_PER_QUESTION, MOST_WEIGHT = 30, 2.0
DIGITS = 6


def fit(samples: Sequence[Sample], entailer: str) -> Coefficients:
    full, portable = fit_grader(samples), fit_grader(samples, with_hidden=False)
    name = f"explanation/{hashlib.sha256(full.model_dump_json().encode()).hexdigest()[:8]}"
    return Coefficients(name=name, entailer=entailer, full=full, portable=portable)


def fit_grader(samples: Sequence[Sample], with_hidden: bool = True) -> Grader:
    names = list(samples[0].evidence.features)
    named = np.array([[sample.evidence.features[name] for name in names] for sample in samples])
    hidden = np.array([sample.evidence.hidden for sample in samples]) if with_hidden else np.zeros((len(samples), 0))
    inputs = np.hstack([named, hidden])
    centre, projection = inputs.mean(axis=0), projection_for(named, hidden)
    projected = (inputs - centre) @ projection
    answers = Counter(sample.row.question for sample in samples)
    weights = np.array([min(MOST_WEIGHT, ROWS_PER_QUESTION / answers[sample.row.question]) for sample in samples])

    def linear(label: str) -> Linear:
        wanted = np.array([sample.row.label == label for sample in samples])
        if wanted.all() or not wanted.any():
            return Linear(bias=30 if wanted.any() else -30, features={})
        model = LogisticRegression(C=STRENGTH, solver="newton-cholesky").fit(projected, wanted, weights)
        # Folded back, so that grading is one dot product over the raw evidence.
        raw = (projection @ model.coef_[0]).round(DIGITS)
        bias = round(float(model.intercept_[0] - centre @ raw), DIGITS)
        return Linear(
            bias=bias, features=dict(zip(names, raw.tolist(), strict=False)), hidden=raw[len(names) :].tolist()
        )

    return Grader(made=linear("correct"), contradicted=linear("contradictory"))


def projection_for(named: Floats, hidden: Floats) -> Floats:
    """Standardises the named features, and keeps the hidden state's main directions."""
    directions = min(DIRECTIONS, *hidden.shape)
    projection = np.zeros((named.shape[1] + hidden.shape[1], named.shape[1] + directions))
    projection[: named.shape[1], : named.shape[1]] = np.diag(NAMED_SCALE / (named.std(axis=0) + 1e-3))
    if directions:
        spread = hidden.std(axis=0) + 1e-3
        components = PCA(directions, random_state=0).fit(hidden / spread).components_
        projection[named.shape[1] :, named.shape[1] :] = (components / spread).T * HIDDEN_SCALE
    return projection


def folds_of(samples: Sequence[Sample]) -> list[int]:
    """By topic in a file that has enough of them, and otherwise by question. Never by row."""
    fold: dict[tuple[str, str], int] = {}
    for source in {sample.source for sample in samples}:
        rows = [sample.row for sample in samples if sample.source == source]
        by_topic = len({str(row.topic) for row in rows}) >= FOLDS // 2
        groups = {row.question: str(row.topic) if by_topic else row.question for row in rows}
        order = sorted(set(groups.values()))
        fold |= {(source, question): order.index(group) % FOLDS for question, group in groups.items()}
    return [fold[sample.source, sample.row.question] for sample in samples]


def held_out_graders(samples: Sequence[Sample]) -> list[Grader]:
    """For each sample, a grader that never saw its topic."""
    folds = folds_of(samples)
    graders = {
        fold: fit_grader([each for each, other in zip(samples, folds, strict=True) if other != fold])
        for fold in set(folds)
    }
    return [graders[fold] for fold in folds]
