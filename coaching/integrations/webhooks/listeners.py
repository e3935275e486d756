"""What in the layers below makes an event."""

from collections.abc import Iterator, Sequence
from types import SimpleNamespace
from typing import Any

from django.db import transaction
from django.db.models import Case as Choice
from django.db.models import Exists, F, OuterRef, When

from assessments.models import Case, KeyChange, ResultChange, UnsafeAnswer
from coaching.core.database.locks import lock_by_name
from coaching.integrations.changes import real_changes
from coaching.integrations.webhooks.announcing import Happening, announce
from coaching.integrations.webhooks.models import MissedDate
from coaching.programmes import certificates
from coaching.programmes.models import Certificate, Standing

WITH_ITS_PERSON = ("enrolment__learner__identity", "enrolment__programme")


def result_recorded(instance: ResultChange, **details: Any) -> None:
    attempt = instance.attempt
    if changes := real_changes(instance):
        announce("result.changed" if changes[1:] else "attempt.finished", [(attempt.learner_id, attempt)])


def case_saved(instance: Case, created: bool, **details: Any) -> None:
    if created:
        announce("case.opened", [(instance.attempt.learner_id, instance)])


def found_unsafe(instance: UnsafeAnswer, created: bool, **details: Any) -> None:
    if created:
        announce("answer.unsafe", [(instance.attempt.learner_id, instance)])


def certificates_changed(issued: Sequence[Certificate], revoked: Sequence[Certificate], **details: Any) -> None:
    if revoked:
        announce("certificate.revoked", _described(revoked))
    if issued:
        announce("programme.completed", ((each.enrolment.learner_id, each) for each in _with_people(issued)))
        announce("certificate.issued", _described(issued))


def _with_people(changed: Sequence[Certificate]) -> Iterator[Certificate]:
    yield from Certificate.objects.filter(pk__in=[each.pk for each in changed]).select_related(*WITH_ITS_PERSON)


def _described(changed: Sequence[Certificate]) -> Iterator[Happening]:
    for each in _with_people(changed):
        yield each.enrolment.learner_id, {"enrolment": each.enrolment, "certificate": certificates.described(each)}


def keys_broken(changes: Sequence[KeyChange], **details: Any) -> None:
    broken = SimpleNamespace(edition=changes[0].edition, assessment=changes[0].version.assessment, keys=changes)
    announce("keys.broken", [(None, broken)])


@transaction.atomic
def announce_missed_dates() -> None:
    """Nothing is written when a date passes, so this looks for them. Each is announced once."""
    lock_by_name("missed dates")
    missed = Choice(When(status="overdue", certificate__isnull=False, then=F("update_due_on")), default=F("due_on"))
    told = MissedDate.objects.filter(enrolment=OuterRef("enrolment"), due_on=OuterRef("missed"))
    late = Standing.objects.late().annotate(missed=missed).filter(~Exists(told))
    found = list(late.select_related(*WITH_ITS_PERSON))
    MissedDate.objects.bulk_create((MissedDate(enrolment=each.enrolment, due_on=each.missed) for each in found), 2000)
    announce("programme.overdue", ((each.learner_id, each) for each in found))
