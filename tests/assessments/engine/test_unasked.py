"""A changed verdict can lead to questions that were never asked. No result rests on those."""

import pytest

from assessments.engine import events
from tests.assessments.engine.walkthrough import ask, info

GATE = ask("gate", next=[{"if": "correct", "go": "more"}, {"go": "end"}])
REST = [ask("more", points=9), ask("vital", must_pass=True)]


@pytest.mark.parametrize(("last", "passed"), [(7, True), (8, False)])
def test_a_ruling_that_opens_the_gate_has_the_rest_asked(walk, last, passed):
    paper = walk(GATE, *REST)
    paper.stay_vague()
    reply = paper.rule("gate", "correct")
    assert (paper.state.status, paper.score.passed, reply.node) == ("active", None, "more")
    assert "marked again" in reply.preface
    paper.answer(7)
    paper.answer(last)
    assert (paper.score.max_points, paper.score.passed) == (11, passed)


def test_a_ruling_that_leaves_it_shut_asks_nothing(walk):
    paper = walk(GATE, *REST)
    paper.stay_vague()
    paper.rule("gate", "incorrect")
    assert (paper.state.status, paper.score.passed) == ("completed", False)


def test_nothing_is_asked_twice(walk):
    gate = ask("gate", next=[{"if": "correct", "go": "more"}, {"go": "last"}])
    paper = walk(gate, ask("more"), ask("last"))
    paper.answer(8)
    paper.answer(7)
    paper.rule("gate", "correct")
    assert paper.answer(7).kind == "closing"
    assert (paper.score.points, paper.score.max_points) == (3, 3)


def test_a_ruling_made_during_the_attempt_is_followed_before_it_ends(walk):
    gate = ask("gate", next=[{"if": "correct", "go": "more"}, {"go": "last"}])
    paper = walk(gate, ask("more"), ask("last"))
    paper.stay_vague()
    paper.rule("gate", "correct")
    assert paper.answer(7).node == "more"


def test_a_note_alone_reopens_nothing(walk):
    paper = walk(ask("gate", next=[{"if": "correct", "go": "end"}, {"go": "note"}]), info("note"))
    paper.answer(7)
    paper.rule("gate", "incorrect")
    assert paper.state.status == "completed"


def test_no_outcome_is_told_while_the_gate_is_undecided(walk):
    paper = walk(ask("first", points=9), GATE, *REST, wait_for="decisive")
    paper.answer(7)
    paper.stay_vague()
    assert (paper.score.passed, paper.state.waits_for) == (None, ("gate",))


def test_once_the_time_is_up_the_unasked_questions_score_nothing(walk):
    gate = ask("gate", next=[{"if": "correct", "go": "more"}, {"go": "other"}])
    paper = walk(gate, ask("other", next="end"), *REST)
    paper.stay_vague()
    paper.give(events.Expired())
    paper.rule("gate", "correct")
    assert (paper.state.status, paper.score.max_points, paper.score.passed) == ("expired", 11, False)
    paper.rule("gate", "incorrect")
    assert paper.score.max_points == 2
