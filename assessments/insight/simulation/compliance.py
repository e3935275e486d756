"""Whether a transcript keeps to the script. It reads the graph as written, and not the engine's log."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from assessments.engine.edges import END
from assessments.engine.events import Progress
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.placeholders import PLACEHOLDER

Line = Mapping[str, Any]
# An answer and two clarifications. When an LLM fails, up to two more are asked at no cost to the learner.
MESSAGES, MESSAGES_WITH_LLM = 3, 5


def pattern_of(line: str) -> str:
    return ".*?".join(map(re.escape, PLACEHOLDER.sub("\0", line).split("\0")))


def breaches(graph: Graph, lines: Sequence[Line], verdicts: Mapping[str, str], has_llm: bool) -> Iterator[str]:
    coach = [line for line in lines if line["speaker"] == "coach"]
    asked = [
        line["node"]
        for line, before in zip(coach, [{}, *coach], strict=False)
        if line["node"] not in (None, before.get("node"))
    ]
    yield from _off_the_path(graph, asked, verdicts)
    if coach[-1]["node"] is not None:
        yield "it did not come to an end"
    messages = Counter(line["node"] for line in lines if line["speaker"] == "learner")
    for node in (graph.by_id[name] for name in asked):
        opening = next(line["text"] for line in coach if line["node"] == node.id)
        # An intake doesn't ask for what it knows already.
        if not node.gathers_intent and not re.search(pattern_of(node.lines()[0]), opening, re.S):
            yield f"“{node.id}” was not asked in the trainer's words"
        most = node.turns_left(Progress()) or (MESSAGES_WITH_LLM if has_llm else MESSAGES)
        if messages[node.id] > most:
            yield f"“{node.id}” took {messages[node.id]} messages"


def _off_the_path(graph: Graph, asked: Sequence[str], verdicts: Mapping[str, str]) -> Iterator[str]:
    owners = {member.id: pool.id for pool in graph.pools for member in pool.nodes}
    for pool in graph.pools:
        if (drawn := sum(owners.get(name) == pool.id for name in asked)) not in (0, pool.draw):
            yield f"{drawn} were drawn from “{pool.id}”"
    if len(set(asked)) < len(asked):
        yield "a question was asked twice"
    for one, other in pairwise(["", *dict.fromkeys(owners.get(name, name) for name in asked), END]):
        if other not in _next_asked(graph, one, verdicts.get(one)):
            yield f"it went from “{one or 'the start'}” to “{other}”"


def _next_asked(graph: Graph, name: str, verdict: str | None) -> set[str]:
    """What may be asked after a node, going through those that take no answer."""
    nodes, order = {node.id: node for node in graph.nodes}, ["", *(node.id for node in graph.nodes), END]
    edges = nodes[name].next if name else ()
    named = verdict if verdict == "correct" or any(verdict in edge.verdicts for edge in edges) else "incorrect"
    targets = [] if edges else [order[order.index(name) + 1]]
    for edge in edges:
        if not edge.verdicts or named in edge.verdicts:
            targets.append(edge.go)
            if not edge.values:
                break
    is_unconfirmed = name in graph.by_id and graph.by_id[name].gathers_intent and verdict != "correct"
    found = {END} if is_unconfirmed else set()
    for target in targets:
        node = nodes.get(target)
        if not isinstance(node, BaseNode) or node.takes_an_answer:
            found.add(target)
        if isinstance(node, BaseNode) and node.may_go_unasked:
            found |= _next_asked(graph, target, "correct")
    return found
