from decimal import Decimal
from fractions import Fraction

import pytest

from assessments.engine import events
from assessments.engine.decide import NotAllowed
from tests.assessments.engine.walkthrough import ask, info


@pytest.mark.parametrize(
    ("verdict", "points", "earned", "most"),
    [
        ("correct", None, 4, 4),
        ("partial", None, 2, 4),
        ("partial", Decimal("0.5"), Fraction(1, 2), 4),
        ("incorrect", None, 0, 4),
        ("void", None, 0, 0),
    ],
)
def test_a_ruling_sets_the_points_and_makes_the_result_final(walk, verdict, points, earned, most):
    attempt = walk(ask("a", points=4))
    attempt.stay_vague()
    attempt.rule("a", verdict, points)
    assert (attempt.state.status, attempt.score.points, attempt.score.max_points) == ("completed", earned, most)


@pytest.mark.parametrize(("verdict", "points"), [("partial", 5), ("partial", -1), ("incorrect", 1), ("correct", 1)])
def test_points_must_fit_the_verdict(walk, verdict, points):
    attempt = walk(ask("a", points=4))
    attempt.stay_vague()
    with pytest.raises(NotAllowed):
        attempt.rule("a", verdict, Decimal(points))


def test_a_ruling_keeps_the_path_and_drops_what_it_would_have_bypassed(walk):
    attempt = walk(ask("a", next=[{"if": "correct", "go": "last"}, {"go": "remedial"}]), ask("remedial"), ask("last"))
    attempt.stay_vague()
    attempt.answer(1)
    attempt.answer(7)
    attempt.rule("a", "correct")
    assert list(attempt.verdicts) == ["a", "remedial", "last"]
    assert (attempt.score.points, attempt.score.max_points) == (2, 2)


def test_the_pass_mark_is_met_exactly(walk):
    attempt = walk(ask("a", points="0.1"), ask("b", points="0.7"), ask("c", points="0.2"), pass_mark="0.8")
    for number in (7, 7, 1):
        attempt.answer(number)
    assert attempt.score.passed is True


def test_a_must_pass_node_fails_the_attempt_whatever_the_score(walk):
    attempt = walk(ask("a", must_pass=True), ask("b", points=99))
    attempt.answer(1)
    attempt.answer(7)
    assert attempt.score.passed is False


def test_with_no_points_at_stake_completing_is_passing(walk):
    assert walk(info("only")).score.passed is True


def test_a_cancelled_attempt_never_passes(walk):
    attempt = walk(ask("a", points=99), ask("b"))
    attempt.answer(7)
    attempt.give(events.Cancelled())
    assert (attempt.state.status, attempt.score.passed) == ("cancelled", False)
