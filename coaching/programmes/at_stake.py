"""Telling the floors below which certificates rest on their attempts."""

from collections.abc import Iterator

from django.db.models import QuerySet

from assessments.attempts.certificates import Held
from assessments.models import Attempt
from coaching.programmes.models import Certificate


def resting_on(attempts: QuerySet[Attempt]) -> Iterator[Held]:
    theirs = list(Certificate.objects.filter(revoked_at=None, enrolment__learner__in=attempts.values("learner")))
    grounds = attempts.filter(pk__in={pk for certificate in theirs for pk in certificate.attempt_ids})
    by_id = {each.pk: each for each in grounds.select_related("learner__identity").prefetch_related("version")}
    for certificate in theirs:
        yield from (Held(certificate.pk, certificate.title, by_id[pk]) for pk in certificate.attempt_ids if pk in by_id)
