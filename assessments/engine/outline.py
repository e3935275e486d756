"""What a learner may know of an assessment before starting it: how much is asked, and what passes."""

from collections.abc import Callable
from dataclasses import dataclass

from assessments.engine.edges import END
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode, TalkingNode
from assessments.engine.paths import last_to_first
from assessments.engine.pool import Pool

# These are assumptions, in seconds. Real sittings take their place once there are enough.
TO_READ_A_WORD = 0.35
TO_ANSWER = {"boolean": 10, "choice": 15, "list": 45, "explanation": 75}
TO_TYPE_A_VALUE = 20
TO_TAKE_A_TURN = 45

Range = tuple[float, float]
Measure = Callable[[BaseNode], float]


@dataclass(frozen=True)
class Outline:
    """Branches and pools give some attempts more than others."""

    fewest_questions: int
    most_questions: int
    # How many of the most are role-plays, guided talks or intakes.
    conversations: int
    most_must_pass: int
    fewest_must_pass: int
    has_points: bool
    seconds: float


def outline_of(graph: Graph) -> Outline:
    order = last_to_first(graph.drawn(0))

    def range_of(measure: Measure) -> Range:
        return _range_over_paths(graph, order, measure)

    questions, must_pass = range_of(lambda node: node.takes_an_answer), range_of(lambda node: node.must_pass)
    return Outline(
        fewest_questions=round(questions[0]),
        most_questions=round(questions[1]),
        conversations=round(range_of(lambda node: node.is_conversation)[1]),
        fewest_must_pass=round(must_pass[0]),
        most_must_pass=round(must_pass[1]),
        has_points=any(node.points for node in graph.steps),
        seconds=sum(range_of(_seconds_at)) / 2,
    )


def _range_over_paths(graph: Graph, order: list[str], measure: Measure) -> Range:
    """The least and the most that the measure adds up to, from the start to the end."""
    drawn = graph.drawn(0)
    own: dict[str, Range] = {node.id: (measure(node), measure(node)) for node in drawn.steps}
    for pool, part in zip(graph.pools, drawn.pools, strict=True):
        # Any draw has the same edges, so its first node can stand for the whole pool.
        own |= {node.id: (0, 0) for node in part.nodes} | {part.nodes[0].id: _range_of_draws(pool, measure)}
    ahead: dict[str, Range] = {END: (0, 0)}
    for node in order:
        least, most = zip(*(ahead[then] for then in drawn.successors(node)), strict=True)
        ahead[node] = own[node][0] + min(least), own[node][1] + max(most)
    return ahead[drawn.steps[0].id]


def _range_of_draws(pool: Pool, measure: Measure) -> Range:
    rising = sorted(map(measure, pool.nodes))
    return sum(rising[: pool.draw]), sum(rising[-pool.draw :])


def _seconds_at(node: BaseNode) -> float:
    options = [option for field in node.captures.values() for option in getattr(field, "options", ())]
    reading = len(" ".join([node.words, *options]).split()) * TO_READ_A_WORD
    if isinstance(node, TalkingNode):
        # A message for each thing to show or to give, and one to close.
        return reading + min(node.max_turns, len(node.required or node.captures) + 1) * TO_TAKE_A_TURN
    return reading + sum(TO_ANSWER.get(field.type, TO_TYPE_A_VALUE) for field in node.captures.values())
