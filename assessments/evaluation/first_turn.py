"""What an attempt's first turn would make of a marked answer, through the very readers and engine that attempts use."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assessments import authoring
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.state import State, fold
from assessments.engine.thresholds import Thresholds
from assessments.llm.runner import Runner
from assessments.reading.explanation.lessons import Lesson, Ruled
from assessments.reading.explanation.marked import Marked
from assessments.reading.strict import Aids, read_strict
from assessments.reading.typed.setting import Setting
from assessments.services.examples import MOST_EXAMPLES, unaided

DECISIONS = {"correct": "correct", "partial": "partial", "incorrect": "incorrect", "skipped": "incorrect"}

QuestionKey = tuple[str, tuple[str, ...]]


@dataclass(frozen=True)
class Prediction:
    row: Marked
    probability: float
    decision: str


def question_of(row: Marked) -> QuestionKey:
    return row.question, row.reference_answers


class FirstTurn:
    def __init__(self, language: str, thresholds: Thresholds) -> None:
        self.language, self.thresholds = language, thresholds
        self.lessons: dict[QuestionKey, Lesson] = {}

    def play(self, row: Marked, aids: Aids) -> tuple[events.Observed, State]:
        node = {
            "id": "q",
            "type": "strict",
            "ask": row.question,
            "fields": {"why": {"type": "explanation", "expect": [row.reference_answers]}},
        }
        about = {"format": 1, "slug": "q", "title": "q", "language": self.language, "thresholds": self.thresholds}
        graph = authoring.parse(about | {"nodes": [node]})
        log = decide(graph, State(), events.Started())
        setting = Setting(row.question, self.language, row.reference_answers[0])
        seen = read_strict(graph.nodes[0], events.Progress(), row.answer, setting, aids)  # type: ignore[arg-type]
        observed = events.Observed(node="q", text=row.answer, observations=seen)
        return observed, fold([*log, *decide(graph, fold(log), observed)])

    def predict(self, row: Marked) -> Prediction:
        lesson = self.lessons.get(question_of(row))
        aids = Aids(self.thresholds, {row.reference_answers[0]: lesson} if lesson else {}, Runner.if_configured())
        observed, state = self.play(row, aids)
        points = observed.observations.readings["why"].points
        return Prediction(
            row, points[0].probability if points else 0.0, DECISIONS.get(state.current.verdict, "unclear")
        )

    def learn(self, rulings: Sequence[Marked], advance: Callable[[], object]) -> None:
        """As if a reviewer had ruled on each and marked it as an example."""
        by_question = defaultdict(list)
        for number, row in enumerate(rulings):
            for point in self.play(row, Aids(self.thresholds))[0].observations.readings["why"].points:
                by_question[question_of(row)].append(Ruled(number, point.excerpt, row.is_correct, unaided(point)))
            advance()
        self.lessons = {
            question: Lesson(ruled[-MOST_EXAMPLES:], self.language) for question, ruled in by_question.items()
        }
