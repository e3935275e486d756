"""What on the floors below may change a mark that an LMS has. Each runs in the transaction of its cause."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q
from django.db.models.signals import post_delete, post_save

from assessments.api import lms_ids
from assessments.attempts import access
from assessments.models import Allowance, Attempt, ResultChange
from coaching.integrations.lms import admitting, ids
from coaching.integrations.lms.lti import queueing
from coaching.integrations.lms.models import Seat
from coaching.programmes.models import Certificate
from coaching.programmes.standings import certificates_changed


def connect() -> None:
    access.openers.append(admitting.opened_to)
    lms_ids.find = ids.of
    post_save.connect(_result_recorded, ResultChange)
    post_save.connect(_tries_granted, Allowance)
    post_delete.connect(_attempt_deleted, Attempt)
    certificates_changed.connect(_certificates_changed)


def _moved(row: Attempt | Allowance) -> None:
    about = Q(link__assessment=row.assessment_id) | Q(link__programme__steps__assessment=row.assessment_id)
    queueing.grades_for(Seat.objects.filter(about, user=row.learner_id))


def _result_recorded(instance: ResultChange, **details: Any) -> None:
    _moved(instance.attempt)


def _tries_granted(instance: Allowance, **details: Any) -> None:
    _moved(instance)


def _attempt_deleted(instance: Attempt, **details: Any) -> None:
    if instance.is_real:
        _moved(instance)


def _certificates_changed(issued: Sequence[Certificate], revoked: Sequence[Certificate], **details: Any) -> None:
    if changed := [each.enrolment_id for each in (*issued, *revoked)]:
        queueing.grades_for(Seat.objects.filter(link__programme__isnull=False, user__enrolments__in=changed))
