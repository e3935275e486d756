"""A trainer's revoking of a certificate, with a reason that stays on the record."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from coaching.core import teams
from coaching.core.errors import Conflict, Invalid, NotFound
from coaching.programmes import certificates, standings
from coaching.programmes.models import Certificate, Enrolment


def by_code(code: str, by: User) -> Certificate:
    if found := teams.within(by, Certificate.objects.filter(code=code)).select_related("enrolment__programme").first():
        return found
    raise NotFound("unknown_certificate", "There is no such certificate.")


@transaction.atomic
def revoke(trainer: User, certificate: Certificate, reason: str) -> None:
    if not reason.strip():
        raise Invalid("no_reason", "Give a reason. The learner is told it, and it is kept for the auditor.")
    enrolment = Enrolment.objects.select_for_update(no_key=True).get(pk=certificate.enrolment_id)
    certificate.refresh_from_db()
    if certificate.revoked_at:
        raise Conflict("already_revoked", "This certificate has been revoked already.")
    certificate.revoked_at, certificate.revoked_because = timezone.now(), certificates.BY_A_TRAINER
    certificate.revoked_by, certificate.trainers_reason = trainer, reason.strip()
    certificate.save()
    if certificates.is_their_newest(certificate):
        # Or the same readings and passes would earn another at once.
        enrolment.restarted_at = certificate.revoked_at
        enrolment.save(update_fields=["restarted_at"])
    standings.tell_of([], [certificate], [enrolment])
    standings.refresh_held(enrolment.programme, [enrolment])
