from copy import deepcopy
from itertools import product
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assessments.engine import events, risk, wording
from assessments.engine.observations import Observations, Reading, SkillReading
from assessments.engine.outcome import confidence
from assessments.engine.scoring import score
from tests.assessments.engine.walkthrough import Walkthrough, ask, info, why
from tests.course import strict


def sat(walk, *probabilities, **keys):
    paper = walk(*(why(f"q{place}") for place in range(len(probabilities))), **keys)
    for probability in probabilities:
        paper.stick_to(probability)
    return paper


def test_a_safe_outcome_is_given_at_once(walk):
    paper = sat(walk, 0.9, 0.9, 0.9, 0.9)
    assert (paper.state.status, paper.score.passed, paper.state.weighed.risk) == ("completed", True, 0.0037)
    assert paper.state.reply.text == wording.CLOSING


def test_marks_are_checked_one_at_a_time_until_the_outcome_is_safe(walk):
    paper = sat(walk, 0.9, 0.8, 0.99, pass_mark=1)
    assert (paper.state.status, paper.score.passed, paper.state.waits_for) == ("awaiting_review", None, ("q1",))
    assert wording.WAITING_FOR_CHECK in paper.state.reply.text
    paper.rule("q1", "correct")
    assert paper.state.waits_for == ("q0",)
    paper.rule("q0", "correct")
    assert (paper.score.passed, paper.state.weighed.risk) == (True, 0.01)


def test_a_ruling_that_settles_the_other_outcome_ends_the_checking(walk):
    paper = sat(walk, 0.9, 0.8, 0.85, pass_mark=1)
    paper.rule("q1", "incorrect")
    assert (paper.state.status, paper.score.passed) == ("completed", False)


def test_a_fail_is_checked_as_a_pass_is(walk):
    paper = sat(walk, 0.01, 0.12)
    assert paper.state.waits_for == ("q1",)


def test_a_must_pass_mark_is_checked_however_many_points_there_are(walk):
    paper = walk(why("a"), why("vital", must_pass=True, points=0), why("b"), why("c"))
    for probability in (0.8, 0.9, 0.99, 0.99):
        paper.stick_to(probability)
    assert paper.state.waits_for == ("vital",)


def test_the_mark_with_the_points_is_checked_before_the_one_in_more_doubt(walk):
    paper = walk(why("light"), why("heavy", points=5))
    paper.stick_to(0.8)
    paper.stick_to(0.9)
    assert paper.state.waits_for == ("heavy",)


def test_no_check_is_made_within_the_risk(walk):
    assert sat(walk, 0.8, outcome_risk=0.3).score.passed is True


def test_by_default_every_unclear_answer_is_waited_for_before_any_check(walk):
    paper = sat(walk, 0.8, 0.5, pass_mark=1)
    assert paper.state.waits_for == ("q1",)
    paper.rule("q1", "correct")
    assert paper.state.waits_for == ("q0",)


@pytest.mark.parametrize(
    ("answers", "passed"), [((7, 7, None), True), ((1, 1, None), False), ((7, 1, None), None), ((None,) * 3, None)]
)
def test_decisive_waits_only_for_what_could_change_the_outcome(walk, answers, passed):
    paper = walk(ask("a"), ask("b"), ask("c"), wait_for="decisive")
    for answer in answers:
        paper.answer(answer) if answer else paper.stay_vague()
    assert (paper.verdicts["c"], paper.score.passed) == ("pending", passed)
    paper.rule("c", "correct")
    assert passed is None or paper.score.passed == passed


def test_decisive_tells_an_unclear_must_pass_answer_from_one_that_only_adds_points(walk):
    paper = walk(ask("a", points=9), ask("b"), ask("vital", must_pass=True), wait_for="decisive")
    paper.answer(7)
    paper.stay_vague()
    paper.stay_vague()
    assert paper.state.waits_for == ("vital",)


def test_an_unclear_answer_that_cannot_matter_does_not_put_off_a_check(walk):
    paper = walk(why("a", points=9), ask("b"), wait_for="decisive")
    paper.stick_to(0.8)
    paper.stay_vague()
    assert paper.state.waits_for == ("a",)


def test_a_ruling_that_would_take_later_points_out_is_waited_for(walk):
    fork = ask("a", next=[{"if": "correct", "go": "last"}, {"go": "easier"}])
    paper = walk(fork, ask("easier", points=9), ask("last", points=2), wait_for="decisive")
    paper.stay_vague()
    paper.answer(7)
    paper.answer(1)
    assert paper.state.waits_for == ("a",)


def test_an_attempt_that_runs_out_of_time_is_weighed_too(walk):
    paper = walk(why("a"), why("b"))
    paper.stick_to(0.8)
    assert wording.WAITING_FOR_CHECK in paper.give(events.Expired()).text
    paper.rule("a", "correct")
    assert (paper.state.status, paper.score.passed) == ("expired", True)


def test_a_term_that_a_model_found_to_be_another_thing_counts(walk):
    paper = walk(strict("who", "Who?", {"type": "term", "expect": "the warden"}))
    paper.say("the cook", value=Reading(value="cook", quote="cook", similarity=0.5, sureness=0.93))
    assert (paper.verdicts["who"], paper.state.weighed.risk) == ("incorrect", 0.07)


@pytest.mark.parametrize(("points", "waits_for"), [(1, ("talk",)), (0, ())])
def test_a_spotted_skill_is_checked_where_points_hang_on_it(walk, points, waits_for):
    goals = {"sorry": {"description": "Says sorry"}}
    paper = walk({"id": "talk", "type": "flexible", "ask": "Well?", "objectives": goals, "points": points})
    seen = Observations(skills={"sorry": SkillReading(score=0.9, chance=0.6, quote="Sorry")})
    paper.give(events.Observed(node="talk", text="Sorry", observations=seen))
    assert paper.state.waits_for == waits_for
    assert confidence(paper.graph.by_id["talk"], paper.state.current) == 0.6


def test_totals_that_are_dropped_count_against_the_outcome(walk, monkeypatch):
    monkeypatch.setattr(risk, "MOST_TOTALS", 1)
    assert sat(walk, 0.9, 0.9, 0.9, 0.9).state.status == "awaiting_review"


@st.composite
def papers(draw):
    count, nodes = draw(st.integers(1, 5)), []
    for place in range(count):
        later = st.sampled_from(["end", *(f"q{each}" for each in range(place + 1, count))])
        edges = [{"if": draw(st.sampled_from(["correct", "incorrect"])), "go": draw(later)}, {"go": f"i{place}"}]
        keys = {"points": draw(st.sampled_from([0, 1, 2.5])), "must_pass": draw(st.integers(0, 4)) == 0}
        nodes += [why(f"q{place}", next=edges[draw(st.booleans()) :], **keys), info(f"i{place}")]
    paper = Walkthrough(nodes, pass_mark=draw(st.sampled_from([0.3, 0.5, 1])), wait_for="decisive")
    while not paper.state.ended:
        probability = draw(st.sampled_from([0.02, 0.1, 0.5, 0.8, 0.99, None]))
        paper.stick_to(probability) if probability else paper.give(events.Expired())
    return paper


def passes_if(paper, verdicts):
    state = deepcopy(paper.state)
    state.weighed = events.Weighed()
    for node, verdict in verdicts.items():
        state.apply(events.Ruled(node=node, verdict=verdict))
    return score(paper.graph, state).passed


@settings(max_examples=150)
@given(papers())
def test_the_risk_is_what_scoring_every_possible_marking_gives(paper):
    """And however the unclear answers are then ruled, an outcome that was given is within the risk."""
    visits = paper.state.visits
    pending = [name for name, visit in visits.items() if visit.verdict == "pending"]
    chances = {
        name: visit.progress.marks["value"].chances[0]
        for name, visit in visits.items()
        if visit.said and name not in pending
    }

    def risk_if(ruled, outcome):
        return sum(
            prod(chance if right else 1 - chance for chance, right in zip(chances.values(), rights, strict=True))
            for rights in product([True, False], repeat=len(chances))
            if passes_if(
                paper, ruled | {n: "correct" if r else "incorrect" for n, r in zip(chances, rights, strict=True)}
            )
            != outcome
        )

    if chances and not pending:
        assert paper.state.weighed.risk == pytest.approx(risk_if({}, passes_if(paper, {})), abs=1e-4)
    for verdicts in product(["correct", "incorrect"], repeat=len(pending)) if paper.score.passed is not None else ():
        assert risk_if(dict(zip(pending, verdicts, strict=True)), paper.score.passed) <= 0.0501
    for _ in range(2 * len(paper.graph.steps)):
        if not paper.state.ended:
            paper.stick_to(0.99)
        elif paper.state.waits_for:
            paper.rule(paper.state.waits_for[0], "correct")
    assert paper.score.passed is not None
    paper.assert_replays()
