"""An LMS's group of learners goes with its assessment or programme from team to team."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q

from assessments.models import Cohort
from coaching.core.models import Team
from coaching.integrations.lms.models import Link


@contextmanager
def following(team: Team) -> Iterator[None]:
    """Wraps a change to what the team has. It keeps a group to which it has assigned something that stays."""
    before = _reached_by(team)
    yield
    after = _reached_by(team)
    in_use = Q(assignments__assessment__team=team) | Q(programme_assignments__programme__team=team)
    team.cohorts.add(*after - before)
    team.cohorts.remove(*Cohort.objects.filter(pk__in=before - after).exclude(in_use))


def _reached_by(team: Team) -> set[int]:
    return set(Link.objects.filter(Q(assessment__team=team) | Q(programme__team=team)).values_list("cohort", flat=True))
