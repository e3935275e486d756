"""Making the enrolments agree with the assignments, as people join, move and leave."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import Any

from django.db import transaction
from django.db.models import Exists, Min, OuterRef, Q
from django.utils import timezone

from coaching.core.database.bulk import among
from coaching.programmes import audiences, due_dates, memberships, standings
from coaching.programmes.audiences import Terms
from coaching.programmes.models import Certificate, Enrolment, Programme, Standing


def catch_up(user_ids: Collection[int] | None = None) -> None:
    """For these people or for everyone, in every programme."""
    memberships.catch_up(user_ids)
    for programme in Programme.objects.order_by("pk"):
        reconcile(programme, user_ids)


@transaction.atomic
def reconcile(programme: Programme, user_ids: Collection[int] | None = None) -> None:
    # Two at once would both enrol the same person.
    if not Programme.objects.select_for_update(no_key=True).filter(pk=programme.pk).values_list("pk"):
        return
    now, wanted = timezone.now(), audiences.of(programme, user_ids)
    known = programme.enrolments.filter(Q() if user_ids is None else Q(learner__in=user_ids))
    moved = defaultdict[tuple[tuple[str, Any], ...], list[int]](list)
    rows = known.annotate(is_holder=Exists(Certificate.objects.filter(enrolment=OuterRef("pk"), revoked_at=None)))
    columns = ("pk", "learner", "due_on", "time_zone", "left_at", "not_before", "is_holder")
    for row in rows.values_list(*columns, named=True):
        if changes := _changes_to(row, wanted.pop(row.learner, None), now):
            moved[tuple(changes.items())].append(row.pk)
    for alike, ids in moved.items():
        Enrolment.objects.filter(pk__in=ids).update(**dict(alike))
        standings.refresh(Enrolment.objects.filter(pk__in=ids))
    if wanted:
        _enrol(programme, wanted, now)


def _changes_to(enrolment: Any, terms: Terms | None, now: datetime) -> dict[str, Any]:
    if terms is None:
        return {} if enrolment.left_at else {"left_at": now}
    if not enrolment.left_at and (enrolment.due_on, enrolment.time_zone) == (terms.due_on, terms.zone):
        return {}
    earliest_days = [enrolment.not_before]
    if enrolment.left_at:
        earliest_days.append(_not_before(terms, now))
    elif terms.due_on < enrolment.due_on and not (terms.is_fresh or enrolment.is_holder):
        # The work is not new, so its date is only kept from coming too close.
        earliest_days.append(min(_not_before(terms, now), enrolment.due_on))
    not_before = max(filter(None, earliest_days), default=None)
    if not_before and terms.is_fresh:
        not_before = min(not_before, terms.due_on)
    return {"due_on": terms.due_on, "time_zone": terms.zone, "left_at": None, "not_before": not_before}


def _not_before(terms: Terms, now: datetime) -> date:
    soonest = due_dates.soonest(now, terms.zone)
    return min(soonest, terms.due_on) if terms.is_fresh else soonest


def _enrol(programme: Programme, audience: dict[int, Terms], now: datetime) -> None:
    late_ones = [learner_id for learner_id, terms in audience.items() if terms.due_on < _not_before(terms, now)]
    needed_by = _needed_by(programme, late_ones)
    new = [
        Enrolment(
            programme_id=programme.pk,
            learner_id=learner_id,
            assigned_at=now,
            due_on=terms.due_on,
            time_zone=terms.zone,
            not_before=max(_not_before(terms, now), needed_by.get(learner_id, date.min)),
        )
        for learner_id, terms in audience.items()
    ]
    standings.refresh_held(programme, Enrolment.objects.bulk_create(new, 5000))


def _needed_by(programme: Programme, learner_ids: Iterable[int]) -> dict[int, date]:
    """By learner, when the first programme that needs this one is due, which may be at a renewal or an extension."""
    later = Standing.objects.required().filter(programme__in=audiences.needing(programme), due_on__isnull=False)
    return dict(later.filter(learner__in=among(learner_ids)).values_list("learner").annotate(Min("due_on")))
