"""The dashboard counts every point that was at stake, and agrees with calibration about the same audits."""

import csv
import io
from datetime import timedelta
from importlib import import_module

import pytest
from django.db import connection
from django.utils import timezone

from assessments.attempts import expiry
from assessments.insight import calibration, tallying
from assessments.insight.figures import Figures
from assessments.insight.models import DaySums
from assessments.insight.regrading import Regrade
from assessments.insight.scope import Scope
from assessments.models import Attempt, Case, Outcome
from tests.course import BOOKS, LOAN, VAGUE, WAIVER, result, sit, strict

FINE = strict("fine", "How many cents does a late book cost a day?", {"type": "integer", "expect": 40})
WRONG = BOOKS | {"fields": {"value": {"type": "integer", "expect": 21}}, "source": "kept for 21 days"}


@pytest.fixture
def timed_out(publish, learner):
    """Three days ago, two of four questions were answered before the time ran out."""
    assessment = publish([LOAN, BOOKS, WAIVER, FINE], time_limit_minutes=5).assessment
    attempt = sit(learner, "21 days", "12")
    Attempt.objects.update(expires_at=timezone.now(), created_at=timezone.now() - timedelta(days=3))
    expiry.expire_overdue()
    assert [result(learner, attempt)[key] for key in ("score", "max_score")] == [2, 4]
    tallying.tally_due(60)
    return assessment


def test_points_earned_counts_the_questions_that_were_lost_to_the_clock(timed_out, trainer):
    page = f"/admin/plumbline_assessments/assessment/{timed_out.pk}/dashboard/"
    shown = trainer.get(page).context
    assert (shown["overall"]["earned"], shown["overall"]["answers"]) == (0.5, 3)
    assert [(row["answers"], row["earned"]) for row in shown["nodes"]] == [(1, 1), (1, 1), (1, 0), (0, 0)]
    rows = csv.DictReader(io.StringIO(b"".join(trainer.get(f"{page}?csv=1")).decode("utf-8-sig")))
    assert sum(float(row["max points"]) for row in rows) == 4


def test_the_days_that_an_earlier_release_summed_are_counted_again(timed_out):
    Outcome.objects.filter(node="fine").delete()
    DaySums.objects.update(cells=None)
    tallying.tally_due(60)
    assert Figures(Scope(timed_out)).overall()["earned"] == 2 / 3
    with connection.cursor() as cursor:
        for operation in import_module("assessments.migrations.0019_unreached_outcomes").Migration.operations:
            cursor.execute(operation.sql)
    tallying.tally_due(60)
    assert (Figures(Scope(timed_out)).overall()["earned"], DaySums.objects.filter(cells=None).count()) == (0.5, 0)


def rule_all(reviewer, **verdicts):
    for case in Case.objects.open():
        ruled = reviewer.post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": verdicts[case.node]})
        assert ruled.status_code == 200


def appealed(publish, learner, reviewer):
    publish(audit_share=1)
    attempt = sit(learner, "3", "12")
    rule_all(reviewer, loan="incorrect", books="correct")
    learner.post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "loan", "comment": "Please look."})
    rule_all(reviewer, loan="correct")


def corrected(publish, learner, reviewer):
    publish(audit_share=1)
    sit(learner, "14 days", "Sorry, I meant 21 days", "12")
    rule_all(reviewer, loan="correct", books="correct")


def regraded(publish, learner, reviewer):
    publish([LOAN, WRONG], audit_share=1)
    sit(learner, "21 days", "12")
    rule_all(reviewer, loan="correct", books="incorrect")
    regrade = Regrade(publish().assessment, True, False)
    regrade.sends_back = lambda ruling: True
    regrade.run()


def overruled(publish, learner, reviewer):
    publish(audit_share=1)
    sit(learner, "3", "12")
    rule_all(reviewer, loan="correct", books="correct")
    sit(learner, "3", "12")
    rule_all(reviewer, loan="correct", books="correct")


@pytest.mark.parametrize(("history", "due"), [(appealed, 2), (corrected, 2), (regraded, 2), (overruled, 3)])
def test_the_dashboard_calibration_and_the_queue_agree_about_the_same_audits(publish, learner, reviewer, history, due):
    history(publish, learner, reviewer)
    tallying.tally_due(60)
    assessment, audits = Attempt.objects.first().assessment, Case.objects.ruled().filter(kind="audit").count()
    dashboard, queue = Figures(Scope(assessment)).overall(), reviewer.get("/api/v1/reviews/summary/").json()
    [row] = (row for row in calibration.compare(assessment, "accept", "")["rows"] if row["is_current"])
    assert [
        (dashboard["agreed"], dashboard["audits"]),
        (row["audits_agreed"], row["audits_decided"]),
        (queue["agreement"]["agreed"], queue["agreement"]["audits"]),
    ] == [(due, audits)] * 3


def test_the_dashboard_weighs_points_counts_people_and_names_the_wrong_parts(publish, client_for):
    both = LOAN | {"id": "both", "ask": "How long, and how many books?", "points": 3, "source": []}
    both["fields"] = {"period": LOAN["fields"]["value"], "books": BOOKS["fields"]["value"]}
    version = publish([both, BOOKS])
    sit(client_for("one", "learner"), "two weeks and 12 books", "12")
    sit(client_for("two", "learner"), "21 days and 12 books", *VAGUE)
    sit(client_for("three", "learner"))
    tallying.tally_due()
    scope = Scope(version.assessment)
    found = Figures(scope).overall()
    assert (found["earned"], found["people"], found["waiting"], found["under_way"]) == (5.5 / 7, 2, 1, 1)
    assert Figures(scope).by_node()[0]["wrong"] == [("period: 14 days", 1)]
