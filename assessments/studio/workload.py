"""How much reviewing each question will cost: as it has so far, or else as simulated papers say."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from django.db.models import Count, Q

from assessments.engine import events
from assessments.engine.base import Verdict
from assessments.engine.edges import END
from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.outcome import shares_at, weigh
from assessments.engine.state import State, Visit
from assessments.engine.thresholds import Thresholds
from assessments.models import Outcome, Version
from assessments.reading.explanation.grader import typical_chances
from assessments.reading.languages import has_models

ENOUGH_ANSWERS = 30
# The work of one paper grows with the cube of its length, so there are fewer of a long one.
MOST_PAPERS, FEWEST_PAPERS, BUDGET = 200, 10, 100_000
MOST_CHECKS = 8
# An assumption: how often a typed answer is right, or an objective shown.
RIGHT = 0.85


@dataclass(frozen=True)
class Estimate:
    # Cases for each 100 learners who start the assessment.
    cases: int
    # The past answers that it is counted from. None where it is simulated.
    answers: int | None = None


def estimates(graph: Graph, assessment_id: int | None) -> dict[str, Estimate]:
    """Estimates the review cases for each node that would take a reviewer's time."""
    return _simulated(graph) | (_counted(graph, assessment_id) if assessment_id else {})


def _counted(graph: Graph, assessment_id: int) -> dict[str, Estimate]:
    """Estimates cases from the last version's outcomes, for the nodes that are as they were there."""
    last = Version.objects.filter(assessment=assessment_id).latest("number")
    frozen = Graph.model_validate_json(graph.frozen_json())
    outcomes = Outcome.objects.filter(assessment=assessment_id, version_number=last.number, is_simulated=False)
    attempts = outcomes.values("attempt").distinct().count()
    asked = outcomes.exclude(verdict=Outcome.UNREACHED)
    rows = asked.values_list("node").annotate(Count("pk"), cases=Count("pk", Q(escalated=True)))
    return {
        node: Estimate(round(100 * cases / attempts), answers)
        for node, answers, cases in rows
        if answers >= ENOUGH_ANSWERS and last.graph.by_id[node] == frozen.by_id.get(node)
    }


def _simulated(graph: Graph) -> dict[str, Estimate]:
    modelled = [node.id for node in graph.steps if _rests_on_a_model(node)]
    if not modelled:
        return {}
    papers = max(FEWEST_PAPERS, min(MOST_PAPERS, BUDGET // len(modelled) ** 3))
    cases = Counter(node for seed in range(papers) for node in _cases_in(graph.drawn(seed), Random(seed)))
    return {node: Estimate(round(100 * cases[node] / papers)) for node in modelled}


def _rests_on_a_model(node: BaseNode) -> bool:
    is_marked_talk = bool(node.goals) and node.is_marked
    return is_marked_talk or any(isinstance(field, ExplanationField) for field in node.captures.values())


def _cases_in(graph: Graph, chance: Random) -> list[str]:
    """Simulates one attempt, and returns the nodes that go to a reviewer.

    The learner adds nothing when asked again, and the reviewer rules by the models' own probabilities.
    """
    state, name = State(ended="finished"), graph.steps[0].id
    while name != END:
        state.visits[name] = visit = _visit_to(graph, graph.by_id[name], chance)
        name = graph.after(visit, visit.verdict)
    cases = [name for name, visit in state.visits.items() if visit.verdict == "pending"]
    for name in cases:
        _rule(graph, state.visits[name], chance)
    for _ in range(MOST_CHECKS):
        state.weighed = weigh(graph, state)
        if state.weighed is None or state.weighed.check is None:
            break
        cases.append(state.weighed.check)
        _rule(graph, state.visits[state.weighed.check], chance)
    return cases


def _visit_to(graph: Graph, node: BaseNode, chance: Random) -> Visit:
    thresholds, is_read = graph.thresholds_at(node.id), has_models(graph.language)
    if node.goals:
        shown = [name for name in node.required if chance.random() < RIGHT]
        chances = {name: thresholds.accept if name in shown else thresholds.reject for name in node.required}
        progress = events.Progress(covered=dict.fromkeys(shown, ""), chances=chances)
        share = Fraction(len(shown), len(node.required)) if node.required else Fraction(1)
    else:
        keyed = {name: field for name, field in node.captures.items() if field.key()}
        progress = events.Progress(
            marks={name: _mark_for(each, thresholds, is_read, chance) for name, each in keyed.items()}
        )
        share = (
            sum((mark.share for mark in progress.marks.values()), Fraction(0)) / len(keyed) if keyed else Fraction(1)
        )
    is_unclear = any(not mark.final for mark in progress.marks.values())
    verdict: Verdict = "pending" if is_unclear else _verdict_for(share)
    return Visit(
        node.id, progress, judged=events.Judged(node=node.id, verdict=verdict, share=share, reason_code="", reason="")
    )


def _mark_for(field: BaseField, thresholds: Thresholds, is_read: bool, chance: Random) -> Mark:
    if not isinstance(field, ExplanationField):
        return Mark(share=Fraction(chance.random() < RIGHT))
    # A learner who knows one key point tends to know the others.
    ability = chance.random()
    chances = tuple(
        quantiles[int((ability if chance.random() < 0.5 else chance.random()) * len(quantiles))]
        for quantiles in map(typical_chances, field.key())
    )
    made = min(field.needed, sum(each >= thresholds.accept for each in chances))
    is_clear = is_read and (made == field.needed or max(chances) < thresholds.reject)
    return Mark(share=Fraction(made, field.needed), chances=chances, doubt=None if is_clear else "doubtful")


def _verdict_for(share: Fraction) -> events.RuledVerdict:
    return "correct" if share == 1 else "partial" if share else "incorrect"


def _rule(graph: Graph, visit: Visit, chance: Random) -> None:
    shares = shares_at(graph.by_id[visit.node], visit)
    [share] = chance.choices(list(shares), list(shares.values()))
    visit.ruling = events.Ruled(node=visit.node, verdict=_verdict_for(share))
