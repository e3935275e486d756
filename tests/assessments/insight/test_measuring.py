import csv
import io

import pytest
from django.contrib.auth.models import User

from assessments.insight import calibration, comparison, intervals, tallying
from assessments.insight.figures import Figures
from assessments.insight.scope import Scope
from assessments.models import Attempt, Outcome
from assessments.publishing import experiments
from coaching.core.errors import Conflict
from tests.course import BOOKS, FOOD, LOAN, VAGUE, sit


def rule_all(reviewer, verdict):
    while (case := reviewer.post("/api/v1/reviews/next/")).status_code == 200:
        reviewer.post(f"/api/v1/reviews/{case.json()['id']}/resolve/", {"verdict": verdict})


def test_figures_follow_attempts_and_rulings(publish, learner, reviewer, trainer):
    scope = Scope(publish(pass_mark=1).assessment)
    for texts in (["21 days", "12"], ["two weeks", "12"], ["14 days", "3"], [*VAGUE, "12"], ["21 days"]):
        sit(learner, *texts)
    tallying.tally_due()
    assert [Figures(scope).overall()[name] for name in ("attempts", "pass_rate", "clarified", "sent_on")] == [
        4,
        1 / 3,
        1 / 8,
        1 / 8,
    ]
    rule_all(reviewer, "correct")
    tallying.tally_due()
    loan, books = Figures(scope).by_node()
    assert (loan["earned"], loan["wrong"], books["earned"], bool(loan["wait"])) == (0.5, [("14 days", 2)], 0.75, True)
    assert (
        "2 × “14 days”"
        in trainer.get(
            f"/admin/plumbline_assessments/assessment/{scope.assessment.pk}/dashboard/?days=7&version=x"
        ).text
    )


def test_only_a_node_that_has_changed_is_flagged(publish, learner):
    scope = Scope(publish().assessment)
    sit(learner, "21 days", "12")
    tallying.tally_due()
    attempt, outcomes = Attempt.objects.get(), list(Outcome.objects.order_by("pk"))
    for number in range(120):
        attempt.pk = None
        attempt.save(force_insert=True)
        for outcome, share in zip(outcomes, (number < 80 or number % 2, number % 2), strict=True):
            outcome.pk, outcome.attempt, outcome.started_at, outcome.share = None, attempt, attempt.created_at, share
            outcome.save()
    assert [row["drift"] for row in Figures(scope).by_node()] == [["points earned went from 100% to 50%"], []]


def test_learners_text_is_no_formula_in_an_export(publish, learner, trainer):
    assessment = publish([BOOKS]).assessment
    User.objects.update(first_name="@SUM(A1)")
    sit(learner, ' =HYPERLINK("x")', "so;+A", "café\n-cmd")
    tallying.tally_due()
    exported = b"".join(trainer.get(f"/admin/plumbline_assessments/assessment/{assessment.pk}/dashboard/?csv=1"))
    [row] = csv.DictReader(io.StringIO(exported.decode("utf-8-sig"), newline=""))
    assert (row["name"], row["answer"]) == ("'@SUM(A1)", "' =HYPERLINK(\"x\")\nso;'+A\ncafé\n'-cmd")


def test_calibration_shows_what_another_threshold_does_and_applies_it(publish, learner, reviewer, trainer):
    assessment = publish([FOOD | {"thresholds": {"accept": 1}}], thresholds={"accept": 0.9}).assessment
    sit(learner, *["Because crumbs attract bugs."] * 3)
    rule_all(reviewer, "correct")
    rows = {row["value"]: row for row in calibration.compare(assessment, "accept", "food", extra=0.5)["rows"]}
    seen = [
        [rows[value][name] for name in ("is_current", "others_agreed", "clarifications", "most_load")]
        for value in (1, 0.5)
    ]
    assert seen == [[True, 0, 2, 1], [False, 1, 0, 0]]
    calibration.apply(assessment, trainer.user, "accept", "", 0.5, 1)
    assert sit(learner, "Because crumbs attract bugs.")["status"] == "completed"
    with pytest.raises(Conflict):
        calibration.apply(assessment, trainer.user, "accept", "", 0.6, 1)


def test_an_ab_test_splits_learners_and_ends_with_a_new_version(publish, client_for):
    experiment = experiments.start(publish([BOOKS]), publish([LOAN]))
    learners = [client_for(f"learner{number}", "learner") for number in range(24)]
    given = [sit(learner, "12")["version"] for learner in learners]
    assert (set(given), sit(learners[0], "12")["version"]) == ({1, 2}, given[0])
    passed = comparison.compare(experiment)["figures"][1]
    assert (passed["sides"], passed["is_clear"]) == ([(1, given.count(1)), (0, given.count(2))], True)
    publish([BOOKS])
    assert sit(learners[1])["version"] == 3


def test_the_interval_is_newcombes():
    """His worked example: 56 of 70 against 48 of 80."""
    assert intervals.difference_of_shares((48, 80), (56, 70)) == pytest.approx((0.0524, 0.3339), abs=1e-4)
