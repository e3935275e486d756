"""What a marked answer gets if the learner adds nothing to it, through the very readers and engine of an attempt."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import repeat
from typing import Any

from assessments import authoring
from assessments.attempts.examples import MOST_EXAMPLES
from assessments.engine import events
from assessments.engine.decide import play_alone
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import MAX_CLARIFICATIONS
from assessments.engine.observations import Observations
from assessments.engine.thresholds import Thresholds
from assessments.evaluation.marked import Marked
from assessments.llm.runner import Runner
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.reader import unaided_points
from assessments.reading.languages import models_for
from assessments.reading.options import ReadingOptions
from assessments.reading.scoring.lessons import Ruled
from assessments.reading.strict import read_strict

DECISIONS = {"correct": "correct", "partial": "partial", "incorrect": "incorrect", "skipped": "incorrect"}

QuestionKey = tuple[str, tuple[str, ...]]


@dataclass(frozen=True)
class Prediction:
    row: Marked
    probability: float
    decision: str
    seen: Observations = field(default_factory=Observations)
    is_suspect: bool = False


def question_of(row: Marked) -> QuestionKey:
    return row.question, row.reference_answers


def node_for(row: Marked, name: str = "q") -> dict[str, Any]:
    fields = {"why": {"type": "explanation", "expect": [row.reference_answers]}}
    return {"id": name, "type": "strict", "ask": row.question, "fields": fields}


def _graph_for(row: Marked, thresholds: Thresholds) -> Graph:
    return authoring.parse({"format": 1, "slug": "q", "title": "q", "thresholds": thresholds, "nodes": [node_for(row)]})


def decided(row: Marked, seen: Observations, thresholds: Thresholds) -> Prediction:
    graph, points = _graph_for(row, thresholds), seen.readings["why"].points
    visit = play_alone(graph, graph.steps[0], repeat((row.answer, seen), MAX_CLARIFICATIONS + 1))
    probability, decision = points[0].probability if points else 0.0, DECISIONS.get(visit.verdict, "unclear")
    return Prediction(row, probability, decision, seen, visit.is_suspect)


class Predictor:
    def __init__(self, language: str, thresholds: Thresholds) -> None:
        self.language, self.thresholds, self.models = language, thresholds, models_for(language)
        self.examples: dict[QuestionKey, list[Ruled]] = defaultdict(list)

    def context_of(self, row: Marked) -> QuestionContext:
        return QuestionContext(row.question, self.language, row.passage or row.reference_answers[0])

    def read(self, row: Marked, options: ReadingOptions) -> Observations:
        [node] = _graph_for(row, self.thresholds).questions.values()
        return read_strict(node, events.Progress(), row.answer, self.context_of(row), options)

    def predict(self, row: Marked) -> Prediction:
        examples = {row.reference_answers[0]: tuple(self.examples[question_of(row)][-MOST_EXAMPLES:])}
        return decided(
            row,
            self.read(row, ReadingOptions(self.models, self.thresholds, examples, Runner.if_configured())),
            self.thresholds,
        )

    def learn(self, rulings: Sequence[Marked], advance: Callable[[], object]) -> None:
        """Learns from marked answers, as if a reviewer had ruled on each and marked it as an example.

        There may be thousands, so the second reader is spared them.
        """
        first_reader = replace(self.models, reader_name="")
        for number, row in enumerate(rulings):
            if re.search(r"\w", row.answer):
                [point] = unaided_points(row.answer, (row.reference_answers,), self.context_of(row), first_reader)
                self.examples[question_of(row)].append(Ruled(number, point.excerpt, row.is_correct, point.probability))
            advance()
