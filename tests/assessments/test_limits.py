from datetime import timedelta

import pytest
from django.utils import timezone

from assessments.attempts import access, expiry, judging, log, turns
from assessments.engine.replay import differences
from assessments.models import Attempt, Cohort
from coaching.core.errors import Conflict
from reviews import services
from reviews.models import Case
from tests.course import BOOKS, LOAN, VAGUE, WAIVER, refusal, result, sit

ALLOWANCES = "/api/v1/assessments/library/allowances/"


def run_out():
    Attempt.objects.update(expires_at=timezone.now())


def test_questions_that_were_never_reached_score_nothing(publish, learner):
    publish([LOAN, BOOKS, WAIVER], time_limit_minutes=5)
    attempt = sit(learner, "21 days")
    assert attempt["expires_at"]
    run_out()
    late = learner.post(f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": 1, "text": "12"})
    assert refusal(late) == (409, "attempt_ended")
    seen = result(learner, attempt)
    assert [seen[key] for key in ("status", "score", "max_score", "passed", "unreached")] == ["expired", 1, 3, False, 1]
    assert Attempt.objects.get().status == "active", "a read stores nothing"
    expiry.expire_overdue()
    assert result(learner, attempt)["nodes"] == seen["nodes"]
    stored = Attempt.objects.get()
    assert differences(stored.version.graph, log.read(stored)) == []


@pytest.mark.parametrize(("last", "passed"), [(WAIVER, True), (WAIVER | {"must_pass": True}, False)])
def test_an_answer_sent_in_time_counts_though_it_is_judged_late(publish, learner, last, passed):
    publish([LOAN, BOOKS | {"points": 0}, last], time_limit_minutes=5)
    attempt = sit(learner)
    turn = turns.store(attempt["id"], 0, "21 days")
    run_out()
    expiry.expire_overdue()
    assert Attempt.objects.get().status == "active"
    judging.judge(turn.pk)
    expiry.expire_overdue()
    assert Attempt.objects.values_list("status", "score", "passed").get() == ("expired", 1, passed)


def test_an_expired_attempt_waits_for_its_reviewer(publish, learner, reviewer):
    publish(time_limit_minutes=5)
    attempt = sit(learner, *VAGUE)
    run_out()
    assert result(learner, attempt)["passed"] is None
    expiry.expire_overdue()
    reviewer.post(
        f"/api/v1/reviews/{reviewer.post('/api/v1/reviews/next/').json()['id']}/resolve/", {"verdict": "correct"}
    )
    assert Attempt.objects.values_list("status", "passed").get() == ("expired", True)


def test_running_out_of_time_is_no_pass_where_nothing_is_at_stake(publish, learner):
    publish([LOAN | {"points": 0}], time_limit_minutes=5)
    attempt = sit(learner)
    run_out()
    assert result(learner, attempt)["passed"] is False


def test_a_trainer_grants_more_time_and_another_try(publish, learner, trainer):
    publish([LOAN], time_limit_minutes=5, max_attempts=1)
    sit(learner)
    before = Attempt.objects.get().expires_at
    trainer.post(ALLOWANCES, {"learner": "learner", "minutes": 10})
    assert Attempt.objects.get().expires_at - before == timedelta(minutes=10)
    run_out()
    assert refusal(learner.post("/api/v1/attempts/", {"assessment": "library"})) == (409, "max_attempts")
    assert Attempt.objects.get().status == "expired"
    trainer.post(ALLOWANCES, {"learner": "learner", "attempts": 1})
    [listed] = learner.get("/api/v1/assessments/").json()["results"]
    assert (listed["attempts_left"], listed["time_limit_minutes"]) == (1, 15)
    assert sit(learner)["status"] == "active"
    assert refusal(trainer.post(ALLOWANCES, {"learner": "learner"})) == (400, "nothing_granted")


def test_more_time_does_not_reopen_an_attempt_whose_time_is_up(publish, learner, trainer):
    publish([LOAN], time_limit_minutes=5)
    sit(learner)
    run_out()
    trainer.post(ALLOWANCES, {"learner": "learner", "minutes": 10})
    assert Attempt.objects.get().status == "expired"


def test_an_assigned_assessment_is_hidden_from_other_learners(publish, learner, trainer):
    publish()
    trainer.put("/api/v1/assessments/library/groups/", {"groups": ["Desk"]})
    assert learner.get("/api/v1/assessments/").json()["results"] == []
    assert refusal(learner.post("/api/v1/attempts/", {"assessment": "library"}))[0] == 404
    page = f"/admin/plumbline_assessments/cohort/{Cohort.objects.get().pk}/change/"
    trainer.post(page, {"add": "learner"}, format="multipart")
    assert sit(learner)["status"] == "active"
    with pytest.raises(Conflict):
        access.delete_cohort(Cohort.objects.get())


def test_an_attempt_with_every_question_void_counts_for_nothing(publish, learner, reviewer):
    publish([LOAN], max_attempts=1)
    attempt = sit(learner, *VAGUE)
    services.resolve(reviewer.user, Case.objects.get().pk, services.Decision("void"))
    assert (result(learner, attempt)["passed"], result(learner, attempt)["outcome"]) == (None, "void")
    assert learner.get("/api/v1/assessments/").json()["results"][0]["attempts_left"] == 1
