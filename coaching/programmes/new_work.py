"""Who is asked for more after a programme has been edited. They are given time for it."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from django.utils import timezone

from coaching.core.database.bulk import among
from coaching.programmes import due_dates
from coaching.programmes.facts import Plan
from coaching.programmes.models import Enrolment, Programme, Standing
from coaching.programmes.progress import progress_of
from coaching.programmes.standings import AT_ONCE


def _with_more_to_do(programme: Programme, former: Plan) -> Iterator[int]:
    plan, now = Plan(programme), timezone.now()
    enrolments = list(programme.enrolments.filter(left_at=None))
    for start in range(0, len(enrolments), AT_ONCE):
        facts = plan.facts_of(some := enrolments[start : start + AT_ONCE], former)
        for each in some:
            own = facts[each.learner_id]
            if progress_of(plan, each, own, now).outstanding - progress_of(former, each, own, now).outstanding:
                yield each.pk


def give_time_for(programme: Programme, former: Plan) -> list[int]:
    """Returns the enrolments that have more to do than under `former`. The caller then refreshes their standings."""
    grown = list(_with_more_to_do(programme, former))
    # Someone who had missed the date already is not excused by an edit.
    late = Standing.objects.late().filter(programme=programme, update_due_on=None).values("enrolment")
    by_day, now = defaultdict[date, list[int]](list), timezone.now()
    for pk, zone in Enrolment.objects.filter(pk__in=among(grown)).exclude(pk__in=late).values_list("pk", "time_zone"):
        by_day[due_dates.soonest(now, zone)].append(pk)
    for day, ids in by_day.items():
        due_dates.put_off(Enrolment.objects.filter(pk__in=among(ids)), day)
    return grown
