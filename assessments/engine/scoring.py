"""Points and passing, in exact fractions."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from assessments.engine import checklist
from assessments.engine.edges import END
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import AskingNode, BaseNode
from assessments.engine.paths import reachable
from assessments.engine.state import State, Visit

RULED_SHARES = {"correct": Fraction(1), "partial": Fraction(1, 2)}

OutcomeName = Literal["active", "cancelled", "waiting", "void", "completed", "not_completed", "passed", "not_passed"]


@dataclass(frozen=True)
class Earned:
    points: Fraction = Fraction(0)
    max_points: Fraction = Fraction(0)
    counted: bool = False


@dataclass(frozen=True)
class Score:
    nodes: dict[str, Earned]
    points: Fraction
    max_points: Fraction
    # None until there is a result, and for good if the attempt is void.
    passed: bool | None
    # Those that an early end left unasked. They score 0.
    unreached: tuple[BaseNode, ...] = ()


def score(graph: Graph, state: State) -> Score:
    graph = graph.met_in(state)
    on_path = final_path(graph, state)
    nodes = {
        node: earned(graph, visit) if node in on_path and visit.verdict != "void" else Earned()
        for node, visit in state.visits.items()
    }
    unreached = tuple(node for node in never_reached(graph, state) if node.id in on_path)
    points = sum((node.points for node in nodes.values()), Fraction(0))
    max_points = sum((node.max_points for node in nodes.values()), Fraction(sum(node.points for node in unreached)))
    if state.is_practice:
        return Score(nodes, points, max_points, None)
    if state.status not in ("completed", "expired"):
        return Score(nodes, points, max_points, False if state.status == "cancelled" else None, unreached)
    if not max_points and _is_void(graph, state):
        return Score(nodes, points, max_points, None, unreached)
    vital = [state.visits[name] for name, node in nodes.items() if node.counted and graph.by_id[name].must_pass]
    passed = (
        points >= Fraction(graph.pass_mark) * max_points
        and all(visit.verdict == "correct" for visit in vital)
        and not any(node.must_pass for node in unreached)
        and not (graph.on_unsafe == "fail" and any(visit.unsafe for visit in state.visits.values()))
        # With no points at stake it is completing that passes.
        and (max_points > 0 or state.status == "completed")
    )
    return Score(nodes, points, max_points, passed, unreached)


def outcome_of(status: str, passed: bool | None, max_points: float | Fraction) -> OutcomeName:
    """An attempt's outcome in a word. With no points at stake there is nothing to pass, so it is completed or not."""
    if status in ("active", "cancelled"):
        return "active" if status == "active" else "cancelled"
    if passed is None:
        return "waiting" if status == "awaiting_review" else "void"
    if not max_points:
        return "completed" if passed else "not_completed"
    return "passed" if passed else "not_passed"


def _is_void(graph: Graph, state: State) -> bool:
    """Whether reviewers have taken out everything that carried points, or everything that was asked."""
    asked = [(graph.by_id[name], visit.verdict == "void") for name, visit in state.visits.items()]
    voids = [is_void for node, is_void in asked if node.takes_an_answer]
    return any(node.points and is_void for node, is_void in asked) or (bool(voids) and all(voids))


def earned(graph: Graph, visit: Visit) -> Earned:
    node, ruling = graph.by_id[visit.node], visit.ruling
    most = Fraction(node.points)
    if ruling is None:
        return Earned(most * visit.share, most, counted=True)
    if ruling.met is not None:
        return Earned(most * checklist.share(node, ruling.met), most, counted=True)
    points = most * RULED_SHARES.get(ruling.verdict, 0) if ruling.points is None else Fraction(ruling.points)
    return Earned(points, most, counted=True)


def share_of(graph: Graph, visit: Visit) -> Fraction | None:
    """How much of its node an answer has earned, after any ruling. None while it waits for one, or if it is void."""
    if visit.verdict in ("pending", "void"):
        return None
    mark = earned(graph, visit)
    if mark.max_points:
        return mark.points / mark.max_points
    return RULED_SHARES.get(visit.verdict, Fraction(0)) if visit.ruling else visit.share


def never_reached(graph: Graph, state: State) -> Iterator[BaseNode]:
    """Once an attempt has ended early, the questions that skipping everything from there on would have met."""
    visit = state.current
    name = graph.after(visit, visit.judged.verdict) if state.ended == "expired" and visit.judged else END
    name = graph.after(visit, "correct") if state.is_cut_short else name
    name = state.rerouted_to or name
    while (name := _past_the_visited(graph, state, name)) != END:
        if isinstance(node := graph.by_id[name], AskingNode):
            yield node
        name = graph.after(Visit(name), "skipped")


def final_path(graph: Graph, state: State) -> set[str]:
    """The nodes that the final verdicts could have led to. From a node never reached, any edge could be taken."""

    def successors(node: str) -> list[str]:
        visit = state.visits.get(node)
        if visit is None or visit.judged is None:
            return graph.successors(node)
        return [graph.leads_to(visit)]

    return reachable(graph.steps[0].id, successors)


def first_unasked(graph: Graph, state: State) -> str:
    """The first node that the final verdicts lead to and the conversation missed, if marks lie that way."""
    if not any(graph.by_id[name].is_marked for name in final_path(graph, state) - {END, *state.visits}):
        return END
    return _past_the_visited(graph, state, graph.steps[0].id)


def _past_the_visited(graph: Graph, state: State, name: str) -> str:
    """Follows the final verdicts from a node, as far as one that the conversation has not been to."""
    while name in state.visits:
        name = graph.leads_to(state.visits[name])
    return name
