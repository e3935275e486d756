from collections import Counter

import pytest

from assessments import authoring
from assessments.engine import paths
from assessments.engine.graph import Graph
from coaching.core.errors import Invalid
from tests.assessments.engine.walkthrough import Walkthrough, ask, info
from tests.course import assessment

POOL = {"id": "pool", "type": "pool", "draw": 2, "points": 3, "nodes": [ask("a"), ask("b"), ask("c"), ask("d")]}


def test_an_attempt_is_asked_its_own_draw_and_replays():
    attempt = Walkthrough(
        [ask("first", next=[{"if": "correct", "go": "pool"}, {"go": "end"}]), POOL, ask("last")], seed=5
    )
    assert paths.progress(attempt.graph, attempt.state) == {"done": 0, "total": 4}
    for _ in range(4):
        attempt.answer(7)
    first, *drawn, last = attempt.verdicts
    assert (first, len(set(drawn) & set("abcd")), last, attempt.score.max_points) == ("first", 2, "last", 8)
    attempt.assert_replays()


def test_draws_are_even_and_survive_publishing():
    graph = authoring.parse(assessment([POOL]))
    frozen = Graph.model_validate_json(graph.frozen_json())
    drawn = Counter(node.id for seed in range(1000) for node in frozen.drawn(seed).steps)
    assert all(450 < drawn[name] < 550 for name in "abcd")
    assert [node.id for node in frozen.drawn(5).steps] == [node.id for node in graph.drawn(5).steps]


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ([POOL | {"draw": 5}], "node “pool”: `draw` is 5"),
        ([POOL | {"nodes": [ask("a"), ask("b", pionts=1)]}], "node “b”: unknown key `pionts`"),
        ([POOL | {"nodes": [ask("a"), ask("b", next="end")]}], "may or may not be drawn"),
        ([ask("first", next="b"), POOL], "go to its pool"),
        ([POOL, ask("a")], "2 nodes have this id"),
        ([POOL, info("told", "You said {{ a.value }}")], "may not be drawn"),
        ([POOL | {"next": "nowhere"}], "node “pool”: dead end"),
    ],
)
def test_an_unsound_pool_is_refused(nodes, cause):
    with pytest.raises(Invalid, match=cause):
        authoring.parse(assessment(nodes))
