"""Walks over the graph."""

from collections.abc import Callable, Iterable
from graphlib import TopologicalSorter

from assessments.engine.edges import END
from assessments.engine.graph import Graph
from assessments.engine.state import State


def reachable(start: str, successors: Callable[[str], Iterable[str]]) -> set[str]:
    """`start` and all that it leads to, the end included."""
    seen, waiting = set(), [start]
    while waiting:
        node = waiting.pop()
        if node not in seen:
            seen.add(node)
            waiting.extend(() if node == END else successors(node))
    return seen


def last_to_first(graph: Graph) -> list[str]:
    """The node ids in reverse topological order: each after all that it leads to. Raises `graphlib.CycleError`."""
    order = TopologicalSorter({node: graph.successors(node) for node in graph.by_id}).static_order()
    return [node for node in order if node != END]


def progress(graph: Graph, state: State) -> dict[str, int]:
    """Questions done, and the most there can be on this attempt's path."""
    graph = graph.begun(state)
    done = sum(graph.by_id[visit.node].takes_an_answer and visit.judged is not None for visit in state.visits.values())
    if state.ended == "finished":
        return {"done": done, "total": done}
    ahead = graph.questions_ahead
    return {"done": done, "total": done + ahead[state.current.node] - (state.ended == "expired")}
