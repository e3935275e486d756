"""Exempting someone, or giving them longer. Each needs a reason, and stays on their record."""

from datetime import date

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from assessments.models.people import display_name
from coaching.core import days
from coaching.core.errors import Conflict, Invalid, NotFound
from coaching.programmes import standings
from coaching.programmes.models import Concession, Enrolment, Programme, Standing

Kind = Concession.Kind


def _lock(programme: Programme, learner: User) -> Enrolment:
    if enrolment := programme.enrolments.select_for_update(no_key=True).filter(learner=learner, left_at=None).first():
        return enrolment
    raise NotFound("not_enrolled", f"“{programme}” is not assigned to {display_name(learner)}.")


def _grant(enrolment: Enrolment, kind: str, until: date | None, reason: str, trainer: User) -> Concession:
    if not reason.strip():
        raise Invalid("no_reason", "Give a reason. It is kept for the auditor.")
    if until:
        days.check_ahead(until, enrolment.time_zone)
    enrolment.concessions.filter(kind=kind, ended_at=None).update(ended_at=timezone.now())
    granted = enrolment.concessions.create(kind=kind, until=until, reason=reason.strip(), granted_by=trainer)
    standings.refresh_held(enrolment.programme, [enrolment])
    return granted


@transaction.atomic
def exempt(trainer: User, programme: Programme, learner: User, until: date | None, reason: str) -> Concession:
    return _grant(_lock(programme, learner), Kind.EXEMPTION, until, reason, trainer)


@transaction.atomic
def end_exemption(programme: Programme, learner: User) -> None:
    enrolment = _lock(programme, learner)
    if not enrolment.concessions.filter(kind=Kind.EXEMPTION, ended_at=None).update(ended_at=timezone.now()):
        raise Conflict("not_exempt", f"{display_name(learner)} has no exemption from “{programme}”.")
    standings.refresh_held(programme, [enrolment])


@transaction.atomic
def extend(trainer: User, programme: Programme, learner: User, until: date, reason: str) -> Concession:
    """Moves the date of whatever is due. It never makes a certificate last longer."""
    enrolment = _lock(programme, learner)
    days.check_ahead(until, enrolment.time_zone)
    standing = Standing.objects.at().get(enrolment=enrolment)
    if standing.next_date is None:
        raise Conflict("nothing_due", f"Nothing in “{programme}” is due from {display_name(learner)}.")
    if until <= standing.next_date:
        raise Invalid("not_later", f"It is due by {days.in_words(standing.next_date)} already. Choose a later day.")
    if standing.certificate and standing.next_date == standing.update_due_on:
        theirs = learner.updates.pending().filter(version__assessment__in=standing.certificate.assessment_ids)
        theirs.filter(due_on__lt=until).update(due_on=until)
    granted = _grant(enrolment, Kind.EXTENSION, until, reason, trainer)
    # The same update may be due in another of their programmes.
    standings.refresh(learner.enrolments.exclude(pk=enrolment.pk))
    return granted
