"""Appeals and rulings that must leave a result as it is."""

import pytest

from assessments.attempts import replaying
from assessments.models import Attempt, Case
from tests.course import BOOKS, LOAN, VAGUE, refusal, result, sit


@pytest.fixture
def attempt(publish, learner):
    publish([LOAN])
    return sit(learner, *VAGUE)


def act(reviewer, action, **body):
    return reviewer.post(f"/api/v1/reviews/{Case.objects.get().pk}/{action}/", body)


def verdict_of(learner, attempt):
    return result(learner, attempt)["nodes"][0]["verdict"]


def test_an_open_case_cannot_be_revised(attempt, learner, reviewer):
    assert refusal(act(reviewer, "revise", verdict="correct")) == (409, "case_not_resolved")
    assert verdict_of(learner, attempt) == "pending"


def test_a_ruling_that_has_been_revised_cannot_be_undone(attempt, learner, reviewer):
    assert act(reviewer, "resolve", verdict="correct").status_code == 200
    assert act(reviewer, "revise", verdict="incorrect").status_code == 200
    assert refusal(act(reviewer, "undo")) == (409, "cannot_undo")
    assert verdict_of(learner, attempt) == "incorrect"


def test_an_audit_cannot_be_undone(publish, learner, reviewer):
    publish([LOAN], audit_share=1)
    sit(learner, "21 days")
    assert act(reviewer, "resolve", verdict="correct").status_code == 200
    assert (refusal(act(reviewer, "undo")), Case.objects.get().status) == ((409, "cannot_undo"), "resolved")


def test_a_ruling_for_one_learner_cannot_be_an_example(attempt, learner, reviewer):
    refused = act(reviewer, "resolve", verdict="correct", example=True, only_this_learner=True)
    assert (refusal(refused), "this learner only" in refused.text) == ((400, "invalid_request"), True)
    assert verdict_of(learner, attempt) == "pending"


def test_a_cancelled_attempt_cannot_be_appealed(publish, learner):
    publish([LOAN, BOOKS], feedback="after_each")
    route = f"/api/v1/attempts/{sit(learner, '3 days')['id']}/"
    assert learner.post(f"{route}cancel/").status_code == 200
    assert refusal(learner.post(f"{route}appeals/", {"node": "loan", "comment": "Please look."})) == (
        409,
        "attempt_cancelled",
    )
    assert not Case.objects.exists()


def test_replay_notices_a_pass_that_the_log_does_not_give(publish, learner):
    publish([LOAN])
    attempt = sit(learner, "3 days")
    assert replaying.replay(attempt["id"]).differences == []
    Attempt.objects.update(passed=True)
    [found] = replaying.replay(attempt["id"]).differences
    assert found.startswith("the stored result is")
