"""No mark and no ruling rests on a key that has stopped being true, or on a question that was never asked."""

from datetime import timedelta

import pytest
from django.core import mail

from assessments.attempts import replaying
from assessments.insight.regrading import Regrade
from assessments.models import Attempt, KeyChange
from assessments.publishing import key_changes, stale_keys
from coaching import tasks
from reviews.models import Case
from tests.course import BOOKS, LOAN, POLICY, VAGUE, WAIVER, form_in, refusal, result, sit

WRONG_LOAN = LOAN | {"fields": BOOKS["fields"], "source": "at most 12 books"}
GATED = [LOAN | {"next": [{"if": "correct", "go": "books"}, {"go": "end"}]}, BOOKS | {"must_pass": True}]


@pytest.fixture
def shorten_loans(add_document):
    def upload():
        add_document(POLICY.replace("21 days", "14 days"))
        for pin in key_changes.unchecked_pins():
            key_changes.check(pin.pk)

    return upload


def verdict(trainer, attempt):
    return result(trainer, attempt)["nodes"][0]["verdict"]


@pytest.mark.parametrize(("text", "due"), [("14 days", "pending"), ("21 days", "pending"), ("I don't know", "skipped")])
def test_a_contradicted_key_marks_nothing(publish, shorten_loans, learner, trainer, text, due):
    publish([LOAN])
    shorten_loans()
    attempt = sit(learner, text)
    assert (verdict(trainer, attempt), replaying.replay(attempt["id"]).differences) == (due, [])


def test_no_precedent_reaches_an_answer_given_under_a_changed_key(
    publish, shorten_loans, client_for, trainer, reviewer
):
    publish([LOAN])
    sit(client_for("early", "learner"), *["21 or so, or 22"] * 3)
    shorten_loans()
    late = sit(client_for("late", "learner"), *["21 or so, or 22"] * 3)
    reviewer.post(f"/api/v1/reviews/{Case.objects.first().pk}/resolve/", {"verdict": "correct"})
    assert verdict(trainer, late) == "pending"


def test_the_reviewer_sees_both_passages_until_the_change_is_dismissed(
    publish, shorten_loans, learner, trainer, reviewer
):
    publish([LOAN])
    shorten_loans()
    sit(learner, "14 days")
    case = reviewer.post("/api/v1/reviews/next/").json()
    assert "21 days" in case["passage"]["text"] and "14 days" in case["key_warning"]["passages"][0]["text"]
    assert "What the documents say now" in reviewer.get(f"/admin/plumbline_reviews/case/{case['id']}/change/").text
    stale_keys.dismiss(KeyChange.objects.get().pk, trainer.user)
    assert verdict(trainer, sit(learner, "14 days")) == "incorrect"


def test_an_attempt_begun_before_the_key_was_corrected_is_spared_too(publish, shorten_loans, learner, trainer):
    publish([LOAN])
    sit(learner)
    shorten_loans()
    publish([LOAN | {"fields": {"value": {"type": "number", "unit": "day", "expect": 14}}, "source": []}])
    assert [verdict(trainer, sit(learner, "14 days")) for _ in range(2)] == ["pending", "correct"]


def test_a_note_that_quotes_an_old_figure_is_flagged_until_it_is_reworded(publish, shorten_loans, trainer):
    def notes(days):
        said = {
            "stale": f"Remember that a loan lasts {days} days.",
            "kept": "Members hold 12 books at most.",
            "other": "See page 21.",
        }
        return [BOOKS, *({"id": name, "type": "info", "say": say} for name, say in said.items())]

    publish(notes(21))
    shorten_loans()
    [change] = trainer.get("/api/v1/documents/policy/changes/").json()["results"]
    assert (change["node"], change["proposed"]) == ("stale", "Remember that a loan lasts 14 days.")
    page = trainer.get(f"/admin/plumbline_assessments/keychange/{KeyChange.objects.get().pk}/change/")
    assert "still told the old figure" in page.text
    publish(notes(14))
    assert KeyChange.objects.get().status == "corrected"


@pytest.mark.parametrize("through", ["page", "shown", "claim"])
def test_an_appeal_opened_before_a_regrade_takes_no_ruling(publish, learner, reviewer, trainer, through):
    publish([WRONG_LOAN])
    attempt = sit(learner, "21")
    appeal = learner.post(
        f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "loan", "comment": "Please look."}
    ).json()["id"]
    page, route = f"/admin/plumbline_reviews/case/{appeal}/change/", f"/api/v1/reviews/{appeal}/"
    version = publish([LOAN])
    opened, claimed = reviewer.get(page), reviewer.post(f"{route}claim/").json()
    assert "has been replaced" in opened.text and claimed["key_warning"]["key"] == {"value": ["21 days"]}
    Regrade(version.assessment, apply=True, never_lower=False).run()
    if through == "page":
        sent = form_in(opened) | {"verdict": "incorrect", "action": "resolve"}
        assert "has changed since you opened" in reviewer.post(page, sent, format="multipart").text
    else:
        sent = {"verdict": "incorrect"} | ({"shown": claimed["shown"]} if through == "shown" else {})
        assert refusal(reviewer.post(f"{route}resolve/", sent)) == (409, "page_outdated")
    assert result(trainer, attempt)["passed"] is True
    claimed = reviewer.post(f"{route}claim/").json()
    assert claimed["key_warning"] is None
    assert reviewer.post(f"{route}resolve/", {"verdict": "correct", "shown": claimed["shown"]}).status_code == 200


def open_the_gate(reviewer):
    assert reviewer.post(f"/api/v1/reviews/{Case.objects.get().pk}/resolve/", {"verdict": "correct"}).status_code == 200


def test_the_learner_is_told_and_sits_the_rest_with_the_time_and_tries_that_they_had(publish, learner, reviewer):
    publish(GATED, max_attempts=1, time_limit_minutes=10)
    learner.user.email = "learner@example.com"
    learner.user.save()
    attempt = sit(learner, *VAGUE)
    open_the_gate(reviewer)
    stored = Attempt.objects.get()
    assert (stored.status, stored.passed, stored.expires_at) == ("active", None, None)
    assert timedelta(minutes=9) < stored.time_left < timedelta(minutes=10)
    tasks.deliver()
    assert "leads to more questions" in mail.outbox[-1].body
    assert sit(learner, "a few")["expires_at"] is not None
    assert sit(learner, "12")["id"] == attempt["id"]
    assert [result(learner, attempt)[key] for key in ("max_score", "passed")] == [2, True]
    assert replaying.replay(attempt["id"]).differences == []


def test_an_attempt_can_be_reopened_beside_a_resit(publish, learner, reviewer):
    publish(GATED)
    first, resit = sit(learner, *VAGUE), sit(learner)
    open_the_gate(reviewer)
    assert [sit(learner, "I don't know")["id"], sit(learner, "12")["id"]] == [resit["id"], first["id"]]


def test_a_regrade_that_opens_the_gate_has_the_rest_asked(publish, learner, trainer):
    publish([GATED[0] | WRONG_LOAN, GATED[1]])
    attempt = sit(learner, "21")
    [move] = Regrade(publish(GATED).assessment, apply=True, never_lower=False).run().moves
    assert (move.after["outcome"], result(trainer, attempt)["status"]) == ("has more questions to answer", "active")


def test_a_new_name_goes_to_the_reviewer_at_once(publish, add_document, learner, trainer):
    publish([WAIVER])
    add_document(POLICY.replace("head librarian", "chief librarian"))
    for pin in key_changes.unchecked_pins():
        key_changes.check(pin.pk)
    [node] = result(trainer, sit(learner, "the chief librarian"))["nodes"]
    assert (node["reason_code"], node["clarifications"]) == ("key_changed", 0)
