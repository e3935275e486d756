"""Exempting people, or giving them longer. Each needs a reason, and stays on their record."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from enum import Enum

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from assessments.models.people import display_name
from coaching.core import days
from coaching.core.database.bulk import among
from coaching.core.errors import Conflict, Invalid, NotFound
from coaching.programmes import more_time_mail, standings
from coaching.programmes.models import Concession, Enrolment, Programme, Standing, Update

Kind = Concession.Kind


class Obstacle(Enum):
    """Why one of several people is left as they are."""

    HAS_LEFT = "The programme is no longer assigned to them."
    IS_EXEMPT = "They are exempt already."
    NOTHING_DUE = "Nothing is due from them."
    NOT_LATER = "They have until that day or later already."
    DAY_IS_OVER = "That day is over where they are."


def _lock(programme: Programme, learner: User) -> Enrolment:
    if enrolment := programme.enrolments.select_for_update(no_key=True).filter(learner=learner, left_at=None).first():
        return enrolment
    raise NotFound("not_enrolled", f"“{programme}” is not assigned to {display_name(learner)}.")


def _grant(held: Sequence[Standing], kind: str, until: date | None, reason: str, trainer: User) -> list[Concession]:
    if not (reason := reason.strip()):
        raise Invalid("no_reason", "Give a reason. It is kept for the auditor.")
    ids = [each.enrolment_id for each in held]
    Concession.objects.filter(enrolment__in=among(ids), kind=kind, ended_at=None).update(ended_at=timezone.now())
    rows = (Concession(enrolment_id=pk, kind=kind, until=until, reason=reason, granted_by=trainer) for pk in ids)
    granted = Concession.objects.bulk_create(rows, 2000)
    with_updates = _put_off_updates(held, until) if kind == Kind.EXTENSION and until else []
    # One programme at a time, since each may put off the dates of those that it comes before.
    for programme_id in sorted({each.programme_id for each in held}):
        standings.refresh(Enrolment.objects.filter(programme=programme_id, pk__in=among(ids)))
    if with_updates:
        # The same update may be due in another of their programmes.
        standings.refresh(Enrolment.objects.filter(learner__in=among(with_updates)))
    if kind == Kind.EXTENSION:
        more_time_mail.tell(held)
    return granted


def _put_off_updates(held: Sequence[Standing], until: date) -> list[int]:
    """For those whose next date is an update's. Returns their ids."""
    by_assessment = defaultdict[int, list[int]](list)
    for each in held:
        if each.certificate and each.next_date == each.update_due_on:
            for assessment_id in each.certificate.assessment_ids:
                by_assessment[assessment_id].append(each.learner_id)
    for assessment_id, learner_ids in by_assessment.items():
        theirs = Update.objects.pending().filter(version__assessment=assessment_id, learner__in=among(learner_ids))
        theirs.filter(due_on__lt=until).update(due_on=until)
    return [learner_id for learner_ids in by_assessment.values() for learner_id in learner_ids]


@transaction.atomic
def exempt(trainer: User, programme: Programme, learner: User, until: date | None, reason: str) -> Concession:
    enrolment = _lock(programme, learner)
    if until:
        days.check_ahead(until, enrolment.time_zone)
    return _grant([Standing.objects.at().get(enrolment=enrolment)], Kind.EXEMPTION, until, reason, trainer)[0]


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
    return _grant([standing], Kind.EXTENSION, until, reason, trainer)[0]


def obstacle_to(kind: str, standing: Standing, until: date | None = None) -> Obstacle | None:
    """With no day, it gives only what would hold for any day."""
    now, due_on = timezone.now(), standing.next_date
    is_exempt = standing.is_exempt and (standing.exempt_until is None or standing.exempt_until > now)
    tests = {
        Obstacle.HAS_LEFT: standing.status == "left",
        Obstacle.IS_EXEMPT: is_exempt,
        Obstacle.NOTHING_DUE: kind == Kind.EXTENSION and due_on is None,
        Obstacle.DAY_IS_OVER: until and until < days.day_of(now, standing.enrolment.time_zone),
        Obstacle.NOT_LATER: kind == Kind.EXTENSION and until and due_on and until <= due_on,
    }
    return next((obstacle for obstacle, holds in tests.items() if holds), None)


@transaction.atomic
def grant_to_many(
    trainer: User, kind: str, enrolment_ids: Collection[int], until: date | None, reason: str
) -> dict[int, Obstacle | None]:
    """Returns each enrolment's obstacle, which is None if it was granted."""
    if until:
        days.check_ahead(until)
    elif kind == Kind.EXTENSION:
        raise Invalid("invalid_date", "Choose the new due date.")
    # Their other enrolments too, which a later date may move, and in the order that `standings.refresh` takes them.
    people = Enrolment.objects.filter(pk__in=among(enrolment_ids)).values("learner")
    list(Enrolment.objects.filter(learner__in=people).select_for_update(no_key=True).order_by("pk").values_list("pk"))
    held = Standing.objects.at().filter(enrolment__in=among(enrolment_ids)).select_related("enrolment", "certificate")
    found = {each.enrolment_id: obstacle_to(kind, each, until) for each in held}
    _grant([each for each in held if not found[each.enrolment_id]], kind, until, reason, trainer)
    return found
