"""Making the enrolments agree with the assignments, as people join, move and leave."""

from collections.abc import Collection, Iterator
from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from coaching.core.days import day_of
from coaching.models import Enrolment, Membership, Programme, ProgrammeAssignment
from coaching.programmes import memberships, standings

# For each learner's id, their due date and time zone.
Audience = dict[int, tuple[date, str]]


def catch_up(user_ids: Collection[int] | None = None) -> None:
    """For these people or for everyone, in every programme."""
    memberships.catch_up(user_ids)
    for programme in Programme.objects.order_by("pk"):
        reconcile(programme, user_ids)


def with_prerequisites(programme: Programme) -> list[Programme]:
    return list(
        Programme.objects.filter(pk__in=_reached(programme.pk, "from_programme", "to_programme")).order_by("pk")
    )


def _reached(start: int, one: str, other: str) -> set[int]:
    links, found = list(Programme.requires.through.objects.values_list(one, other)), {start}
    while more := {end for begin, end in links if begin in found} - found:
        found |= more
    return found


@transaction.atomic
def reconcile(programme: Programme, user_ids: Collection[int] | None = None) -> None:
    # Two at once would both enrol the same person.
    if not Programme.objects.select_for_update(no_key=True).filter(pk=programme.pk).values_list("pk"):
        return
    now, wanted = timezone.now(), _audience(programme, user_ids)
    known = programme.enrolments.filter(Q() if user_ids is None else Q(learner__in=user_ids))
    moved: dict[tuple[date, str] | None, list[int]] = {}
    for pk, learner_id, due_on, zone, left_at in known.values_list("pk", "learner", "due_on", "time_zone", "left_at"):
        if (terms := wanted.pop(learner_id, None)) != (None if left_at else (due_on, zone)):
            moved.setdefault(terms, []).append(pk)
    for terms, ids in moved.items():
        changes = {"due_on": terms[0], "time_zone": terms[1], "left_at": None} if terms else {"left_at": now}
        Enrolment.objects.filter(pk__in=ids).update(**changes)
        standings.refresh(Enrolment.objects.filter(pk__in=ids))
    new = [
        Enrolment(programme_id=programme.pk, learner_id=learner_id, assigned_at=now, due_on=due_on, time_zone=zone)
        for learner_id, (due_on, zone) in wanted.items()
    ]
    if new:
        standings.refresh_held(programme, Enrolment.objects.bulk_create(new, 5000))


def _audience(programme: Programme, user_ids: Collection[int] | None) -> Audience:
    """Whoever is given a programme is given its prerequisites too. Of several dates, the earliest holds."""
    needing = _reached(programme.pk, "to_programme", "from_programme")
    audience: Audience = {}
    for assignment, learner_id, joined_at, zone in _assigned(needing, user_ids):
        terms = (_due_on(assignment, joined_at, zone or ""), zone or "")
        audience[learner_id] = min(audience.get(learner_id, terms), terms)
    return audience


def _assigned(
    programme_ids: Collection[int], user_ids: Collection[int] | None
) -> Iterator[tuple[ProgrammeAssignment, int, datetime, str | None]]:
    assignments = ProgrammeAssignment.objects.filter(programme__in=programme_ids).order_by()
    for assignment in assignments.exclude(cohort=None):
        members = Membership.objects.filter(cohort=assignment.cohort_id, until=None, user__is_active=True)
        members = members if user_ids is None else members.filter(user__in=user_ids)
        for user_id, since, zone in members.values_list("user", "since", "user__profile__time_zone"):
            yield assignment, user_id, max(since, assignment.created_at), zone
    named = assignments.filter(Q() if user_ids is None else Q(learner__in=user_ids), learner__is_active=True)
    for each in named.annotate(zone=F("learner__profile__time_zone")):
        yield each, each.learner_id or 0, each.created_at, each.zone


def _due_on(assignment: ProgrammeAssignment, joined_at: datetime, zone: str) -> date:
    joined_on = day_of(joined_at, zone)
    if assignment.due_on is None:
        return joined_on + timedelta(days=assignment.due_days or 0)
    if joined_on <= assignment.due_on:
        return assignment.due_on
    # Someone who joins after the date gets as long as the first people had.
    return joined_on + max(assignment.due_on - day_of(assignment.created_at, zone), timedelta())
