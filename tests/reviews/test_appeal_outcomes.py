"""A learner hears how their appeal ended, whatever else is withheld, and nothing goes on saying that they wait."""

import pytest

from assessments.insight.regrading import Regrade
from coaching import tasks
from reviews.models import Case
from tests.course import BOOKS, LOAN, VAGUE, result, sit


@pytest.fixture
def mailed(learner, mailoutbox):
    learner.user.email = "learner@example.org"
    learner.user.save()

    def deliver():
        mailoutbox.clear()
        tasks.deliver()
        return list(mailoutbox)

    return deliver


def appeal(learner, attempt, node="loan"):
    return learner.post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": node, "comment": "Please look."}).json()[
        "id"
    ]


def ending(learner, attempt):
    return result(learner, attempt).get("appeal_rulings", {}).get("loan", {})


@pytest.mark.parametrize(
    ("feedback", "said", "verdict", "outcome", "words"),
    [
        ("score_only", "3 days", "correct", "raised", "was upheld"),
        ("score_only", "3 days", "incorrect", "stands", "the mark stands"),
        ("score_only", "21 days", "correct", "stands", "the mark stands"),
        ("score_only", "21 days", "partial", "lowered", "lowered the mark"),
        ("never", "3 days", "void", "void", "out of the score"),
    ],
)
def test_the_result_and_the_mail_say_how_an_appeal_ended(
    publish, learner, reviewer, mailed, feedback, said, verdict, outcome, words
):
    publish(feedback=feedback)
    attempt = sit(learner, said, "12")
    [first], case = mailed(), appeal(learner, attempt)
    assert ending(learner, attempt) == {}
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": verdict, "comment": "I read it twice."})
    [second], told = mailed(), ending(learner, attempt)
    assert (words in second.body, LOAN["ask"] in second.body, "appeal" in first.body) == (True, True, False)
    assert second.subject == "Your appeal on Library has been decided"
    assert (told["outcome"], words in told["text"], told["comment"]) == (outcome, True, "I read it twice.")
    assert result(learner, attempt)["nodes"] == []


def test_the_ending_follows_a_revision_and_keeps_its_comment_back_during_a_resit(publish, learner, reviewer):
    publish(feedback="score_only")
    attempt = sit(learner, "3 days", "12")
    route = f"/api/v1/reviews/{appeal(learner, attempt)}/"
    reviewer.post(f"{route}resolve/", {"verdict": "correct"})
    reviewer.post(f"{route}undo/")
    assert ending(learner, attempt) == {}
    reviewer.post(f"{route}resolve/", {"verdict": "incorrect"})
    assert ending(learner, attempt).get("outcome") == "stands"
    reviewer.post(f"{route}revise/", {"verdict": "partial", "comment": "It is three weeks."})
    sit(learner)
    assert [ending(learner, attempt)[key] for key in ("outcome", "comment")] == ["raised", ""]


def test_the_mail_after_a_regrade_says_why_there_is_another(publish, learner, mailed):
    wrong = BOOKS | {"fields": {"value": {"type": "integer", "expect": 21}}, "source": "kept for 21 days"}
    publish([LOAN, wrong], pass_mark=1)
    sit(learner, "21 days", "12")
    [first] = mailed()
    Regrade(publish(pass_mark=1).assessment, True, False).run()
    [second] = mailed()
    assert ["marked again" in each.body for each in (first, second)] == [False, True]


def test_the_closing_reply_says_that_the_result_waits_only_while_it_does(publish, learner, reviewer):
    def closing():
        return learner.get(f"/api/v1/attempts/{attempt['id']}/").json()["reply"]["text"]

    publish([LOAN])
    attempt, route = sit(learner, *VAGUE), f"/api/v1/reviews/{Case.objects.get().pk}/"
    assert "once a reviewer" in closing()
    reviewer.post(f"{route}resolve/", {"verdict": "correct"})
    assert closing() == "That's everything."
    reviewer.post(f"{route}undo/")
    assert "once a reviewer" in closing()


def test_a_change_of_points_alone_sends_no_second_mail(publish, learner, mailed):
    wrong = BOOKS | {"fields": {"value": {"type": "integer", "expect": 21}}, "source": "kept for 21 days"}
    publish([LOAN, wrong], pass_mark=0.5)
    attempt = sit(learner, "21 days", "12")
    [first] = mailed()
    Regrade(publish(pass_mark=0.5).assessment, True, False).run()
    assert ("you have passed" in first.body, result(learner, attempt)["score"], mailed()) == (True, 2, [])
