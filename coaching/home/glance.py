"""How the latest assessments and programmes are going."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db.models import Count, Max, Q

from assessments.models import Assessment, Attempt
from assessments.studio.models import Draft
from coaching.core import teams
from coaching.programmes import matrix
from coaching.programmes.models import Programme

SHOWN = 5


@dataclass(frozen=True)
class Progress:
    of: Assessment | Programme
    done: int
    people: int
    # Without points, everyone who gets to the end has passed.
    has_points: bool = True


def assessments(user: User) -> list[Progress]:
    """Of the people who have a result, how many have passed."""
    newest = list(teams.within(user, Assessment.objects.order_by("-pk"))[:SHOWN])
    results = Attempt.objects.real().filter(assessment__in=newest, passed__isnull=False).order_by().values("assessment")
    passed, people = Count("learner", distinct=True, filter=Q(passed=True)), Count("learner", distinct=True)
    rows = results.annotate(done=passed, people=people, points=Max("max_score"))
    counts = {row["assessment"]: (row["done"], row["people"], row["points"] > 0) for row in rows}
    return [Progress(each, *counts.get(each.pk, (0, 0, True))) for each in newest]


def programmes(user: User) -> list[Progress]:
    """Of the people who have to be, how many are compliant."""
    newest = list(teams.within(user, Programme.objects.order_by("-pk"))[:SHOWN])
    totals = matrix.totals(matrix.Scope(by=user).standings.filter(programme__in=newest))
    counts = {pk: (total.compliant, total.required) for pk, total in totals.items()}
    return [Progress(each, *counts.get(each.pk, (0, 0))) for each in newest]


def unpublished(user: User) -> list[Draft]:
    return list(teams.within(user, Draft.objects.filter(assessment=None)).defer("source")[:SHOWN])
