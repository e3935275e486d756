"""Fitting the graders' coefficients, and graders for topics that were held out of the fit."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from django.conf import settings
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression

from assessments.evaluation.corpus import Answer, Sample
from assessments.reading.explanation.evidence import Evidence
from assessments.reading.explanation.grader import Coefficients, Grader, Graders, Linear

Floats = NDArray[np.floating]


class Room(NamedTuple):
    """How many of a hidden state's main directions are used. The smaller their scale, the more they are regularised."""

    directions: int
    scale: float
    # The same, for the named features.
    named_scale: float = 0.15


class Slopes(NamedTuple):
    """What each grader's log-odds are multiplied by, since a fit is surer than new topics bear out."""

    first: float
    second: float


FOLDS = 12
FIRST, SECOND, PORTABLE = Room(160, 0.02), Room(800, 0.035, 0.05), Room(0, 0)
STRENGTH = 0.5
# Every question counts as this many rows, or a few much-answered ones would set the coefficients.
ROWS_PER_QUESTION, MOST_WEIGHT = 30, 2.0
DIGITS = 6


def fit(samples: Sequence[Sample], slopes: Slopes, typical: dict[int, list[float]]) -> Coefficients:
    full, portable = (tempered(fit_graders(samples, with_hidden), slopes) for with_hidden in (True, False))
    return Coefficients(
        format=2,
        name=f"explanation/{hashlib.sha256(repr(full).encode()).hexdigest()[:8]}",
        entailer=settings.ENTAILMENT_MODEL,
        full=full.first,
        portable=portable.first,
        second_reader=settings.SECOND_READER_MODEL,
        second_full=full.second,
        second_portable=portable.second,
        typical=typical,
    )


def fit_graders(samples: Sequence[Sample], with_hidden: bool = True) -> Graders:
    answers, second = [each.answer for each in samples], [each.second for each in samples if each.second]
    return Graders(
        "",
        _fit_grader(answers, [each.first for each in samples], FIRST if with_hidden else PORTABLE),
        _fit_grader(answers, second, SECOND if with_hidden else PORTABLE) if second else None,
    )


def _fit_grader(answers: Sequence[Answer], evidence: Sequence[Evidence], room: Room) -> Grader:
    names = list(evidence[0].features)
    named = np.array([[each.features[name] for name in names] for each in evidence])
    hidden = np.array([each.hidden for each in evidence]) if room.directions else np.zeros((len(evidence), 0))
    inputs = np.hstack([named, hidden])
    centre, projection = inputs.mean(axis=0), _projection_for(named, hidden, room)
    projected = (inputs - centre) @ projection
    weights = _weights_of(answers)

    def linear(labels: Sequence[str | None], label: str) -> Linear:
        among = np.array([each is not None for each in labels])
        wanted = np.array([each == label for each in labels])[among]
        if wanted.all() or not wanted.any():
            return Linear(bias=30 if wanted.any() else -30, features={})
        model = LogisticRegression(C=STRENGTH, solver="newton-cholesky").fit(projected[among], wanted, weights[among])
        # Folded back, so that grading is one dot product over the raw evidence.
        raw = (projection @ model.coef_[0]).round(DIGITS)
        bias = round(float(model.intercept_[0] - centre @ raw), DIGITS)
        return Linear(
            bias=bias, features=dict(zip(names, raw.tolist(), strict=False)), hidden=raw[len(names) :].tolist()
        )

    marks, troubles = [answer.row.label for answer in answers], [answer.trouble for answer in answers]
    return Grader(
        made=linear(marks, "correct"),
        contradicted=linear(marks, "contradictory"),
        troubles={each: linear(troubles, each) for each in sorted({each for each in troubles if each})},
    )


def _projection_for(named: Floats, hidden: Floats, room: Room) -> Floats:
    """Standardises the named features, and keeps the hidden state's main directions."""
    directions = min(room.directions, *hidden.shape)
    projection = np.zeros((named.shape[1] + hidden.shape[1], named.shape[1] + directions))
    projection[: named.shape[1], : named.shape[1]] = np.diag(room.named_scale / (named.std(axis=0) + 1e-3))
    if directions:
        spread = hidden.std(axis=0) + 1e-3
        components = PCA(directions, random_state=0).fit(hidden / spread).components_
        projection[named.shape[1] :, named.shape[1] :] = (components / spread).T * room.scale
    return projection


def folds_of(samples: Sequence[Sample]) -> list[int]:
    """Assigns each sample a fold: by topic in a file that has enough of them, otherwise by question, never by row."""
    fold: dict[tuple[str, str], int] = {}
    for source in {sample.answer.source for sample in samples}:
        rows = [sample.row for sample in samples if sample.answer.source == source]
        by_topic = len({str(row.topic) for row in rows}) >= FOLDS // 2
        groups = {row.question: str(row.topic) if by_topic else row.question for row in rows}
        order = sorted(set(groups.values()))
        fold |= {(source, question): order.index(group) % FOLDS for question, group in groups.items()}
    return [fold[sample.answer.source, sample.row.question] for sample in samples]


def held_out_graders(samples: Sequence[Sample]) -> dict[str, Graders]:
    """For each question, graders that never saw its topic."""
    folds = folds_of(samples)
    graders = {
        fold: fit_graders([each for each, other in zip(samples, folds, strict=True) if other != fold])
        for fold in set(folds)
    }
    return {sample.row.question: graders[fold] for sample, fold in zip(samples, folds, strict=True)}


def calibration(samples: Sequence[Sample], held_out: Mapping[str, Graders]) -> Slopes:
    """Fits the graders' slopes on the answers that count in full. Those that a model wrote are too clear."""
    real = [(each, held_out[each.row.question]) for each in samples if each.answer.weight == 1]
    return Slopes(
        slope([(graders.first.made.logit(each.first), each.answer) for each, graders in real]),
        slope([(g.second.made.logit(each.second), each.answer) for each, g in real if g.second and each.second]),
    )


def calibrated_apart(samples: Sequence[Sample], held_out: Mapping[str, Graders]) -> dict[str, Graders]:
    """For each question, its held-out graders, calibrated on the other folds alone."""
    folds = folds_of(samples)
    of_fold = {fold: held_out[sample.row.question] for sample, fold in zip(samples, folds, strict=True)}
    calibrated = {
        fold: tempered(
            graders, calibration([each for each, other in zip(samples, folds, strict=True) if other != fold], held_out)
        )
        for fold, graders in of_fold.items()
    }
    return {sample.row.question: calibrated[fold] for sample, fold in zip(samples, folds, strict=True)}


def slope(graded: Sequence[tuple[float, Answer]]) -> float:
    right = [answer.row.is_correct for _, answer in graded]
    if len(set(right)) < 2:
        return 1.0
    model = LogisticRegression(fit_intercept=False, C=100)
    model.fit([[logit] for logit, _ in graded], right, _weights_of([answer for _, answer in graded]))
    return float(np.clip(model.coef_[0][0], 0.1, 1.0))


def tempered(graders: Graders, slopes: Slopes) -> Graders:
    def scaled(grader: Grader, by: float) -> Grader:
        made = grader.made
        features = {name: round(weight * by, DIGITS) for name, weight in made.features.items()}
        hidden = [round(weight * by, DIGITS) for weight in made.hidden]
        return grader.model_copy(update={"made": Linear(bias=made.bias * by, features=features, hidden=hidden)})

    return Graders(
        graders.name, scaled(graders.first, slopes.first), graders.second and scaled(graders.second, slopes.second)
    )


def _weights_of(answers: Sequence[Answer]) -> Floats:
    counts = Counter(answer.row.question for answer in answers)
    return np.array([each.weight * min(MOST_WEIGHT, ROWS_PER_QUESTION / counts[each.row.question]) for each in answers])
