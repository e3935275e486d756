from fractions import Fraction

import pytest
from jsonschema import Draft202012Validator

from assessments.engine import events, paths
from assessments.engine.decide import NotAllowed
from assessments.engine.observations import PointReading, Reading
from assessments.engine.replay import differences
from tests.assessments.engine.walkthrough import Walkthrough, ask, info
from tests.course import strict

TWO_POINTS = strict("why", "Why?", {"type": "explanation", "expect": ["It is safe", "It is cheap"]})


def points(*probabilities, contradiction=0.0, similarity=0.9):
    made = tuple(PointReading(probability=each, contradiction=contradiction, quote="words") for each in probabilities)
    return Reading(points=made, similarity=similarity)


def test_a_clear_wrong_answer_is_marked_wrong_with_no_second_guess(walk):
    attempt = walk(ask("a"), ask("b"))
    reply = attempt.answer(8)
    assert (reply.node, reply.kind, attempt.verdicts["a"]) == ("b", "question", "incorrect")


def test_two_different_clarifications_and_then_a_reviewer_while_the_learner_goes_on(walk):
    attempt = walk(ask("a"), ask("b"))
    first, second, third = attempt.say("hmm"), attempt.answer(500), attempt.say("hmm")
    assert first.kind == second.kind == "clarification"
    assert first.text != second.text
    assert not {"7", "5", "9"} & set(first.text + second.text)
    assert (third.node, attempt.verdicts["a"]) == ("b", "pending")
    assert "reviewer" in third.preface
    attempt.answer(7)
    assert (attempt.state.status, attempt.score.passed) == ("awaiting_review", None)


def test_the_trainers_own_clarifications_are_used(walk):
    attempt = walk(ask("a", clarify=["First.", "Second."]))
    assert [attempt.say("hmm").text, attempt.say("hmm").text] == ["First.", "Second."]


def test_a_value_without_a_quote_in_the_learners_words_earns_nothing(walk):
    attempt = walk(ask("a"))
    assert attempt.say("no clue", value=Reading(value="7", quote="7")).kind == "clarification"
    assert attempt.say("no clue", value=Reading(value="7", quote=" ")).kind == "clarification"


def test_the_answer_is_valid_against_the_nodes_schema(walk):
    attempt = walk(ask("a"))
    attempt.answer(7)
    validator = Draft202012Validator(attempt.graph.nodes[0].json_schema())
    assert validator.is_valid(attempt.state.visits["a"].answer)
    assert not validator.is_valid({"value": 100})
    assert not validator.is_valid({"value": 7, "other": 1})


def test_hearing_the_question_again_costs_nothing(walk):
    attempt = walk(ask("a"))
    replies = [attempt.say("again?", request="repeat") for _ in range(5)]
    assert {(reply.kind, reply.text) for reply in replies} == {("question", "What is a?")}
    assert attempt.state.current.clarifications == 0


def test_a_sixth_request_running_to_hear_it_again_goes_to_a_reviewer(walk):
    attempt = walk(ask("a"), ask("b"))
    for request in [*["repeat"] * 5, None, *["repeat"] * 5]:
        attempt.say("again?", request=request)
    assert attempt.verdicts == {"a": "open"}
    assert attempt.say("again?", request="repeat").node == "b"
    assert (attempt.verdicts["a"], attempt.state.visits["a"].judged.reason_code) == ("pending", "stuck")


@pytest.mark.parametrize(
    ("seen", "verdict", "code"),
    [
        ({"request": "give_up"}, "skipped", "gave_up"),
        ({"request": "human"}, "pending", "asked_for_human"),
        ({"failed": True}, "pending", "reading_failed"),
    ],
)
def test_some_turns_end_a_question_at_once(walk, seen, verdict, code):
    attempt = walk(ask("a"))
    attempt.say("words", **seen)
    visit = attempt.state.visits["a"]
    assert (visit.verdict, visit.judged.reason_code, visit.clarifications) == (verdict, code, 0)


def test_on_wrong_clarify_treats_a_wrong_answer_as_unclear(walk):
    attempt = walk(ask("a", on_wrong="clarify"))
    assert attempt.answer(8).kind == "clarification"
    attempt.answer(7)
    assert attempt.verdicts == {"a": "correct"}


def test_key_points_are_gathered_over_turns(walk):
    attempt = walk(TWO_POINTS)
    assert "cheap" not in attempt.say("words", value=points(0.99, 0.01)).text
    attempt.say("words", value=points(0.01, 0.99))
    assert attempt.verdicts == {"why": "correct"}


def test_a_point_made_keeps_its_share_when_the_rest_is_given_up(walk):
    attempt = walk(TWO_POINTS)
    attempt.say("words", value=points(0.99, 0.01))
    attempt.say("no idea", request="give_up")
    assert (attempt.verdicts["why"], attempt.score.points) == ("partial", Fraction(1, 2))


@pytest.mark.parametrize(
    ("reading", "verdict"),
    [
        (points(0.01, 0.01), "incorrect"),
        (points(0.99, 0.01, contradiction=0.99), "incorrect"),
        (points(0.5, 0.01), "open"),
        (points(0.01, 0.01, similarity=0.0), "open"),
    ],
)
def test_an_explanation_is_wrong_only_when_clearly_so(walk, reading, verdict):
    attempt = walk(TWO_POINTS)
    attempt.say("words", value=reading)
    if not attempt.state.ended:
        attempt.say("words", value=reading)
    assert attempt.verdicts == {"why": verdict}


BRANCHING = [
    ask("a", next=[{"if": "correct", "go": "b"}, {"if": "incorrect", "go": "hint"}]),
    info("hint", "Reread it."),
    ask("b"),
]


def test_an_info_node_is_said_and_passed(walk):
    attempt = walk(*BRANCHING)
    reply = attempt.answer(1)
    assert (reply.node, reply.preface.endswith("Reread it.")) == ("b", True)
    assert paths.progress(attempt.graph, attempt.state) == {"done": 1, "total": 2}


def test_pending_and_skipped_follow_the_incorrect_edge_unless_named(walk):
    pending, skipped = walk(*BRANCHING), walk(*BRANCHING)
    pending.stay_vague()
    skipped.say("skip", request="give_up")
    assert "hint" in pending.verdicts
    assert "hint" in skipped.verdicts
    named = walk(
        ask("a", next=[{"if": "incorrect", "go": "hint"}, {"if": ["correct", "pending"], "go": "b"}]), *BRANCHING[1:]
    )
    named.stay_vague()
    assert "hint" not in named.verdicts


@pytest.mark.parametrize(("number", "following"), [(3, "exact"), (20, "range"), (21, None)])
def test_an_edge_can_look_at_a_value(walk, number, following):
    edges = [
        {"if": {"value": "3.0"}, "go": "exact"},
        {"if": {"value": {"min": 9, "max": 20}}, "go": "range"},
        {"go": "end"},
    ]
    assert walk(ask("a", next=edges), ask("exact"), ask("range")).answer(number).node == following


def test_texts_use_earlier_values_and_braces_in_them_stay_text(walk):
    attempt = walk(ask("a"), info("echo", "{{ context.name }} said {{ a.value }}."), context={"name": "{{ a.value }}"})
    assert attempt.answer(5).preface.endswith("{{ a.value }} said 5.")


def test_a_verdict_is_told_at_once_only_with_after_each(walk):
    assert walk(ask("a"), ask("b")).answer(7).preface == walk(ask("a"), ask("b")).answer(8).preface
    assert "not right" in walk(ask("a"), ask("b"), feedback="after_each").answer(8).preface


def test_nothing_is_taken_after_the_end(walk):
    attempt = walk(ask("a"))
    attempt.answer(8)
    with pytest.raises(NotAllowed):
        attempt.answer(7)


def test_replay_reports_a_verdict_that_was_tampered_with():
    attempt = Walkthrough([ask("a")])
    attempt.answer(8)
    forged = [
        event.model_copy(update={"verdict": "correct"}) if isinstance(event, events.Judged) else event
        for event in attempt.log
    ]
    [difference] = differences(attempt.graph, forged)
    assert "incorrect" in difference
