from hypothesis import given
from hypothesis import strategies as st

from tests.assessments.engine.walkthrough import Walkthrough, ask

MOVES = {
    "right": lambda attempt: attempt.answer(7),
    "wrong": lambda attempt: attempt.answer(8),
    "vague": lambda attempt: attempt.say("hmm"),
    "skip": lambda attempt: attempt.say("skip", request="give_up"),
    "repeat": lambda attempt: attempt.say("again", request="repeat"),
    "human": lambda attempt: attempt.say("a person", request="human"),
}


@st.composite
def graphs(draw):
    """Each question leads on to the next, and when it is right may jump further."""
    names = [f"q{number}" for number in range(draw(st.integers(1, 5)))] + ["end"]
    return [
        ask(
            name,
            points=draw(st.integers(0, 5)),
            next=[{"if": "correct", "go": draw(st.sampled_from(names[place + 1 :]))}, {"go": names[place + 1]}],
        )
        for place, name in enumerate(names[:-1])
    ]


@given(graphs(), st.data())
def test_any_attempt_ends_scores_within_bounds_and_replays(nodes, data):
    attempt, right = Walkthrough(nodes), set()
    for move in [*data.draw(st.lists(st.sampled_from(list(MOVES)), max_size=12)), *["vague"] * 3 * len(nodes)]:
        if attempt.state.status == "active":
            right |= {attempt.state.current.node} if move == "right" else set()
            MOVES[move](attempt)
    assert attempt.state.status != "active"
    assert {node for node, verdict in attempt.verdicts.items() if verdict == "correct"} == right
    assert all(visit.clarifications <= 2 for visit in attempt.state.visits.values())
    path = list(attempt.verdicts)
    for node, verdict in attempt.verdicts.items():
        if verdict == "pending":
            assert attempt.score.passed is None
            attempt.rule(node, data.draw(st.sampled_from(["correct", "partial", "incorrect", "void"])))
    assert (list(attempt.verdicts), attempt.state.status) == (path, "completed")
    assert 0 <= attempt.score.points <= attempt.score.max_points
    attempt.assert_replays()


@given(graphs(), st.sampled_from(list(MOVES)))
def test_saying_one_thing_again_and_again_ends_any_attempt(nodes, move):
    attempt = Walkthrough(nodes)
    for _ in range(6 * len(nodes)):
        if attempt.state.status == "active":
            MOVES[move](attempt)
    assert attempt.state.status != "active"
