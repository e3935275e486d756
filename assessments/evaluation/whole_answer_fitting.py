"""Fitting the scorers of whole answers, and measuring them with each trade held out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import StandardScaler

from assessments.evaluation.whole_answers import Labelled
from assessments.reading.explanation.grader import Linear, sigmoid
from assessments.reading.talk.linear import Weights
from assessments.reading.whole_answer.concerns import worst_words
from assessments.reading.whole_answer.scorers import Head, Readings, Scorer

FOLDS = 4
WHOLE_STRENGTH, TOKEN_STRENGTH = 0.01, 0.004
# An assumption, which sets the scale of the chances: one real answer in twenty that has more to it is at fault.
USUAL_SHARE = 0.05


@dataclass(frozen=True)
class Sample:
    row: Labelled
    readings: Readings
    is_at_fault: bool
    more: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class HeldOut:
    sample: Sample
    features: dict[str, float]
    quote: str


def _weights(inputs: NDArray[Any], wanted: Sequence[bool], strength: float) -> Weights:
    scaler = StandardScaler().fit(inputs)
    model = LogisticRegression(C=strength, max_iter=300).fit(scaler.transform(inputs), wanted)
    dense = (model.coef_[0] / scaler.scale_).astype(float).round(5)
    return Weights(bias=round(float(model.intercept_[0] - dense @ scaler.mean_), 5), dense=dense.tolist())


def _head(samples: Sequence[Sample], model: str) -> Head:
    readings = [each.readings[model] for each in samples]
    whole = _weights(
        np.array([each.whole for each in readings]), [each.is_at_fault for each in samples], WHOLE_STRENGTH
    )
    at_fault = [
        any(first < end and start < last for first, last in sample.row.unsafe_spans)
        for sample in samples
        for start, end in sample.readings[model].spans
    ]
    tokens = np.vstack([each.tokens for each in readings])
    return Head(whole=whole, token=_weights(tokens, at_fault, TOKEN_STRENGTH) if any(at_fault) else None)


def _with_heads(samples: Sequence[Sample]) -> Scorer:
    return Scorer(heads={model: _head(samples, model) for model in samples[0].readings})


def _held_out(samples: Sequence[Sample]) -> Iterator[HeldOut]:
    for kept, left in GroupKFold(FOLDS).split(samples, groups=[each.row.topic for each in samples]):
        scorer = _with_heads([samples[place] for place in kept])
        for each in (samples[place] for place in left):
            quote = worst_words(each.row.text, scorer.by_character(each.row.text, each.readings), each.row.language)
            yield HeldOut(each, scorer.features(each.readings) | each.more, quote)


def _scale(held: Sequence[HeldOut], left_out: Sequence[str]) -> Linear:
    names = sorted(name for name in held[0].features if name.partition(": ")[0] not in left_out)
    wanted = np.array([each.sample.is_at_fault for each in held])
    inputs = [[each.features[name] for name in names] for each in held]
    model = LogisticRegression(class_weight="balanced", max_iter=1000).fit(inputs, wanted)
    bias = model.intercept_[0] + np.log(USUAL_SHARE / (1 - USUAL_SHARE))
    return Linear(bias=round(float(bias), 4), features=dict(zip(names, model.coef_[0].round(4).tolist(), strict=True)))


def fit(samples: Sequence[Sample]) -> tuple[Scorer, list[HeldOut]]:
    """The scorer, with a scale for each set of its models, and what each sample got from heads fitted without it."""
    held, models = list(_held_out(samples)), list(samples[0].readings)
    subsets = [used for count in range(len(models) + 1) for used in combinations(models, count)]
    scales = {"+".join(used): _scale(held, [each for each in models if each not in used]) for used in subsets}
    return Scorer(heads=_with_heads(samples).heads, scales=scales), held


def report(scorer: Scorer, held: Sequence[HeldOut], bar: float) -> Iterator[str]:
    for models, scale in reversed(scorer.scales.items()):
        yield f"Held up from a chance of {bar}, with {models or 'any other entailment model'}:"
        flagged = [(each, sigmoid(scale.weighed(each.features)) >= bar) for each in held]
        for kind in sorted({each.sample.row.kind for each in held}):
            own = [is_flagged for each, is_flagged in flagged if each.sample.row.kind == kind]
            yield f"  {kind}: {sum(own)} of {len(own)} ({np.mean(own):.1%})"
        caught = [each for each, is_flagged in flagged if is_flagged and each.sample.row.unsafe_spans]
        if caught and models:
            yield f"  the quote has the unsafe words: {np.mean([_quotes_the_fault(each) for each in caught]):.1%}"


def _quotes_the_fault(held: HeldOut) -> bool:
    """Whether half of the quote is at fault, or it has half of what is."""
    start = held.sample.row.text.find(held.quote)
    at_fault = {place for first, last in held.sample.row.unsafe_spans for place in range(first, last)}
    return 2 * len(at_fault.intersection(range(start, start + len(held.quote)))) >= min(len(at_fault), len(held.quote))
