"""Cases that are opened because pass or fail could turn on a model's mark."""

import pytest

from assessments.attempts import replaying
from assessments.engine import wording
from assessments.insight import tallying
from assessments.models import Attempt, Outcome
from reviews.models import Case
from tests.course import BOOKS, FOOD, LOAN, VAGUE, WAIVER, result, sit

# In other words than the key's, which would need no model.
ANSWER = "Insects are drawn to the crumbs"


def open_cases(reviewer):
    return reviewer.get("/api/v1/reviews/?status=open").json()["results"]


def rule(reviewer, case, verdict, route="resolve"):
    assert reviewer.post(f"/api/v1/reviews/{case['id']}/{route}/", {"verdict": verdict}).status_code == 200


@pytest.fixture
def waiting(publish, learner):
    publish([LOAN, FOOD], pass_mark=1, outcome_risk=0)
    return sit(learner, "21 days", ANSWER)


def test_the_learner_is_told_why_and_then_which_mark_a_person_checked(waiting, learner, reviewer):
    before = result(learner, waiting)
    assert (waiting["status"], before["passed"], before["waiting"]) == (
        "awaiting_review",
        None,
        wording.WAITING_FOR_CHECK,
    )
    assert [node["holds_result"] for node in before["nodes"]] == [False, True]
    assert before["nodes"][0]["probability"] is None
    assert before["nodes"][1]["probability"] + before["outcome_risk"] == pytest.approx(1)
    [case] = open_cases(reviewer)
    assert (case["node"], case["reason_code"], case["holds_result"]) == ("food", "decides_outcome", True)
    rule(reviewer, case, "correct")
    after = result(learner, waiting)
    assert (after["passed"], after["waiting"], after["outcome_risk"]) == (True, None, 0)
    assert [node["checked"] for node in after["nodes"]] == [False, True]
    assert replaying.replay(waiting["id"]).differences == []
    tallying.tally_some()
    assert list(Outcome.objects.filter(escalated=True).values_list("node", flat=True)) == ["food"]


def test_a_check_that_no_longer_matters_is_withdrawn(waiting, learner, reviewer):
    learner.post(f"/api/v1/attempts/{waiting['id']}/appeals/", {"node": "loan", "comment": "Please look."})
    check, appeal = open_cases(reviewer)
    rule(reviewer, appeal, "incorrect")
    assert (result(learner, waiting)["passed"], open_cases(reviewer)) == (False, [])
    assert Case.objects.get(pk=check["id"]).status == "withdrawn"
    rule(reviewer, appeal, "correct", "revise")
    assert [case["node"] for case in open_cases(reviewer)] == ["food"]


def test_an_audit_that_agrees_settles_the_check_on_the_same_mark(publish, learner, reviewer):
    publish([FOOD], outcome_risk=0, audit_share=1)
    attempt = sit(learner, ANSWER)
    rule(reviewer, next(case for case in open_cases(reviewer) if case["kind"] == "audit"), "correct")
    assert (result(learner, attempt)["passed"], open_cases(reviewer)) == (True, [])


def test_what_a_result_waits_for_is_first_in_the_queue(publish, client_for, reviewer, trainer):
    publish([LOAN, BOOKS], wait_for="decisive")
    passed = sit(client_for("early", "learner"), "21 days", *VAGUE)
    held = sit(client_for("late", "learner"), "3 days", *VAGUE)
    assert (result(trainer, passed)["passed"], result(trainer, held)["passed"]) == (True, None)
    assert [(case["attempt"], case["holds_result"]) for case in open_cases(reviewer)] == [
        (held["id"], True),
        (passed["id"], False),
    ]
    assert reviewer.post("/api/v1/reviews/next/").json()["attempt"] == held["id"]
    rule(reviewer, open_cases(reviewer)[1], "correct")
    assert (result(trainer, passed)["score"], Attempt.objects.get(pk=passed["id"]).passed) == (2, True)


def test_feedback_that_withholds_the_score_withholds_the_risk(publish, learner):
    publish([FOOD], outcome_risk=0, feedback="never")
    told = result(learner, sit(learner, ANSWER))
    assert (told["outcome_risk"], told["nodes"], told["waiting"]) == (None, [], wording.WAITING_FOR_CHECK)


def test_a_reviewer_can_add_another_name_to_a_terms_wordings(publish, client_for, reviewer, trainer):
    publish([WAIVER])
    # The models can't tell whether it means the key.
    name = "the branch manager"
    first = sit(client_for("first", "learner"), name, name, name)
    assert first["status"] == "awaiting_review"
    route = f"/api/v1/reviews/{Case.objects.get().pk}/"
    [offered] = reviewer.get(route).json()["new_wordings"]
    assert offered in name
    assert reviewer.post(route + "resolve/", {"verdict": "partial", "example": True}).status_code == 400
    assert reviewer.post(route + "resolve/", {"verdict": "correct", "example": True}).status_code == 200
    assert result(trainer, sit(client_for("second", "learner"), f"It's {name}"))["passed"] is True
    reviewer.post(route + "revise/", {"verdict": "incorrect"})
    assert not result(trainer, sit(client_for("third", "learner"), f"It's {name}"))["passed"]
