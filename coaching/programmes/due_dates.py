"""When someone's work in a programme is due: the assignment's date, unless something has given them longer."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from django.db.models import Q, QuerySet

from coaching.core.days import day_of
from coaching.programmes.facts import Facts
from coaching.programmes.models import Certificate, Concession, Enrolment

# For work that reaches someone in any way but a trainer's naming its date.
LEAST_TIME = timedelta(days=7)
# Nobody is overdue on the day that their certificate is revoked or their exemption ends.
GRACE = timedelta(days=14)


def soonest(now: datetime, zone: str) -> date:
    """The first day on which work that is new to someone may be due."""
    return day_of(now, zone) + LEAST_TIME


def put_off(enrolments: QuerySet[Enrolment], day: date) -> None:
    """Makes nothing due from them before that day. The caller then refreshes their standings."""
    enrolments.filter(Q(not_before=None) | Q(not_before__lt=day)).update(not_before=day)


def of_certificate(enrolment: Enrolment, facts: Facts) -> date | None:
    """When the first certificate is due, or else the next. None if theirs never expires."""
    held, zone = facts.certificate, enrolment.time_zone
    if (planned := held.expires_on if held else enrolment.due_on) is None:
        return None
    dates = [planned, *_for_any_work(enrolment, facts)]
    if (extension := facts.concession(Concession.Kind.EXTENSION)) and extension.until:
        dates.append(extension.until)
    dates += [day_of(each.revoked_at, zone) + GRACE for each in facts.certificates if each.revoked_at]
    return max(dates)


def of_updates(enrolment: Enrolment, held: Certificate, facts: Facts) -> date | None:
    """When the first of the updates to this certificate is due. None if there is none to take."""
    # An update is sent for their latest pass, which may have come after the certificate's.
    passes = {each.id for each in facts.sittings if each.passed and each.assessment_id in held.assessment_ids}
    sent = [each.due_on for each in facts.updates if each.is_open and each.rests_on_id in {*passes, *held.attempt_ids}]
    return max([min(sent), *_for_any_work(enrolment, facts)]) if sent else None


def _for_any_work(enrolment: Enrolment, facts: Facts) -> Iterator[date]:
    if enrolment.not_before:
        yield enrolment.not_before
    if exemption := facts.concession(Concession.Kind.EXEMPTION):
        ended_on = exemption.ended_at and day_of(exemption.ended_at, enrolment.time_zone)
        if ends := [day for day in (exemption.until, ended_on) if day]:
            yield min(ends) + GRACE
