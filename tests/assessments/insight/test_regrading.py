from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from assessments.attempts import replaying
from assessments.insight.regrading import SPARED, UNDER_WAY, Regrade
from assessments.models import Attempt, Event
from documents import encoders
from reviews.models import Case
from tests.course import BOOKS, LOAN, result, sit, strict

WRONG = BOOKS | {"fields": {"value": {"type": "integer", "expect": 21}}, "source": "kept for 21 days"}


def regrade(version, apply=True, never_lower=False):
    return Regrade(version.assessment, apply, never_lower).run()


def passes():
    return list(Attempt.objects.order_by("created_at").values_list("passed", flat=True))


@pytest.fixture
def corrected(publish, learner):
    publish([WRONG])
    for text in ("12", "21", "5"):
        sit(learner, text)
    return publish([BOOKS])


def test_a_preview_changes_nothing_and_applying_only_appends(corrected, trainer):
    stored = list(Event.objects.order_by("pk").values())
    preview = regrade(corrected, apply=False)
    assert [move.changes for move in preview.moves] == [["books: incorrect → correct"], ["books: correct → incorrect"]]
    assert list(Event.objects.order_by("pk").values()) == stored
    assert (regrade(corrected).moves, passes()) == (preview.moves, [True, False, False])
    assert list(Event.objects.order_by("pk").values())[: len(stored)] == stored
    [node] = result(trainer, {"id": Attempt.objects.first().pk})["nodes"]
    assert ("Expected: 12" in node["reason"], "at most 12 books" in node["grounding"]["citation"]["text"]) == (
        True,
        True,
    )
    assert regrade(corrected).regraded == 0
    assert [replaying.replay(each.pk).differences for each in Attempt.objects.all()] == [[], [], []]


def test_never_lower_only_raises(corrected):
    assert (regrade(corrected, never_lower=True).left, passes()) == ({SPARED: 1}, [True, True, False])


def test_rulings_are_kept_and_attempts_under_way_are_named(publish, learner, reviewer):
    publish([WRONG])
    sit(learner, "I want a human")
    reviewer.post(f"/api/v1/reviews/{Case.objects.get().pk}/resolve/", {"verdict": "correct"})
    sit(learner)
    report = regrade(publish([BOOKS]))
    assert (report.left, [each.ruled for each in report.rulings], passes()) == (
        {UNDER_WAY: 1},
        ["correct"],
        [True, None],
    )


def test_an_audits_ruling_is_kept_named_and_can_be_sent_back(publish, learner, reviewer):
    publish([WRONG], audit_share=1)
    sit(learner, "12")
    reviewer.post(f"/api/v1/reviews/{Case.objects.get().pk}/resolve/", {"verdict": "incorrect"})
    [kept] = regrade(publish([BOOKS])).rulings
    assert (kept.ruled, kept.now, passes()) == ("incorrect", "correct", [False])
    for _ in range(2):
        call_command("regrade", "library", "--apply", "--send-back", stdout=StringIO())
    case = reviewer.post("/api/v1/reviews/next/").json()
    assert (case["reason_code"], case["key"], Case.objects.count()) == ("key_corrected", {"value": ["12"]}, 2)
    assert passes() == [False]
    reviewer.post(f"/api/v1/reviews/{case['id']}/resolve/", {"verdict": "correct"})
    assert (passes(), replaying.replay(Attempt.objects.get().pk).differences) == ([True], [])


def test_an_open_appeal_is_still_heard_and_settles_a_new_doubt(publish, learner, reviewer):
    def things(*items):
        return [strict("things", "What harms books?", {"type": "list", "expect": items})]

    publish(things("insects"))
    attempt = sit(learner, "insects")
    learner.post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "things", "comment": "Look."})
    regrade(publish(things("insects", "crumbs")))
    case = Case.objects.get()
    assert (case.kind, case.status, passes()) == ("appeal", "open", [None])
    reviewer.post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": "correct"})
    assert passes() == [True]


def test_a_reworded_question_is_regraded_once_the_trainer_says_that_it_is_the_same(publish, learner):
    publish([WRONG])
    sit(learner, "12")
    version = publish([BOOKS | {"ask": "What is the most that one member may have on loan?"}])
    assert (list(regrade(version).reworded), passes()) == (["books"], [False])
    Regrade(version.assessment, True, False, ["books"]).run()
    assert passes() == [True]


def test_what_is_unclear_under_the_new_key_goes_to_a_reviewer_who_sees_that_key(publish, learner, reviewer):
    def things(*items):
        return [strict("things", "What harms books?", {"type": "list", "expect": items})]

    publish(things("insects"))
    sit(learner, "insects")
    regrade(publish(things("insects", "crumbs")))
    case = reviewer.post("/api/v1/reviews/next/").json()
    assert (case["reason_code"], case["key"], passes()) == (
        "unclear_after_regrade",
        {"value": ["insects", "crumbs"]},
        [None],
    )
    reviewer.post(f"/api/v1/reviews/{case['id']}/resolve/", {"met": ["value.1"]})
    assert Attempt.objects.get().score == 0.5


def test_a_letter_keeps_its_option_and_another_question_is_left_alone(publish, learner):
    def who(options, expect):
        return strict("who", "Who can waive a fine?", {"type": "choice", "options": options, "expect": expect})

    publish([who(["a clerk", "the head librarian"], "a clerk"), WRONG])
    sit(learner, "B", "21")
    report = regrade(publish([who(["the head librarian", "a clerk"], "the head librarian"), LOAN | {"id": "books"}]))
    assert ([move.changes for move in report.moves], "something else" in next(iter(report.left))) == (
        [["who: incorrect → correct"]],
        True,
    )


def test_a_regrade_changes_marks_and_never_the_path(publish, learner):
    branch = {"next": [{"if": "correct", "go": "end"}, {"go": "loan"}]}
    publish([WRONG | branch, LOAN])
    attempt = sit(learner, "12", "5 days")
    regrade(publish([BOOKS | branch, LOAN]))
    seen = result(learner, attempt)
    assert ([node["node"] for node in seen["nodes"]], seen["score"], seen["max_score"]) == (["books", "loan"], 1, 1)


def test_replay_calls_no_model_and_notices_a_changed_log(corrected, monkeypatch):
    monkeypatch.delattr(encoders.Models, "load")
    attempt, out = Attempt.objects.first(), StringIO()
    call_command("replay", str(attempt.pk), stdout=out)
    assert "value: read from “5”" in out.getvalue()
    judged = attempt.events.get(kind="judged")
    Event.objects.filter(pk=judged.pk).update(data=judged.data.replace('"incorrect"', '"correct"'))
    with pytest.raises(CommandError, match="1 of 3"):
        call_command("replay", "--all", stdout=out)
