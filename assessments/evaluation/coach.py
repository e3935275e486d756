"""Fitting and measuring the coach's small classifiers."""

import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from assessments.evaluation.marked import Words, records, validated_row
from assessments.reading.talk.linear import Weights, words_of

EMOTIONS = {"confusion": {"confusion"}, "frustration": {"annoyance", "anger"}, "anxiety": {"nervousness"}}
FOLDS = 5


class Statement(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: int | str
    document: Words = Field(min_length=1)
    claim: Words = Field(min_length=1)
    supported: bool | None = None


def read_statements(path: Path) -> Iterator[Statement]:
    for line, values in records(path):
        yield validated_row(Statement, path, line, {name: value for name, value in values.items() if value != ""})


def balanced_accuracy(found: NDArray[Any], wanted: NDArray[Any]) -> float:
    return float(np.mean([(found[wanted == side] == side).mean() for side in set(wanted.tolist())]))


def fit_and_validate(
    inputs: Sequence[Any], wanted: NDArray[Any], groups: Sequence[str], positive_weight: float
) -> tuple[list[float], NDArray[Any]]:
    """The bias and weights from all rows, and each row's prediction from a fit without its group."""
    model = LogisticRegression(C=1, class_weight={True: positive_weight, False: 1}, max_iter=1000)
    held_out = cross_val_predict(model, np.array(inputs), wanted, groups=groups, cv=GroupKFold(FOLDS))
    model.fit(np.array(inputs), wanted)
    return [round(float(weight), 5) for weight in (model.intercept_[0], *model.coef_[0])], held_out


def labelled_lines(name: str) -> dict[str, Any]:
    """One of the model-labelled files in `talk/`."""
    return tomllib.loads((Path(__file__).with_name("talk") / f"{name}.toml").read_text(encoding="utf-8"))


def fit_words_and_meaning(
    texts: Sequence[str], dense: NDArray[Any], labels: Sequence[Any] | NDArray[Any], strength: float
) -> dict[Any, Weights]:
    """A classifier for each label, or of two labels for the second."""
    vocabulary, words = DictVectorizer(), list(map(words_of, texts))
    sparse = vocabulary.fit_transform([dict.fromkeys(sorted(each), len(each) ** -0.5) for each in words])
    centre = dense.mean(axis=0)
    model = LogisticRegression(C=strength, max_iter=1000).fit(np.hstack([dense - centre, sparse.toarray()]), labels)
    width, names = dense.shape[1], vocabulary.feature_names_
    return {
        label: Weights(
            bias=round(float(bias - weights[:width].round(3) @ centre), 3),
            dense=weights[:width].astype(float).round(3).tolist(),
            words={
                name: round(float(each), 2)
                for name, each in zip(names, weights[width:], strict=True)
                if abs(each) >= 0.25
            },
        )
        for label, bias, weights in zip(
            model.classes_.tolist()[-len(model.coef_) :], model.intercept_, model.coef_, strict=True
        )
    }
