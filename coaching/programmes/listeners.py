"""Everything in the layers below that moves a standing. Each runs in the transaction of its cause."""

from collections.abc import Collection
from typing import Any

from django.contrib.auth.models import User

from assessments.models import Allowance, Attempt, Cohort, ResultChange, Version
from coaching.programmes import enrolling, standings, updates
from coaching.programmes.models import Enrolment


def group_changed(instance: User | Cohort, action: str, pk_set: Collection[int] | None, **details: Any) -> None:
    if action == "post_clear" or (action.startswith("post_") and pk_set):
        enrolling.catch_up([instance.pk] if isinstance(instance, User) else pk_set)


def people_changed(user_ids: Collection[int], **details: Any) -> None:
    enrolling.catch_up(user_ids)


def user_saved(instance: User, created: bool, update_fields: Collection[str] | None, **details: Any) -> None:
    if not created and (update_fields is None or "is_active" in update_fields):
        enrolling.catch_up([instance.pk])


def _refresh(learner_id: int) -> None:
    if (theirs := Enrolment.objects.filter(learner=learner_id)).exists():
        standings.refresh(theirs)


def attempt_saved(instance: Attempt, created: bool, **details: Any) -> None:
    if created and instance.is_real:
        _refresh(instance.learner_id)


def result_recorded(instance: ResultChange, **details: Any) -> None:
    updates.settle(instance.attempt)
    _refresh(instance.attempt.learner_id)


def attempt_deleted(instance: Attempt, **details: Any) -> None:
    if instance.is_on_record:
        _refresh(instance.learner_id)


def tries_granted(instance: Allowance, **details: Any) -> None:
    _refresh(instance.learner_id)


def published(instance: Version, **details: Any) -> None:
    """The new version may allow more attempts, or fewer."""
    previous = instance.assessment.versions.filter(number__lt=instance.number).first()
    if previous and previous.graph.max_attempts != instance.graph.max_attempts:
        begun = {"standings__stage__in": ["in_progress", "out_of_tries", "revoked"], "standings__until": None}
        standings.refresh(Enrolment.objects.filter(programme__steps__assessment=instance.assessment_id, **begun))
