from dataclasses import replace
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from assessments.insight import tallying
from assessments.insight.figures import Figures
from assessments.insight.models import DaySums
from assessments.insight.scope import Scope
from assessments.models import Attempt, Case, Outcome
from coaching.accounts import privacy
from tests.course import VAGUE, sit

SITTINGS = {9: ["21 days", "12"], 8: ["two weeks", "12"], 5: [*VAGUE, "3"], 2: ["14 days", "7"], 0: ["21 days", "3"]}


@pytest.fixture
def scope(publish, client_for, settings):
    settings.TIME_ZONE = "Australia/Sydney"
    scope = Scope(publish(pass_mark=1).assessment)
    for days, texts in SITTINGS.items():
        sit(client_for(f"ago-{days}", "learner"), *texts)
        Attempt.objects.filter(learner__username=f"ago-{days}").update(created_at=timezone.now() - timedelta(days=days))
    tallying.tally_due(60)
    return scope


def shown(scope):
    figures = Figures(scope)
    return figures.overall(), figures.over_time(), figures.by_node()


def test_kept_days_give_the_figures_that_counting_afresh_does(scope):
    since = timezone.now() - timedelta(days=8, seconds=-1)
    views = [scope, replace(scope, since=since), replace(scope, node="loan"), replace(scope, version=2)]
    assert DaySums.objects.filter(cells__isnull=False).count() == 4
    kept = [shown(view) for view in views]
    assert [overall["attempts"] for overall, _, _ in kept] == [5, 3, 5, 0]
    DaySums.objects.all().delete()
    for view, (overall, (unit, times), nodes) in zip(views, kept, strict=True):
        afresh, (same_unit, same_times), same_nodes = shown(view)
        assert unit == same_unit
        for row, same in zip([overall, *times, *nodes], [afresh, *same_times, *same_nodes], strict=True):
            assert row == {
                name: pytest.approx(each) if isinstance(each, float) else each for name, each in same.items()
            }


def test_a_kept_day_is_not_read_again(scope):
    Outcome.objects.all().delete()
    assert Figures(scope).overall()["answers"] == 8


def test_a_late_ruling_and_an_audit_that_only_agrees_reach_a_kept_day(scope, reviewer):
    assert Figures(scope).overall()["waiting"] == 1
    Case.objects.filter(kind="audit").delete()
    audited = Attempt.objects.get(learner__username="ago-9")
    Case.objects.create(attempt=audited, node="loan", kind="audit", engine_verdict="correct")
    while (case := reviewer.post("/api/v1/reviews/next/")).status_code == 200:
        reviewer.post(f"/api/v1/reviews/{case.json()['id']}/resolve/", {"verdict": "correct"})
    tallying.tally_due(60)
    found = Figures(scope).overall()
    assert (found["waiting"], found["audits"], found["agreement"], bool(found["wait"])) == (0, 1, 1, True)


def test_an_erased_learners_answers_leave_the_kept_sums_at_once(scope):
    assert "14 days" in str(list(DaySums.objects.values_list("cells")))
    for name in ("ago-8", "ago-2"):
        privacy.erase(User.objects.get(username=name))
    assert "14 days" not in str(list(DaySums.objects.values_list("cells")))
    assert Figures(scope).overall()["people"] == 3
