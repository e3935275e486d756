"""Inputs that come at the wrong moment, and readings that failed, change no mark."""

import pytest

from assessments.engine import events
from assessments.engine.decide import NotAllowed
from assessments.engine.observations import Observations, Reading
from tests.assessments.engine.walkthrough import ask

SEVEN = Observations(readings={"value": Reading(value="7", quote="7")})


@pytest.mark.parametrize(
    ("given", "told"),
    [
        (events.Started(), "already started"),
        (events.Observed(node="a", text="7", observations=SEVEN), "another question"),
        (events.Observed(node="c", text="7", observations=SEVEN), "another question"),
        (events.Ruled(node="b", verdict="correct"), "not been answered"),
        (events.Unruled(node="b"), "not been answered"),
    ],
)
def test_an_input_for_another_moment_is_refused(walk, given, told):
    paper = walk(ask("a"), ask("b"), ask("c"))
    paper.answer(8)
    with pytest.raises(NotAllowed, match=told):
        paper.give(given)


def test_a_reading_that_was_cut_short_costs_no_clarification_but_cannot_go_on_for_ever(walk):
    paper = walk(ask("a"), ask("b"))
    for _ in range(2):
        paper.talk("hmm", degraded=True)
    assert (paper.verdicts["a"], paper.state.current.excused, paper.state.current.clarifications) == ("open", 2, 0)
    paper.talk("hmm", degraded=True)
    assert (paper.verdicts["a"], paper.state.visits["a"].judged.reason_code) == ("pending", "reading_failed")
