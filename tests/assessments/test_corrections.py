"""“Sorry, I meant 21” is about the last question, and never costs the next."""

import pytest

from assessments.attempts import replaying
from assessments.insight.regrading import Regrade
from tests.course import BOOKS, FOOD, LOAN, WAIVER, result, sit

BRANCHING = LOAN | {"next": [{"if": "correct", "go": "waiver"}, {"go": "books"}]}
NOTE = {"id": "note", "type": "info", "say": "It is three weeks."}


def marks(trainer, attempt):
    assert replaying.replay(attempt["id"]).differences == []
    return [(node["verdict"], node["clarifications"]) for node in result(trainer, attempt)["nodes"]]


@pytest.mark.parametrize(
    ("following", "text"),
    [
        (BOOKS, "sorry, I meant 21"),
        (BOOKS, "Oh no, I meant to say 21 days, not 12"),
        (BOOKS, "Correction: three weeks"),
        (BOOKS, "for the last question I meant 21"),
        (BOOKS, "oops 21 days"),
        (WAIVER, "sorry, 21"),
        (WAIVER, "*21"),
        (FOOD, "no wait, 21"),
    ],
)
def test_a_correction_replaces_the_answer_and_the_question_is_asked_again(publish, learner, trainer, following, text):
    publish([LOAN, following])
    attempt = sit(learner, "12", text)
    assert (attempt["reply"]["preface"], attempt["reply"]["text"]) == (
        "I've changed your last answer.",
        following["ask"],
    )
    assert marks(trainer, attempt) == [("correct", 0), ("open", 0)]
    assert [node["said"] for node in result(trainer, attempt)["nodes"]] == [["12", text], []]


def test_the_reply_is_the_same_when_a_right_answer_is_made_wrong(publish, learner, trainer):
    publish()
    attempt = sit(learner, "21", "sorry, I meant 12")
    assert attempt["reply"]["preface"] == "I've changed your last answer."
    assert marks(trainer, attempt) == [("incorrect", 0), ("open", 0)]


@pytest.mark.parametrize(
    ("nodes", "keys", "before"),
    [
        ([LOAN, BOOKS], {"feedback": "after_each"}, []),
        ([BRANCHING, BOOKS, WAIVER], {}, []),
        ([LOAN, NOTE, BOOKS], {}, []),
        ([LOAN, BOOKS | {"ask": "How many books can a member hold for the 21 days?"}], {}, []),
        ([LOAN, BOOKS], {}, ["I meant 13"]),
    ],
)
def test_it_is_too_late_once_the_verdict_may_be_known(publish, learner, trainer, nodes, keys, before):
    publish(nodes, **keys)
    attempt = sit(learner, "12", *before, "sorry, I meant 21")
    assert ("too late" in attempt["reply"]["preface"], attempt["reply"]["node"]) == (True, "books")
    found = marks(trainer, attempt)
    assert (found[0], found[-1]) == (("incorrect", 0), ("open", 0))


@pytest.mark.parametrize("text", ["sorry, 12", "sorry, 13", "can I change my last answer?"])
def test_what_could_be_either_is_marked_as_neither(publish, learner, trainer, text):
    publish()
    attempt = sit(learner, "21", text)
    assert "write “I meant”" in attempt["reply"]["preface"]
    assert marks(trainer, attempt) == [("correct", 0), ("open", 0)]


@pytest.mark.parametrize(
    ("texts", "verdict"),
    [
        (["sorry, I don't know"], "skipped"),
        (["Sorry, the head librarian"], "correct"),
        (["I meant to look this up, but I think it is the head librarian"], "correct"),
        (["hmm", "I meant the head librarian"], "correct"),
    ],
)
def test_an_apology_or_a_second_try_at_this_question_is_no_correction(publish, learner, trainer, texts, verdict):
    publish([LOAN, WAIVER])
    assert [found for found, _ in marks(trainer, sit(learner, "21", *texts))] == ["correct", verdict]


def test_only_the_field_that_is_corrected_changes(publish, learner, trainer):
    fields = {"period": LOAN["fields"]["value"], "who": WAIVER["fields"]["value"]}
    publish([LOAN | {"ask": "How long is a loan, and who can waive a fine?", "fields": fields, "source": []}, BOOKS])
    assert marks(trainer, sit(learner, "12 days, the head librarian", "I meant 21 days"))[0] == ("correct", 0)


def test_an_unclear_correction_goes_to_a_reviewer_who_sees_both_messages(publish, learner, trainer, reviewer):
    publish()
    assert marks(trainer, sit(learner, "21", "I meant 14 or 28"))[0] == ("pending", 0)
    exchange = reviewer.post("/api/v1/reviews/next/").json()["exchange"]
    assert [line["text"] for line in exchange if line["speaker"] == "learner"] == ["21", "I meant 14 or 28"]


def test_a_regrade_marks_the_correction_and_not_what_was_taken_back(publish, learner, trainer):
    publish([LOAN | {"fields": BOOKS["fields"], "source": "at most 12 books"}, BOOKS])
    attempt = sit(learner, "12", "sorry, I meant 21", "12")
    Regrade(publish().assessment, apply=True, never_lower=False).run()
    assert marks(trainer, attempt) == [("correct", 0), ("correct", 0)]


def test_endless_corrections_send_the_question_to_a_reviewer(publish, learner, trainer, reviewer):
    publish([LOAN, BOOKS])
    attempt = sit(learner, "12", *["sorry, I meant 21"] * 6)
    assert marks(trainer, attempt) == [("correct", 0), ("pending", 0)]
    [case] = reviewer.get("/api/v1/reviews/?status=open").json()["results"]
    assert reviewer.get(f"/api/v1/reviews/{case['id']}/").json()["reason_code"] == "stuck"
    assert reviewer.post(f"/api/v1/reviews/{case['id']}/resolve/", {"verdict": "void"}).status_code == 200
    assert result(trainer, attempt)["passed"] is True
