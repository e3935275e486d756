"""Measuring wrong passes and fails, by playing marked papers through the engine. Rulings follow the marks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from assessments import authoring
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.graph import Graph
from assessments.engine.scoring import score
from assessments.engine.state import State
from assessments.evaluation.prediction import Prediction, node_for


@dataclass(frozen=True)
class Tally:
    papers: int = 0
    failed_wrongly: int = 0
    passed_wrongly: int = 0
    answers: int = 0
    # Before the result was given, and in all. The rest are unclear answers that could not change it.
    reviewed_first: int = 0
    reviewed: int = 0

    @property
    def wrong(self) -> float:
        return (self.failed_wrongly + self.passed_wrongly) / self.papers


def papers_in(predictions: Iterable[Prediction]) -> list[list[Prediction]]:
    papers = defaultdict(list)
    for each in predictions:
        papers[each.row.learner].append(each)
    return list(papers.values())


def policies(outcome_risk: float) -> dict[str, dict[str, Any]]:
    return {
        "unclear answers only": {"outcome_risk": 1},
        "wait_for: all": {"outcome_risk": outcome_risk},
        "wait_for: decisive": {"outcome_risk": outcome_risk, "wait_for": "decisive"},
    }


def tally(papers: Sequence[Sequence[Prediction]], pass_mark: Decimal, **settings: Any) -> Tally:
    counts = [_play_paper(paper, pass_mark, settings) for paper in papers]
    return Tally(*map(sum, zip(*(vars(each).values() for each in counts), strict=True)))


def _play_paper(paper: Sequence[Prediction], pass_mark: Decimal, settings: dict[str, Any]) -> Tally:
    """Plays one paper through the engine and tallies it. Asked again, the learner adds nothing."""
    answers = {f"q{place}": each for place, each in enumerate(paper)}
    nodes = [node_for(each.row, name) for name, each in answers.items()]
    about = {"format": 1, "slug": "paper", "title": "Paper", "pass_mark": pass_mark}
    graph, state = authoring.parse(about | settings | {"nodes": nodes}), State()
    _apply_input(graph, state, events.Started())
    while not state.ended:
        answer = answers[state.current.node]
        _apply_input(
            graph, state, events.Observed(node=state.current.node, text=answer.row.answer, observations=answer.seen)
        )
    while state.waits_for:
        node = state.waits_for[0]
        _apply_input(
            graph, state, events.Ruled(node=node, verdict="correct" if answers[node].row.is_correct else "incorrect")
        )
    passed, deserved = score(graph, state).passed, sum(each.row.is_correct for each in paper) >= pass_mark * len(paper)
    ruled = sum(visit.ruling is not None for visit in state.visits.values())
    left = sum(visit.verdict == "pending" for visit in state.visits.values())
    return Tally(1, deserved and not passed, bool(passed) and not deserved, len(paper), ruled, ruled + left)


def _apply_input(graph: Graph, state: State, given: events.Input) -> None:
    for event in decide(graph, state, given):
        state.apply(event)
