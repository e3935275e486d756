"""Which of a trainer's texts go with a verdict."""

import json

import pytest

from assessments import authoring
from assessments.engine import events
from assessments.engine.observations import Item, Reading
from coaching.core.errors import Invalid
from tests.assessments.engine.walkthrough import ask
from tests.course import assessment, strict

TEXTS = {"general": "Always.", "right": "Good.", "wrong": "Bad."}
NUMBER = strict(
    "a", "What is a?", {"type": "number", "expect": 7, "feedback": {"8.0": "One too many."}}, feedback=TEXTS
)
OPTIONS = {"type": "choice", "options": ["safe", "till", "bag"], "feedback": {"safe": "It locks.", "bag": "It tears."}}


def told(attempt):
    return attempt.graph.met_in(attempt.state).by_id["a"].feedback_on(attempt.state.visits["a"])


def name(attempt, *picked):
    return attempt.say(" ".join(picked), value=Reading(items=[Item(value=each, quote=each) for each in picked]))


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [(7, ["Good.", "Always."]), (8, ["One too many.", "Bad.", "Always."]), (9, ["Bad.", "Always."])],
)
def test_the_texts_fit_the_answer(walk, answer, wanted):
    (attempt := walk(NUMBER)).answer(answer)
    assert told(attempt) == wanted


def test_each_pick_has_its_own_and_a_part_of_the_marks_falls_back_on_wrong(walk):
    field = OPTIONS | {"expect": ["safe", "till"]}
    name(attempt := walk(strict("a", "Where?", field, feedback=TEXTS)), "safe")
    assert told(attempt) == ["safe: It locks.", "Bad.", "Always."]
    name(attempt := walk(strict("a", "Where?", field, feedback=TEXTS | {"partial": "Half."})), "till")
    assert told(attempt) == ["Half.", "Always."]


def test_an_item_in_the_wrong_order_is_not_praised(walk):
    field = {"type": "list", "ordered": True, "expect": ["stop", "look"], "feedback": {"stop": "Yes."}}
    name(attempt := walk(strict("a", "Steps?", field)), "look", "stop")
    assert told(attempt) == []
    name(attempt := walk(strict("a", "Steps?", field)), "stop", "look")
    assert told(attempt) == ["stop: Yes."]


def test_the_texts_follow_a_ruling(walk):
    (attempt := walk(NUMBER)).answer(8)
    attempt.rule("a", "correct")
    assert told(attempt) == ["Good.", "Always."]
    attempt.rule("a", "incorrect", unsafe=events.Unsafe(words="8"))
    assert "Bad." not in told(attempt)
    attempt.rule("a", "void")
    assert told(attempt) == []


def test_nothing_is_told_in_a_clarification_or_while_a_reviewer_has_the_answer(walk):
    attempt = walk(NUMBER, ask("b"), feedback="after_each")
    attempt.stay_vague()
    said = " ".join(event.model_dump_json() for event in attempt.log)
    assert (attempt.verdicts["a"], told(attempt), [each for each in TEXTS.values() if each in said]) == (
        "pending",
        [],
        [],
    )
    attempt.rule("a", "incorrect")
    assert told(attempt) == ["Bad.", "Always."]


def test_nothing_is_told_once_the_documents_have_changed_the_key(walk):
    attempt = walk(NUMBER)
    attempt.talk("8", readings={"value": Reading(value="8", quote="8")}, changed_key="contradicted")
    attempt.rule("a", "correct")
    assert told(attempt) == []


@pytest.mark.parametrize("feedback", ["after_pass", "at_end", "after_each", "score_only", "never"])
def test_the_conversation_has_them_only_where_it_tells_verdicts(walk, feedback):
    attempt = walk(NUMBER, ask("b"), feedback=feedback)
    assert attempt.answer(7).preface == ("That's right.\nGood.\nAlways." if feedback == "after_each" else "Thank you.")
    attempt.assert_replays()


def test_they_are_translated_like_other_texts(walk):
    german = {"Good.": "Gut.", "It locks.": "Er schließt."}
    attempt = walk(strict("a", "Where?", OPTIONS | {"expect": "safe"}, feedback=TEXTS), translations={"de": german})
    name(attempt, "safe")
    with attempt.graph.voice("de"):
        assert told(attempt) == ["Er schließt.", "Gut.", "Always."]
    assert {"It tears.", "Bad."} <= attempt.graph.texts.keys()


def test_a_question_without_feedback_is_stored_as_it_always_was():
    [node] = json.loads(authoring.parse(assessment([ask("a")])).frozen_json())["nodes"]
    assert "feedback" not in {*node, *node["fields"]["value"]}


@pytest.mark.parametrize(
    ("node", "cause"),
    [
        (strict("a", "Where?", OPTIONS | {"expect": "safe", "feedback": {"box": "No."}}), "not among the `options`"),
        (strict("a", "How many?", {"type": "number", "expect": 7, "feedback": {"six": "No."}}), "a bare number"),
        ({"id": "a", "type": "intake", "ask": "Where?", "fields": {"place": OPTIONS}}, "questions that have a key"),
    ],
)
def test_feedback_that_could_never_be_told_is_refused(node, cause):
    with pytest.raises(Invalid, match=cause):
        authoring.parse(assessment([node]))
