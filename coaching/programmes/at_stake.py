"""Telling the layers below what a change of theirs puts at stake in programmes."""

from collections.abc import Collection, Iterator

from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments.attempts import losses
from assessments.attempts.certificates import Held
from assessments.models import Attempt
from assessments.models.people import marked_name
from coaching.programmes.models import Certificate, Enrolment, Standing


def resting_on(attempts: QuerySet[Attempt]) -> Iterator[Held]:
    theirs = list(Certificate.objects.filter(revoked_at=None, enrolment__learner__in=attempts.values("learner")))
    grounds = attempts.filter(pk__in={pk for certificate in theirs for pk in certificate.attempt_ids})
    by_id = {each.pk: each for each in grounds.select_related("learner__identity").prefetch_related("version")}
    for certificate in theirs:
        yield from (Held(certificate.pk, certificate.title, by_id[pk]) for pk in certificate.attempt_ids if pk in by_id)


def programmes_of(user_ids: Collection[int]) -> Iterator[tuple[int, losses.Held]]:
    enrolled = Enrolment.objects.filter(learner__in=user_ids, left_at=None)
    rows = enrolled.values_list("learner", "programme", "programme__title", "programme__team")
    for user_id, pk, title, team_id in rows:
        yield user_id, losses.Held("will leave the programme", pk, title, team_id)


def notes_on_ending_learning(user: User) -> list[str]:
    theirs = Standing.objects.required().filter(learner=user).select_related("programme")
    return [
        f"{marked_name(user)} will not be able to work on “{each.programme}”, and will still be counted in it and "
        "chased. To stop that, take them out of its group, or exempt them."
        for each in theirs.order_by("programme__title")
    ]
