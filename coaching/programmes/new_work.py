"""Who is asked for more after a programme has been edited. They are given time for it."""

from collections import defaultdict
from datetime import date

from django.utils import timezone

from coaching.core.database.bulk import among
from coaching.programmes import due_dates
from coaching.programmes.facts import Plan
from coaching.programmes.models import Enrolment, Programme, Standing
from coaching.programmes.progress import progress_of
from coaching.programmes.standings import AT_ONCE

# For each enrolment's id, what is still asked of that person.
Outstanding = dict[int, set[tuple[str, str]]]


def outstanding_in(programme: Programme) -> Outstanding:
    plan, now = Plan(programme), timezone.now()
    found: Outstanding = {}
    enrolments = list(programme.enrolments.filter(left_at=None))
    for start in range(0, len(enrolments), AT_ONCE):
        facts = plan.facts_of(some := enrolments[start : start + AT_ONCE])
        found |= {each.pk: progress_of(plan, each, facts[each.learner_id], now).outstanding for each in some}
    return found


def give_time_for(programme: Programme, before: Outstanding) -> list[int]:
    """Returns the enrolments that have more to do than `before`. The caller then refreshes their standings."""
    grown = [pk for pk, work in outstanding_in(programme).items() if pk in before and work - before[pk]]
    # Someone who had missed the date already is not excused by an edit.
    late = Standing.objects.late().filter(programme=programme, update_due_on=None).values("enrolment")
    by_day, now = defaultdict[date, list[int]](list), timezone.now()
    for pk, zone in Enrolment.objects.filter(pk__in=among(grown)).exclude(pk__in=late).values_list("pk", "time_zone"):
        by_day[due_dates.soonest(now, zone)].append(pk)
    for day, ids in by_day.items():
        due_dates.put_off(Enrolment.objects.filter(pk__in=among(ids)), day)
    return grown
