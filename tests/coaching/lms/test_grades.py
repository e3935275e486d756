import pytest

from assessments.models import Attempt
from coaching.integrations.lms.models import Platform
from tests.coaching.lms.staged import rule, shown_to
from tests.course import VAGUE, sit


def test_no_attempt_is_nothing_a_zero_is_zero_and_a_pass_stands(lms):
    ada = lms.learner()
    sit(ada, "30 days")
    assert lms.grades() == []
    sit(ada, "3")
    assert lms.grades() == [("FullyGraded", 0)]
    sit(ada, "21 days", "12")
    assert lms.grades() == [("FullyGraded", 2)]
    sit(ada, "30 days", "12")
    lms.learner()
    assert lms.grades() == []
    Attempt.objects.all().delete()
    assert lms.grades() == [("NotReady", None)]


def test_each_ruling_is_sent_with_a_later_time(lms, reviewer):
    sit(lms.learner(), *VAGUE, "12")
    sent = lms.send() + [score for _ in rule(reviewer, "correct", "incorrect") for score in lms.send()]
    told = [(each["gradingProgress"], each.get("scoreGiven")) for each in sent]
    assert told == [("PendingManual", None), ("FullyGraded", 2), ("FullyGraded", 1)]
    seconds = [each["timestamp"][:19] for each in sent]
    assert seconds == sorted(set(seconds))


def test_a_score_that_is_withheld_is_not_in_the_gradebook(lms, publish):
    publish(pass_mark=1, feedback="never")
    sit(lms.learner(), "21 days", "3")
    assert [(each["scoreGiven"], each["scoreMaximum"]) for each in lms.send()] == [(0, 1)]


@pytest.mark.parametrize(
    ("path", "answer", "cause"),
    [
        ("/item/scores?type=1", (422, {"errors": "Course has concluded"}), "Course has concluded"),
        ("/item/scores?type=1", (302, {}), "a redirect"),
        ("/token", (400, {"error": "invalid_client"}), "gave us no token (400)"),
        ("/token", (200, "<html>"), "token"),
    ],
)
def test_a_refused_grade_shows_its_cause_and_the_newest_follows(lms, trainer, reviewer, path, answer, cause):
    sit(lms.learner(), *VAGUE, "12")
    usual, lms.pages[path] = lms.pages[path], answer
    lms.send()
    assert cause in shown_to(trainer).partition("Zebedee Z")[2].partition("</tr>")[0]
    next(rule(reviewer, "correct"))
    lms.pages[path] = usual
    assert lms.grades() == [("FullyGraded", 2)]
    assert "pl-sent" in shown_to(trainer)


def test_a_gradebook_on_an_unlisted_site_is_not_called(lms, trainer):
    sit(lms.learner(), "21 days", "12")
    Platform.objects.update(origins=["https://lms.example"], token_url="https://lms.example/token")
    assert lms.send() == []
    assert "not among its addresses" in shown_to(trainer)
