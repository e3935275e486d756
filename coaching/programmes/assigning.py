"""Giving a programme to groups and people, and taking it back."""

from collections.abc import Sequence
from datetime import date

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from assessments.models import Cohort
from coaching.core import days, teams
from coaching.core.background.queueing import enqueue
from coaching.core.errors import Invalid, NotFound
from coaching.programmes import audiences, enrolling, memberships
from coaching.programmes.models import Programme, ProgrammeAssignment

MOST_DAYS = days.FURTHEST.days


@transaction.atomic
def assign(
    programme: Programme,
    cohorts: Sequence[Cohort],
    learners: Sequence[User],
    due_on: date | None = None,
    due_days: int | None = None,
) -> None:
    """For a group or person who has the programme already, it changes the date."""
    if not cohorts and not learners:
        raise Invalid("nobody_named", "Name at least one group or person.")
    if (due_on is None) == (due_days is None):
        raise Invalid("invalid_date", "Give either a due date, or a number of days from joining.")
    if due_on:
        days.check_ahead(due_on)
    elif not 1 <= (due_days or 0) <= MOST_DAYS:
        raise Invalid("invalid_date", f"Give people from 1 to {MOST_DAYS:,} days.")
    for column, chosen in (("cohort", cohorts), ("learner", learners)):
        # The same terms again change nothing, so a portal may repeat itself.
        redated = programme.assignments.filter(**{f"{column}__in": chosen}).exclude(due_on=due_on, due_days=due_days)
        redated.update(due_on=due_on, due_days=due_days, redated_at=timezone.now())
        rows = [
            ProgrammeAssignment(programme=programme, due_on=due_on, due_days=due_days, **{column: each})
            for each in dict.fromkeys(chosen)
        ]
        ProgrammeAssignment.objects.bulk_create(rows, 5000, ignore_conflicts=True)
    memberships.catch_up()
    _reconcile(programme)
    enqueue("coaching.chase")


@transaction.atomic
def withdraw(programme: Programme, assignment_id: int) -> None:
    """Those who have the programme in no other way become leavers, and keep their record."""
    if not programme.assignments.filter(pk=assignment_id).delete()[0]:
        raise NotFound("unknown_assignment", "That assignment is gone already.")
    _reconcile(programme)


def _reconcile(programme: Programme) -> None:
    for each in audiences.with_prerequisites(programme):
        enrolling.reconcile(each)


class ForInvitations:
    def offered(self, by: User) -> dict[str, str]:
        return dict(teams.within(by, Programme.objects.all()).values_list("slug", "title"))

    def give(self, slug: str, people: Sequence[User], due_on: date) -> None:
        programme = Programme.objects.get(slug=slug)
        have_it = set(programme.enrolments.filter(left_at=None).values_list("learner", flat=True))
        if others := [each for each in people if each.pk not in have_it]:
            assign(programme, [], others, due_on)

    def are_given_to(self, group: Cohort) -> bool:
        return ProgrammeAssignment.objects.filter(cohort=group).exists()


def cohorts_named(names: Sequence[str], by: User) -> list[Cohort]:
    known = {each.name.casefold(): each for each in teams.within(by, Cohort.objects.all())}
    if missing := [f"There is no group “{name}”." for name in names if name.casefold() not in known]:
        raise Invalid("unknown_group", f"{' '.join(missing[:10])} Nothing was changed.", missing)
    return [known[name.casefold()] for name in names]
