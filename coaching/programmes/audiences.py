"""Whom the assignments give a programme to, and by when."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import cache, partial
from typing import NamedTuple

from django.db.models import F, Q
from django.utils import timezone

from coaching.accounts.models import Membership
from coaching.core.days import day_of
from coaching.programmes.models import Programme, ProgrammeAssignment, Standing

# Pairs of a programme's id and that of one of its prerequisites.
Links = Sequence[tuple[int, int]]


class Terms(NamedTuple):
    due_on: date
    # A trainer named the date today, or its days count from today. So it is not older than the work.
    is_fresh: bool
    zone: str


def with_prerequisites(programme: Programme) -> list[Programme]:
    return list(Programme.objects.filter(pk__in=_reached(_links(), programme.pk)).order_by("pk"))


def _links() -> Links:
    return list(Programme.requires.through.objects.values_list("from_programme", "to_programme"))


def _reached(links: Links, start: int, dead_ends: frozenset[int] = frozenset()) -> set[int]:
    found = {start}
    while more := {end for begin, end in links if begin in found - dead_ends} - found:
        found |= more
    return found


def needing(programme: Programme) -> set[int]:
    """Its id, and those of the programmes that it comes before."""
    return _reached([(end, begin) for begin, end in _links()], programme.pk)


def of(programme: Programme, user_ids: Collection[int] | None) -> dict[int, Terms]:
    """By learner. Whoever is given a programme is given its prerequisites too. Of several dates, the earliest holds."""
    later, now = needing(programme), timezone.now()
    reached = cache(partial(_reached, _links()))
    certified = _certified(programme, later - {programme.pk}, user_ids)
    audience: dict[int, Terms] = {}
    for assignment, learner_id, joined_at, zone in _assigned(later, user_ids):
        if programme.pk in reached(assignment.programme_id, frozenset(certified[learner_id])):
            terms = _terms(assignment, joined_at, zone or "", now)
            audience[learner_id] = min(audience.get(learner_id, terms), terms)
    return audience


def _certified(
    programme: Programme, later_ids: Collection[int], user_ids: Collection[int] | None
) -> defaultdict[int, set[int]]:
    """By learner, the later programmes that they completed without this one. It is not asked of them before renewal."""
    is_resting = Q(certificate__isnull=False) & (Q(renews_at=None) | Q(renews_at__gt=timezone.now()))
    have_it = programme.enrolments.filter(Q(left_at=None) | Q(certificates__isnull=False)).values("learner")
    held = Standing.objects.filter(is_resting, programme__in=later_ids, until=None).exclude(learner__in=have_it)
    found = defaultdict[int, set[int]](set)
    for learner_id, programme_id in held.filter(_among("learner", user_ids)).values_list("learner", "programme"):
        found[learner_id].add(programme_id)
    return found


def _among(column: str, user_ids: Collection[int] | None) -> Q:
    return Q() if user_ids is None else Q((f"{column}__in", user_ids))


def _assigned(
    programme_ids: Collection[int], user_ids: Collection[int] | None
) -> Iterator[tuple[ProgrammeAssignment, int, datetime, str | None]]:
    assignments = ProgrammeAssignment.objects.filter(programme__in=programme_ids).order_by()
    for assignment in assignments.exclude(cohort=None):
        members = Membership.objects.filter(cohort=assignment.cohort_id, until=None, user__is_active=True)
        rows = members.filter(_among("user", user_ids)).values_list("user", "since", "user__profile__time_zone")
        for user_id, since, zone in rows:
            yield assignment, user_id, max(since, assignment.created_at), zone
    named = assignments.filter(_among("learner", user_ids), learner__is_active=True)
    for each in named.annotate(zone=F("learner__profile__time_zone")):
        yield each, each.learner_id or 0, each.created_at, each.zone


def _terms(assignment: ProgrammeAssignment, joined_at: datetime, zone: str, now: datetime) -> Terms:
    today, joined_on = day_of(now, zone), day_of(joined_at, zone)
    dated_on = day_of(assignment.redated_at or assignment.created_at, zone)
    if assignment.due_on is None:
        start = max(joined_on, dated_on)
        return Terms(start + timedelta(days=assignment.due_days or 0), start == today, zone)
    if joined_on <= assignment.due_on:
        return Terms(assignment.due_on, dated_on == today, zone)
    # Someone who joins after the date gets as long as the first people had.
    allowed = max(assignment.due_on - day_of(assignment.created_at, zone), timedelta())
    return Terms(joined_on + allowed, False, zone)
