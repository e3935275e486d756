"""How the fitted graders do on topics that they never saw, before and after rulings."""

import random
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from assessments.engine.observations import Observations, Reading
from assessments.engine.thresholds import Thresholds
from assessments.evaluation import metrics
from assessments.evaluation.corpus import Sample
from assessments.evaluation.prediction import Prediction, QuestionKey, decided, question_of
from assessments.reading.explanation.grader import Graders
from assessments.reading.explanation.lessons import Lesson, Ruled
from assessments.reading.explanation.weighing import Look, last_look, taught, trouble_with, weigh

FOLDS = 5
KEY_LENGTHS, QUANTILES = (8, 14, 25, 1_000_000), 20

Pair = tuple[Sample, Graders]


def look_at(sample: Sample, graders: Graders) -> Look:
    return last_look(sample.first, graders, lambda: sample.second or sample.first, sample.by_passage)


def predict(sample: Sample, graders: Graders, lesson: Lesson | None = None) -> Prediction:
    evidence, grader = look_at(sample, graders)
    point, features = taught(weigh(evidence, grader), lesson), evidence.features
    reading = Reading(
        points=(point,),
        similarity=max(features["similarity"], features["like_question"]),
        trouble=trouble_with(evidence, grader, point),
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


def after_rulings(pairs: Sequence[Pair], count: int | None, language: str) -> list[Prediction]:
    """Predicts each fifth of a question's answers in turn, after `count` rulings on the rest, or all for None."""
    by_question: dict[QuestionKey, list[Pair]] = defaultdict(list)
    for pair in pairs:
        by_question[question_of(pair[0].row)].append(pair)
    predictions = []
    for group in by_question.values():
        random.Random(0).shuffle(group)
        ruled = [
            Ruled(0, each.first.excerpt, each.row.is_correct, weigh(*look_at(each, graders)).probability)
            for each, graders in group
        ]
        for fold in range(FOLDS):
            examples = [example for place, example in enumerate(ruled) if place % FOLDS != fold][:count]
            lesson = Lesson(examples, language) if examples else None
            predictions += [predict(sample, graders, lesson) for sample, graders in group[fold::FOLDS]]
    return predictions
