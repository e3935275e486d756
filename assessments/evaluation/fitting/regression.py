"""The one way to fit a head, to hold rows out of a fit, and to store the result."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, StratifiedKFold

from assessments.reading.scoring import heads
from assessments.reading.scoring.heads import Evidence, Head, Weights

Array = NDArray[Any]

FOLDS, DIGITS = 5, 6
# A word with less weight is left out of the head.
LEAST_WORD_WEIGHT = 0.25
# The log-odds of something that is true of every row.
CERTAIN = 30


@dataclass(frozen=True)
class Recipe:
    """How a fit is regularised. The smaller any of these is, the more so."""

    strength: float = 1.0
    # Each part of the evidence is standardised, and multiplied by its scale. With None, it is left as it is.
    feature_scale: float | None = None
    state_scale: float | None = None
    # Only so many of the state's main directions are used.
    directions: int | None = None
    # A word in fewer rows is left out, which speeds a large fit.
    least_uses: int = 1


@dataclass(frozen=True)
class Row:
    evidence: Evidence
    label: Any
    # Rows of one group are held out together.
    group: Hashable = None
    weight: float = 1.0


class Inputs:
    """Evidence as a matrix, to which any number of heads can be fitted."""

    def __init__(self, evidence: Sequence[Evidence], recipe: Recipe) -> None:
        self.evidence, self.recipe, self.names = evidence, recipe, list(evidence[0].features)
        features = np.array([[each.features[name] for name in self.names] for each in evidence], np.float32)
        states = np.array([each.state for each in evidence], np.float32)
        self.centres = features.mean(axis=0), states.mean(axis=0)
        self.scales = _scales(features, recipe.feature_scale), _scales(states, recipe.state_scale)
        columns = [(features - self.centres[0]) * self.scales[0], (states - self.centres[1]) * self.scales[1]]
        self.directions = None
        if recipe.directions:
            self.directions = PCA(min(recipe.directions, *states.shape), random_state=0).fit(columns[1]).components_
            columns[1] = columns[1] @ self.directions.T
        self.words: list[str] = []
        if any(each.words for each in evidence):
            vocabulary = DictVectorizer(sparse=False)
            uses = Counter(word for each in evidence for word in each.words)
            said = [
                {word: len(each.words) ** -0.5 for word in each.words if uses[word] >= recipe.least_uses}
                for each in evidence
            ]
            columns.append(vocabulary.fit_transform(said))
            self.words = vocabulary.feature_names_
        self.matrix = np.hstack(columns)

    def fit(self, name: str, models: Sequence[str], wanted: Sequence[bool], weights: Sequence[float]) -> Head:
        """A row with no weight is left out."""
        if len(seen := {bool(each) for each, weight in zip(wanted, weights, strict=True) if weight}) < 2:
            return Head(name=name, models=list(models), bias=CERTAIN if True in seen else -CERTAIN)
        fitted = self._regression(wanted, weights)
        return self._head(name, models, fitted.intercept_[0], fitted.coef_[0])

    def fit_and_hold_out(
        self, name: str, models: Sequence[str], wanted: Array, weights: Array, folds: Sequence[Array]
    ) -> tuple[Head, Array]:
        """The head, and each row's log-odds by one that was fitted without its fold."""
        logits = np.zeros(len(wanted))
        for unseen in folds:
            seen = np.where(np.isin(np.arange(len(wanted)), unseen), 0, weights)
            head = self.fit(name, models, wanted.tolist(), seen.tolist())
            logits[unseen] = [head.logit(self.evidence[place]) for place in unseen]
        return self.fit(name, models, wanted.tolist(), weights.tolist()), logits

    def fit_each(self, models: Sequence[str], labels: Sequence[str]) -> list[Head]:
        """A head for each of three or more labels, of which a row has one."""
        fitted = self._regression(labels, [1.0] * len(labels))
        return [
            self._head(str(label), models, bias, coefficients)
            for label, bias, coefficients in zip(fitted.classes_, fitted.intercept_, fitted.coef_, strict=True)
        ]

    def _regression(self, labels: Sequence[Any], weights: Sequence[float]) -> Any:
        return LogisticRegression(C=self.recipe.strength, max_iter=1000).fit(self.matrix, labels, weights)

    def _head(self, name: str, models: Sequence[str], bias: float, coefficients: Array) -> Head:
        """Folds the scaling back in, so that scoring is one sum over the raw evidence."""
        ends = [len(self.names), len(coefficients) - len(self.words)]
        features, state, words = np.split(coefficients.astype(float), ends)
        if self.directions is not None:
            state = state @ self.directions
        features, state = (features * self.scales[0]).round(DIGITS), (state * self.scales[1]).round(DIGITS)
        by_word = zip(self.words, words.round(2).tolist(), strict=True)
        return Head(
            name=name,
            models=list(models),
            bias=round(float(bias - features @ self.centres[0] - state @ self.centres[1]), DIGITS),
            features=dict(zip(self.names, features.tolist(), strict=True)),
            state=state.tolist(),
            words={word: weight for word, weight in by_word if abs(weight) >= LEAST_WORD_WEIGHT},
        )


def _scales(columns: Array, scale: float | None) -> Array:
    return np.ones(columns.shape[1], np.float32) if scale is None else scale / (columns.std(axis=0) + 1e-3)


def fit(rows: Sequence[Row], recipe: Recipe, name: str = "", *models: str) -> Head:
    inputs = Inputs([row.evidence for row in rows], recipe)
    return inputs.fit(name, models, [row.label for row in rows], [row.weight for row in rows])


def blended(fitted: Sequence[tuple[Head, Array]], wanted: Array, weights: Array) -> tuple[Head, Array]:
    """One head from several, each weighed by its held-out log-odds. A shorter state is the end of the first's."""
    first, logits = fitted[0][0], np.column_stack([each for _, each in fitted])
    blend = LogisticRegression().fit(logits, wanted, weights)
    bias, state = blend.intercept_[0], np.zeros(len(first.state))
    features: dict[str, float] = defaultdict(float)
    words: dict[str, float] = defaultdict(float)
    for (head, _), share in zip(fitted, blend.coef_[0].tolist(), strict=True):
        bias += share * head.bias
        state[-len(head.state) :] += share * head.direction
        for total, own in ((features, head.features), (words, head.words)):
            for name, weight in own.items():
                total[name] = round(total[name] + share * weight, DIGITS)
    parts = {"bias": round(float(bias), DIGITS), "features": features, "state": state.round(DIGITS).tolist()}
    return Head(name=first.name, models=first.models, words=words, **parts), blend.decision_function(logits)


def splits(rows: Sequence[Row], folds: int = FOLDS) -> Iterator[tuple[Array, Array]]:
    """For each fold, the places of the rows to fit on, and of those that are held out."""
    if rows[0].group is None:
        yield from StratifiedKFold(folds, shuffle=True, random_state=0).split(rows, [row.label for row in rows])
    else:
        groups = [row.group for row in rows]
        yield from GroupKFold(min(folds, len(set(groups)))).split(rows, groups=groups)


def held_out(rows: Sequence[Row], recipe: Recipe, folds: int = FOLDS, besides: Sequence[Row] = ()) -> Array:
    """Each row's log-odds, by a head that was fitted without its fold. `besides` are in every fit."""
    logits = np.zeros(len(rows))
    for seen, unseen in splits(rows, folds):
        head = fit([*(rows[place] for place in seen), *besides], recipe)
        logits[unseen] = [head.logit(rows[place].evidence) for place in unseen]
    return logits


def named(kind: str, fitted: Sequence[Head]) -> Weights:
    digest = hashlib.sha256(repr(fitted).encode()).hexdigest()[:8]
    return Weights(format=heads.FORMAT, name=f"{kind}/{digest}", heads=list(fitted))


def save(weights: Weights, path: Path) -> None:
    text = weights.model_dump_json(exclude_defaults=True)
    path.write_text(f"{text}\n", encoding="utf-8")
    heads.load.cache_clear()
