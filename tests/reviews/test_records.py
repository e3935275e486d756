"""What a trainer sees of attempts, appeals, rulings and unsafe answers."""

import pytest
from django.contrib.auth.models import User

from assessments.attempts import lifecycle
from assessments.models import UnsafeAnswer
from coaching.core.models import Post, Team
from reviews.models import Case, FollowUp
from tests.coaching.pages import submit, words_of
from tests.course import LOAN, VAGUE, sit

ATTEMPTS = "/admin/plumbline_assessments/attempt/"
UNSAFE = "/admin/plumbline_assessments/unsafeanswer/"


@pytest.fixture
def appealed(publish, learner, reviewer):
    publish([LOAN])
    User.objects.filter(pk=reviewer.user.pk).update(first_name="Rui", last_name="Costa")
    attempt = sit(learner, "14 days")["id"]
    plea = {"node": "loan", "comment": "The <b>poster</b> says so."}
    return attempt, learner.post(f"/api/v1/attempts/{attempt}/appeals/", plea).json()["id"]


def test_an_attempt_shows_its_appeal_and_who_ruled_and_revised(appealed, reviewer, trainer):
    attempt, case = appealed
    page = f"{ATTEMPTS}{attempt}/change/"
    said = words_of(trainer.get(page))
    assert all(
        each in said for each in ("Not passed, with 0%", "“The <b>poster</b> says so.”", "Waiting for a reviewer")
    )
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": "incorrect", "comment": "It is old."})
    reviewer.post(f"/api/v1/reviews/{case}/revise/", {"verdict": "correct", "comment": "Our mistake."})
    said = words_of(trainer.get(page))
    order = ["Passed, with 100%", "Upheld: the mark went up", "Rui Costa ruled Incorrect “It is old.”", "Since revised"]
    order += ["Rui Costa ruled Correct “Our mistake.”"]
    assert sorted(order, key=said.index) == order


def test_a_ruling_on_the_same_words_is_shown_without_its_comment(appealed, reviewer, trainer, client_for):
    reviewer.post(f"/api/v1/reviews/{appealed[1]}/resolve/", {"verdict": "correct", "comment": "Just for you."})
    other = sit(client_for("other", "learner"), "14 days")["id"]
    said = words_of(trainer.get(f"{ATTEMPTS}{other}/change/"))
    assert "Rui Costa ruled an answer like this one Correct" in said and "Just for you" not in said


@pytest.mark.parametrize("hide_names", [False, True])
def test_an_attempt_leads_to_its_case_unless_names_are_hidden(publish, learner, client_for, hide_names):
    publish([LOAN], hide_names=hide_names)
    page = client_for("both", "trainer", "reviewer").get(f"{ATTEMPTS}{sit(learner, *VAGUE)['id']}/change/")
    assert (f"/case/{Case.objects.get().pk}/" in page.text) is not hide_names


def test_attempts_are_found_by_result_name_and_assessment(appealed, client_for, trainer):
    sit(client_for("waits", "learner"), *VAGUE)
    sit(client_for("passes", "learner"), "21 days")
    User.objects.filter(username="passes").update(first_name="Ada", last_name="Lovelace")

    def found(query):
        return [attempt.learner.username for attempt in trainer.get(f"{ATTEMPTS}?{query}").context["sheet"]]

    assert found("assessment=library") == found("result=x&sort=x&page=x") == ["passes", "waits", "learner"]
    assert (found("result=waiting"), found("result=appealed")) == (["waits"], ["learner"])
    assert (found("q=ada+lovelace"), found("sort=score")[-1]) == (["passes"], "passes")
    assert found("assessment=other") == found("who=simulated") == []


@pytest.fixture
def unsafe(appealed, reviewer):
    ruling = {"unsafe": True, "unsafe_words": "14 days", "comment": "No."}
    reviewer.post(f"/api/v1/reviews/{appealed[1]}/resolve/", ruling)
    return UnsafeAnswer.objects.get()


def test_an_unsafe_answer_waits_until_a_trainer_has_followed_it_up(unsafe, trainer, client_for):
    assert LOAN["ask"] in words_of(trainer.get(UNSAFE))
    assert "Nothing to follow up" in submit(trainer, UNSAFE, followed_up=unsafe.pk).text
    submit(client_for("second", "trainer"), UNSAFE, followed_up=unsafe.pk)
    for page in (f"{UNSAFE}?state=done", f"{ATTEMPTS}{unsafe.attempt_id}/change/"):
        assert "Followed up by trainer," in words_of(trainer.get(page))
    assert "Mark as followed up" in submit(trainer, UNSAFE, reopen=unsafe.pk).text
    submit(trainer, UNSAFE, followed_up=unsafe.pk)
    lifecycle.erase(unsafe.attempt_id)
    assert FollowUp.objects.count() == 0


def test_only_a_trainer_of_its_team_can_follow_it_up(unsafe, reviewer, trainer):
    Post.objects.create(user=trainer.user, team=Team.objects.create(name="Others"))
    assert submit(reviewer, UNSAFE, followed_up=unsafe.pk).status_code == 403
    assert "14 days" not in submit(trainer, UNSAFE, followed_up=unsafe.pk).text
    assert FollowUp.objects.count() == 0
