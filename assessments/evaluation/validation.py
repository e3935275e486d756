"""How the fitted grader does on topics that it never saw, before and after rulings."""

import random
from collections import defaultdict
from collections.abc import Sequence

from assessments.engine.fields.base import UNANSWERED
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.observations import Reading
from assessments.engine.thresholds import Thresholds
from assessments.evaluation.first_turn import Prediction, QuestionKey, question_of
from assessments.reading.explanation.corpus import Sample
from assessments.reading.explanation.grader import Grader
from assessments.reading.explanation.lessons import Lesson, Ruled
from assessments.reading.explanation.reader import weigh

ONE_POINT = ExplanationField(type="explanation", expect=(("the key point",),))
FOLDS = 5

Pair = tuple[Sample, Grader]


def predict(sample: Sample, grader: Grader, lesson: Lesson | None = None) -> Prediction:
    point, features = weigh(sample.evidence, grader, lesson), sample.evidence.features
    reading = Reading(points=(point,), similarity=max(features["similarity"], features["like_question"]))
    mark = ONE_POINT.mark(reading, UNANSWERED, Thresholds())
    return Prediction(
        sample.row, point.probability, "unclear" if mark.doubt else "correct" if mark.share else "incorrect"
    )


def after_rulings(pairs: Sequence[Pair], count: int | None, language: str) -> list[Prediction]:
    """Each fifth of a question's answers in turn, graded after `count` rulings on the rest, or after all of them."""
    by_question: dict[QuestionKey, list[Pair]] = defaultdict(list)
    for pair in pairs:
        by_question[question_of(pair[0].row)].append(pair)
    predictions = []
    for group in by_question.values():
        random.Random(0).shuffle(group)
        ruled = [
            Ruled(0, each.evidence.excerpt, each.row.is_correct, predict(each, grader).probability)
            for each, grader in group
        ]
        for fold in range(FOLDS):
            taught = [example for place, example in enumerate(ruled) if place % FOLDS != fold][:count]
            lesson = Lesson(taught, language) if taught else None
            predictions += [predict(sample, grader, lesson) for sample, grader in group[fold::FOLDS]]
    return predictions
