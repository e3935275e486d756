"""Fitting the graders of explanations, and graders for topics that were held out of the fit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from assessments.evaluation.fitting import regression
from assessments.evaluation.fitting.explanation_answers import Answer, Sample
from assessments.evaluation.fitting.regression import DIGITS, Inputs, Recipe
from assessments.reading.explanation.grader import Grader, Graders
from assessments.reading.scoring.heads import Evidence, Head, Weights
from documents.encoders import Models

# By stage, what the log-odds that a point is made are multiplied by. A fit is surer than new topics bear out.
Slopes = Mapping[str, float]

FOLDS = 12
RECIPES = {"first": Recipe(0.5, 0.15, 0.02, directions=160), "second": Recipe(0.5, 0.05, 0.035, directions=800)}
PORTABLE = Recipe(0.5, 0.15)
# Every question counts as this many rows, or a few much-answered ones would set the weights.
ROWS_PER_QUESTION, MOST_WEIGHT = 30, 2.0


def fit(samples: Sequence[Sample], models: Models, with_portable: bool = False) -> list[Head]:
    answers, fitted = [each.answer for each in samples], []
    first, second = [each.first for each in samples], [each.second for each in samples if each.second]
    for stage, evidence, model in (("first", first, models.entailer_name), ("second", second, models.reader_name)):
        if evidence:
            fitted += _fit_stage(stage, answers, Inputs(evidence, RECIPES[stage]), [model])
        if evidence and with_portable:
            fitted += _fit_stage(stage, answers, Inputs([Evidence(each.features) for each in evidence], PORTABLE), [])
    return fitted


def _fit_stage(stage: str, answers: Sequence[Answer], inputs: Inputs, models: list[str]) -> list[Head]:
    weights = _weights_of(answers)
    fitted = [
        inputs.fit(f"{stage}/{name}", models, [each.row.label == label for each in answers], weights)
        for name, label in (("made", "correct"), ("contradicted", "contradictory"))
    ]
    if_troubled = [weight if each.trouble else 0 for each, weight in zip(answers, weights, strict=True)]
    for trouble in sorted({each.trouble for each in answers if each.trouble}):
        wanted = [each.trouble == trouble for each in answers]
        fitted.append(inputs.fit(f"{stage}/{trouble}", models, wanted, if_troubled))
    return fitted


def _weights_of(answers: Sequence[Answer]) -> list[float]:
    counts = Counter(answer.row.question for answer in answers)
    return [each.weight * min(MOST_WEIGHT, ROWS_PER_QUESTION / counts[each.row.question]) for each in answers]


def tempered(kind: str, fitted: Sequence[Head], slopes: Slopes) -> Weights:
    def scaled(head: Head) -> Head:
        stage, name = head.name.split("/")
        if name != "made":
            return head
        by = slopes.get(stage, 1)
        features = {feature: round(weight * by, DIGITS) for feature, weight in head.features.items()}
        state = [round(weight * by, DIGITS) for weight in head.state]
        return Head(name=head.name, models=head.models, bias=head.bias * by, features=features, state=state)

    return regression.named(kind, [scaled(head) for head in fitted])


def graders_of(fitted: Sequence[Head], slopes: Slopes, models: Models) -> Graders:
    weights = tempered("held out", fitted, slopes)
    graders = Graders(weights.name, Grader.of(weights, "first", models.entailer_name, models.is_multilingual))
    if weights.find("second/made", models.reader_name):
        return replace(graders, second=Grader.of(weights, "second", models.reader_name))
    return graders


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


def held_out_graders(
    samples: Sequence[Sample], folds: Sequence[int], models: Models, besides: Sequence[Sample] = ()
) -> tuple[dict[str, Graders], Slopes]:
    """For each question, graders that were fitted and calibrated without its fold. Then the slopes from every fold.

    `besides` are in every fit.
    """
    placed = list(zip(samples, folds, strict=True))
    fitted = {fold: fit([*besides, *(each for each, own in placed if own != fold)], models) for fold in set(folds)}
    raw = {fold: graders_of(heads, {}, models) for fold, heads in fitted.items()}
    calibrated = {
        fold: graders_of(heads, _slopes([(each, raw[own]) for each, own in placed if own != fold]), models)
        for fold, heads in fitted.items()
    }
    by_question = {each.row.question: calibrated[fold] for each, fold in placed}
    return by_question, _slopes([(each, raw[fold]) for each, fold in placed])


def _slopes(held_out: Sequence[tuple[Sample, Graders]]) -> Slopes:
    """From the answers that count in full. Those that a model wrote are too clear."""
    first, second = [], []
    for sample, graders in held_out:
        if sample.answer.weight >= 1:
            first.append((graders.first.made.logit(sample.first), sample.answer))
            if graders.second and sample.second:
                second.append((graders.second.made.logit(sample.second), sample.answer))
    return {"first": _slope(first), "second": _slope(second)}


def _slope(graded: Sequence[tuple[float, Answer]]) -> float:
    right = [answer.row.is_correct for _, answer in graded]
    if len(set(right)) < 2:
        return 1.0
    model = LogisticRegression(fit_intercept=False, C=100)
    model.fit([[logit] for logit, _ in graded], right, _weights_of([answer for _, answer in graded]))
    return float(np.clip(model.coef_[0][0], 0.1, 1.0))
