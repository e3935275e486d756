"""Appeals, audits, ticks and identical answers."""

import pytest
from django.contrib.auth.models import User

from assessments.attempts import log
from assessments.engine.replay import differences
from assessments.models import Attempt
from coaching import tasks
from reviews import highlights
from reviews.models import Case
from tests.course import BOOKS, LOAN, VAGUE, refusal, result, sit, strict


def next_case(reviewer, query=""):
    return reviewer.post(f"/api/v1/reviews/next/{query}").json()


def rule(reviewer, case, action="resolve", **body):
    return reviewer.post(f"/api/v1/reviews/{case['id']}/{action}/", body)


def appeal(learner, attempt, node="loan"):
    return learner.post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": node, "comment": "I meant weeks."})


def test_an_appeal_leaves_the_result_standing_until_it_is_ruled_on(publish, learner, reviewer):
    publish([LOAN])
    attempt = sit(learner, "3")
    assert appeal(learner, attempt).status_code == 201
    assert refusal(appeal(learner, attempt)) == (409, "already_appealed")
    assert refusal(appeal(learner, attempt, "nowhere")) == (400, "unknown_node")
    waiting = result(learner, attempt)
    assert (waiting["passed"], waiting["nodes"][0]["appeal"]) == (False, "open")
    case = next_case(reviewer)
    assert (case["kind"], case["plea"], case["verdict"], case["quotes"]) == (
        "appeal",
        "I meant weeks.",
        "incorrect",
        ["3"],
    )
    rule(reviewer, case, verdict="correct")
    assert result(learner, attempt)["passed"] is True


def test_appealing_reveals_nothing_that_feedback_withholds(publish, learner):
    publish(feedback="never")
    assert refusal(appeal(learner, sit(learner, "21 days"))) == (409, "attempt_active")
    attempt = sit(learner, "5")
    assert [appeal(learner, attempt, node).status_code for node in ("loan", "books")] == [201, 201]


def test_only_the_latest_ruling_on_an_answer_can_be_revised(publish, learner, reviewer):
    publish([LOAN])
    attempt, first = sit(learner, *VAGUE), next_case(reviewer)
    assert refusal(appeal(learner, attempt)) == (409, "with_reviewer")
    rule(reviewer, first, verdict="incorrect")
    appeal(learner, attempt)
    second = rule(reviewer, next_case(reviewer), verdict="correct").json()
    assert [ruling["verdict"] for ruling in second["rulings"]] == ["incorrect", "correct"]
    assert refusal(rule(reviewer, first, "revise", verdict="void")) == (409, "case_superseded")


def test_audits_are_blind_change_nothing_while_open_and_give_a_figure(publish, learner, reviewer):
    publish(audit_share=1, pass_mark=1)
    attempt = sit(learner, "21 days", "12")
    assert (attempt["status"], result(learner, attempt)["passed"]) == ("completed", True)
    case = next_case(reviewer)
    assert (case["kind"], case["verdict"], case["quotes"], case["checklist"][0]["quote"]) == ("audit", None, [], None)
    rule(reviewer, case, verdict="correct")
    rule(reviewer, next_case(reviewer), verdict="incorrect")
    seen = result(learner, attempt)
    assert (seen["passed"], [node["decided_by"] for node in seen["nodes"]]) == (False, ["engine", "reviewer"])
    agreement = reviewer.get("/api/v1/reviews/summary/").json()["agreement"]
    assert (agreement["share"], round(agreement["low"], 3), round(agreement["high"], 3)) == (0.5, 0.095, 0.905)
    assert reviewer.post("/api/v1/reviews/next/").status_code == 204


def test_ticks_earn_exact_shares(publish, learner, reviewer):
    items = strict("things", "Name the things.", {"type": "list", "expect": ["crumbs", "insects", "fine"]}, points=3)
    publish([items])
    attempt, case = sit(learner, "I want a human"), next_case(reviewer)
    assert [part["text"] for part in case["checklist"]] == ["crumbs", "insects", "fine"]
    for body in ({"met": ["other"]}, {"met": ["value.1"], "verdict": "correct"}, {"met": [], "points": 0}):
        assert refusal(rule(reviewer, case, **body))[0] == 400
    rule(reviewer, case, met=["value.1", "value.3", "value.3"])
    assert [(node["verdict"], node["points"]) for node in result(learner, attempt)["nodes"]] == [("partial", 2)]
    stored = Attempt.objects.get()
    assert differences(stored.version.graph, log.read(stored)) == []


def test_identical_answers_are_settled_together_unless_held_or_ones_own(publish, client_for, reviewer):
    publish([LOAN])
    said = {"ada": "A good while.", "bo": "a good  while", "cy": "a good while", "di": "a fair while"}
    for name, text in said.items():
        sit(client_for(name, "learner"), text, *VAGUE[1:])
    both = client_for("reviewer", "reviewer", "learner")
    sit(both, *VAGUE)
    client_for("colleague", "reviewer").post(
        f"/api/v1/reviews/{Case.objects.get(attempt__learner__username='cy').pk}/claim/"
    )
    case = next_case(both)
    assert case["identical"] == 1
    rule(both, case, verdict="incorrect", identical=True)
    assert list(Case.objects.filter(status="resolved").values_list("attempt__learner__username", flat=True)) == [
        "ada",
        "bo",
    ]


def test_a_hidden_name_is_nowhere_in_the_case(publish, client_for, reviewer):
    publish([BOOKS | {"ask": "{{ context.name }}, how many books?"}], hide_names=True)
    learner = client_for("lovelace", "learner")
    User.objects.filter(username="lovelace").update(first_name="Augusta King")
    learner.post("/api/v1/attempts/", {"assessment": "library", "context": {"name": "Augusta"}})
    sit(learner, "I want a human")
    case = Case.objects.get().pk
    for route in (
        f"/api/v1/reviews/{case}/",
        "/admin/plumbline_reviews/case/",
        f"/admin/plumbline_reviews/case/{case}/change/",
    ):
        text = reviewer.get(route).text
        assert "how many books" in text
        assert "Augusta" not in text
        assert "lovelace" not in text


@pytest.mark.parametrize(
    ("text", "marked"), [("30 or 130, <b>30", [("30", True), (" or 130, <b>", False), ("30", True)]), ("", [])]
)
def test_only_whole_words_are_highlighted(text, marked):
    assert highlights.pieces(text, ["30"]) == marked


def test_reviewers_get_one_digest_and_only_when_cases_wait(publish, learner, reviewer, mailoutbox):
    publish(title="R&D\nbasics")
    User.objects.update(email="someone@example.org")
    tasks.send_mail()
    tasks.deliver()
    sit(learner, *VAGUE)
    tasks.send_mail()
    tasks.deliver()
    tasks.send_mail()
    tasks.deliver()
    [mail] = mailoutbox
    assert mail.subject == "1 case is waiting for review"
    assert "R&D" in mail.body
    assert "It has just come in." in mail.body
