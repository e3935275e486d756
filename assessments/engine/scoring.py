"""Points and passing, in exact fractions."""

from dataclasses import dataclass
from fractions import Fraction

from assessments.engine.graph import Graph
from assessments.engine.paths import reachable
from assessments.engine.state import State, Visit

RULED_SHARES = {"correct": Fraction(1), "partial": Fraction(1, 2)}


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
    passed: bool | None


def score(graph: Graph, state: State) -> Score:
    on_path = final_path(graph, state)
    nodes = {
        node: earned(graph, visit) if node in on_path and visit.verdict != "void" else Earned()
        for node, visit in state.visits.items()
    }
    points = sum((node.points for node in nodes.values()), Fraction(0))
    max_points = sum((node.max_points for node in nodes.values()), Fraction(0))
    if state.status != "completed":
        return Score(nodes, points, max_points, False if state.status == "cancelled" else None)
    vital = [state.visits[name] for name, node in nodes.items() if node.counted and graph.by_id[name].must_pass]
    passed = points >= Fraction(graph.pass_mark) * max_points and all(visit.verdict == "correct" for visit in vital)
    return Score(nodes, points, max_points, passed)


def earned(graph: Graph, visit: Visit) -> Earned:
    most, ruling = Fraction(graph.by_id[visit.node].points), visit.ruling
    if ruling is None:
        return Earned(most * visit.share, most, counted=True)
    points = most * RULED_SHARES.get(ruling.verdict, 0) if ruling.points is None else Fraction(ruling.points)
    return Earned(points, most, counted=True)


def final_path(graph: Graph, state: State) -> set[str]:
    """The nodes that the final verdicts could have led to. From a node never reached, any edge could be taken."""

    def successors(node: str) -> list[str]:
        visit = state.visits.get(node)
        if visit is None or visit.judged is None:
            return graph.successors(node)
        return [graph.after(visit, visit.judged.verdict if visit.verdict == "void" else visit.verdict)]

    return reachable(graph.nodes[0].id, successors)
