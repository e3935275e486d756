"""By default a result holds nothing that could be copied into a resit."""

import json

import pytest

from assessments.attempts import log
from assessments.models import Attempt
from tests.course import BOOKS, FOOD, LOAN, WAIVER, result, sit

PAPER, KEYS = [LOAN, WAIVER, FOOD], ("21 days", "head librarian", "insects")
GIVING_UP = ["I don't know"] * 3


def keys_in(told):
    return [key for key in KEYS if key in json.dumps(told)]


def test_someone_who_may_resit_is_told_what_to_reread_and_no_key(publish, learner, trainer):
    publish(PAPER)
    attempt = sit(learner, "10 days", "the porter", "the porter", "the porter", "I don't know")
    told = result(learner, attempt)
    assert (keys_in(told), keys_in(result(trainer, attempt))) == ([], list(KEYS))
    assert (told["nodes"][0]["verdict"], told["score"], "once you have passed" in told["withheld"]) == (
        "incorrect",
        0,
        True,
    )
    sections = [node["grounding"]["citation"]["section"] for node in told["nodes"]]
    assert [each.split(" > ")[-1] for each in sections] == ["Loans", "Fines", "The reading room"]


def test_a_right_answers_passage_does_not_give_away_another_key(publish, learner):
    publish([BOOKS, LOAN], pass_mark=1)
    assert keys_in(result(learner, sit(learner, "12", "I don't know"))) == []


def test_a_heading_that_holds_a_key_is_left_out(publish, add_document, learner):
    add_document("# Loans of 21 days\n\nA book may be kept for 21 days.")
    publish([LOAN])
    assert keys_in(result(learner, sit(learner, "I don't know"))) == []


def test_the_keys_are_shown_after_a_pass_or_the_last_attempt(publish, learner, client_for):
    publish([LOAN], max_attempts=2)
    first = sit(learner, "10")
    assert keys_in(result(learner, first)) == []
    sit(learner, "11")
    assert keys_in(result(learner, first)) == ["21 days"]

    other = client_for("other", "learner")
    publish([LOAN])
    first = sit(other, "10")
    sit(other, "21")
    assert keys_in(result(other, first)) == ["21 days"]
    # A renewal is a new test.
    assert keys_in(result(other, sit(other, "10"))) == []


@pytest.mark.parametrize("feedback", ["at_end", "after_each"])
def test_a_trainer_may_show_them_and_is_warned_but_a_resit_still_closes_them(publish, learner, feedback):
    assert any("copy them" in each for each in publish(PAPER, feedback=feedback).warnings)
    first = sit(learner, *GIVING_UP)
    assert keys_in(result(learner, first)) == list(KEYS)
    resit = sit(learner)
    closed = result(learner, first)
    assert (closed["nodes"], closed["passed"], "closed until" in closed["withheld"]) == ([], False, True)
    assert learner.get(f"/api/v1/attempts/{first['id']}/").json()["transcript"] == []
    learner.post(f"/api/v1/attempts/{resit['id']}/cancel/")
    assert keys_in(result(learner, first)) == list(KEYS)


def test_a_resit_draws_unseen_questions_first(publish, learner):
    publish([{"id": "pool", "type": "pool", "draw": 1, "nodes": [LOAN, BOOKS, WAIVER, FOOD]}])
    for _ in range(8):
        sit(learner, "I don't know")
    asked = [log.state_of(each).current.node for each in Attempt.objects.order_by("created_at")]
    assert len(set(asked[:4])) == len(set(asked[4:])) == 4
