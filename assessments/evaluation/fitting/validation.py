"""How the fitted graders do on topics that they never saw, before and after rulings."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assessments.engine.observations import Observations, Reading
from assessments.engine.thresholds import Thresholds
from assessments.evaluation import metrics
from assessments.evaluation.fitting.explanation_answers import Sample
from assessments.evaluation.fitting.explanations import folds_of
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.prediction import Prediction, QuestionKey, decided, question_of
from assessments.reading.explanation.grader import Graders
from assessments.reading.scoring.lessons import Lesson, Ruled, taught
from documents.encoders import Models

FOLDS = 5
RULINGS = {"5": 5, "20": 20, "all": None}
KEY_LENGTHS, QUANTILES = (8, 14, 25, 1_000_000), 20

Pair = tuple[Sample, Graders]


def add_figures(figures: Figures, source: str, pairs: Sequence[Pair], language: str, models: Models) -> None:
    made = [predict(*pair) for pair in pairs]
    alone = [predict(sample, replace(graders, second=None)) for sample, graders in pairs]
    halved = with_thresholds_apart(made, folds_of([sample for sample, _ in pairs]), 0.5)
    for name, own in (("", made), (", first reader alone", alone), (", thresholds from the other folds", halved)):
        shares = {measure: metrics.percent(each) for measure, each in metrics.headline(own).items()}
        figures.add(source + name, {"rows": str(len(own)), **shares})
    for name, count in RULINGS.items():
        learnt = metrics.headline(after_rulings(pairs, count, language, models))
        shares = {measure: metrics.percent(learnt[measure]) for measure in ("accuracy", "decided", "agreement")}
        figures.add(f"{source}, after {name} rulings", shares)


def predict(sample: Sample, graders: Graders, lesson: Lesson | None = None) -> Prediction:
    point, evidence, grader = sample.graded(graders)
    point, features = taught(point, lesson), evidence.features
    reading = Reading(
        points=(point,),
        similarity=max(features["similarity"], features["like_question"]),
        trouble=grader.trouble(evidence, point.probability),
    )
    return decided(sample.row, Observations(readings={"why": reading}), Thresholds())


def with_thresholds_apart(
    predictions: Sequence[Prediction], folds: Sequence[int], decided_share: float
) -> list[Prediction]:
    """Decides each fold again, by the thresholds that do best on the other folds while deciding this share."""
    found = []
    for fold in set(folds):
        others = [each for each, other in zip(predictions, folds, strict=True) if other != fold]
        best = metrics.for_share(metrics.frontier(others or predictions), decided_share)
        thresholds = Thresholds(accept=best.accept, reject=best.reject)
        found += [
            decided(each.row, each.seen, thresholds)
            for each, own in zip(predictions, folds, strict=True)
            if own == fold
        ]
    return found


def typical(predictions: Sequence[Prediction]) -> dict[int, list[float]]:
    """Returns quantiles of the predicted probabilities, by the length of the key."""
    found = defaultdict(list)
    for each in predictions:
        words = len(each.row.reference_answers[0].split())
        found[next(most for most in KEY_LENGTHS if words <= most)].append(each.probability)
    middles = (np.arange(QUANTILES) + 0.5) / QUANTILES
    return {most: np.quantile(found[most], middles).round(3).tolist() for most in sorted(found)}


def after_rulings(pairs: Sequence[Pair], count: int | None, language: str, models: Models) -> list[Prediction]:
    """Predicts each fifth of a question's answers in turn, after `count` rulings on the rest, or all for None."""
    by_question: dict[QuestionKey, list[Pair]] = defaultdict(list)
    for pair in pairs:
        by_question[question_of(pair[0].row)].append(pair)
    predictions = []
    for group in by_question.values():
        random.Random(0).shuffle(group)
        ruled = [
            Ruled(0, each.first.excerpt.typed, each.row.is_correct, each.graded(graders).point.probability)
            for each, graders in group
        ]
        for fold in range(FOLDS):
            examples = [example for place, example in enumerate(ruled) if place % FOLDS != fold][:count]
            lesson = Lesson(examples, language, models) if examples else None
            predictions += [predict(sample, graders, lesson) for sample, graders in group[fold::FOLDS]]
    return predictions
