"""What in the layers below may change a mark that an LMS has. Each runs in the transaction of its cause."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q

from assessments.models import Allowance, Attempt, ResultChange
from coaching.integrations.lms.lti import queueing
from coaching.integrations.lms.models import Seat
from coaching.programmes.models import Certificate


def _moved(row: Attempt | Allowance) -> None:
    about = Q(link__assessment=row.assessment_id) | Q(link__programme__steps__assessment=row.assessment_id)
    queueing.grades_for(Seat.objects.filter(about, user=row.learner_id))


def result_recorded(instance: ResultChange, **details: Any) -> None:
    _moved(instance.attempt)


def tries_granted(instance: Allowance, **details: Any) -> None:
    _moved(instance)


def attempt_deleted(instance: Attempt, **details: Any) -> None:
    if instance.is_real:
        _moved(instance)


def certificates_changed(issued: Sequence[Certificate], revoked: Sequence[Certificate], **details: Any) -> None:
    if changed := [each.enrolment_id for each in (*issued, *revoked)]:
        queueing.grades_for(Seat.objects.filter(link__programme__isnull=False, user__enrolments__in=changed))
