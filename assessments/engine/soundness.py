"""Faults in the shape of a graph, each naming its node and its cause."""

from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError

from assessments.engine.edges import BRANCH_VERDICTS, END, Range, follow, is_met
from assessments.engine.fields.base import BaseField, FieldWithFeedback
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.graph import MAX_NODES, Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.paths import last_to_first, reachable
from assessments.engine.placeholders import PLACEHOLDER

RESERVED_IDS = (END, "context")


def faults(graph: Graph) -> list[str]:
    """The graph's faults, from the first stage of checks that finds any, since each relies on those before it."""
    for stage in (_naming_faults, _feedback_faults, _pool_faults, _edge_faults, _cycle_faults, _path_faults):
        if found := [f"node “{node}”: {cause}" for node, cause in stage(graph)]:
            return found
    return []


def _naming_faults(graph: Graph) -> Iterator[tuple[str, str]]:
    for node, count in Counter([*(node.id for node in graph.steps), *(pool.id for pool in graph.pools)]).items():
        if count > 1:
            yield node, f"{count} nodes have this id"
        if node in RESERVED_IDS:
            yield node, "this id is reserved"


def _feedback_faults(graph: Graph) -> Iterator[tuple[str, str]]:
    """Not checked by the field itself, since a regrade pairs a new field with the options that were on offer."""
    for node in graph.steps:
        for name, field in node.captures.items():
            for answer in field.feedback if isinstance(field, FieldWithFeedback) else ():
                if not node.has_key:
                    yield node.id, f"field “{name}”: `feedback` is for questions that have a key"
                elif isinstance(field, ChoiceField) and answer not in field.options:
                    yield node.id, f"field “{name}”: `feedback` names “{answer}”, which is not among the `options`"


def _pool_faults(graph: Graph) -> Iterator[tuple[str, str]]:
    if len(graph.steps) > MAX_NODES:
        yield graph.steps[MAX_NODES].id, f"with those in pools, an assessment may have {MAX_NODES} nodes"
    owners = {node.id: pool.id for pool in graph.pools for node in pool.nodes}
    known = {END, *(node.id for node in graph.nodes)}
    for node in graph.nodes:
        for edge in node.next:
            if edge.go in owners:
                yield node.id, f"`go` names “{edge.go}”, which may not be drawn; go to its pool “{owners[edge.go]}”"
            elif edge.go not in known:
                yield node.id, f"dead end: `go` names “{edge.go}”, and no node has that id"


def _edge_faults(graph: Graph) -> Iterator[tuple[str, str]]:
    for node in graph.steps:
        edges = graph.edges[node.id]
        for edge in edges:
            for name, wanted in edge.values.items():
                if name == "missed" and (goals := node.goals):
                    if wanted not in goals:
                        yield node.id, f"`missed` names “{wanted}”, which is no objective or beat of this node"
                elif cause := _condition_fault(name, node.captures.get(name), wanted):
                    yield node.id, cause
        if any(edge.condition is None for edge in edges[:-1]):
            yield node.id, "an edge without an `if` must come last, since none after it can be taken"
        if stranded := [verdict for verdict in BRANCH_VERDICTS if follow(edges, verdict, {}) is None]:
            yield node.id, f"dead end: no edge applies when the answer is {stranded[0]}; end `next` with a plain `go`"


def _condition_fault(name: str, field: BaseField | None, wanted: Range | bool | str) -> str | None:
    if field is None:
        return f"`if` names the field “{name}”, which this node lacks"
    if isinstance(field, ChoiceField) and not is_met(wanted, list(field.options)):
        return f"`if` waits for a value of “{name}” that is not among its options"
    return None


def _cycle_faults(graph: Graph) -> Iterator[tuple[str, str]]:
    try:
        last_to_first(graph)
    except CycleError as error:
        cycle = error.args[1][::-1]
        yield cycle[0], "cycle: " + " → ".join(cycle)


def _path_faults(graph: Graph) -> Iterator[tuple[str, str]]:
    reached = reachable(graph.steps[0].id, graph.successors)
    for pool in graph.pools:
        if pool.must_ask and _can_be_bypassed(graph, pool.nodes[0].id):
            yield pool.id, "it is `must_ask`, but a path reaches the end without it"
    for node in graph.steps:
        if node.id not in reached:
            yield node.id, "unreachable: no edge leads here"
        elif node.must_ask and _can_be_bypassed(graph, node.id):
            yield node.id, "it is `must_ask`, but a path reaches the end without it"
        if (thresholds := graph.thresholds_at(node.id)).reject > thresholds.accept:
            yield node.id, "the `reject` threshold is above `accept`"
        yield from ((node.id, cause) for cause in _placeholder_faults(graph, node))


def _can_be_bypassed(graph: Graph, target: str) -> bool:
    return END in reachable(graph.steps[0].id, lambda node: () if node == target else graph.successors(node))


def _placeholder_faults(graph: Graph, node: BaseNode) -> Iterator[str]:
    for owner, name in PLACEHOLDER.findall(" ".join(node.lines())):
        if owner == "context":
            continue
        if owner not in graph.by_id or name not in graph.by_id[owner].captures:
            yield f"its text uses “{owner}.{name}”, and there is no such field"
        elif any(owner == each.id for pool in graph.pools for each in pool.nodes):
            yield f"its text uses “{owner}.{name}”, which is in a pool and may not be drawn"
        elif owner == node.id or node.id not in reachable(owner, graph.successors):
            yield f"its text uses “{owner}.{name}”, which is not asked before it"
