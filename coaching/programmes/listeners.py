"""Everything on the floors below that moves a standing. Each runs in the transaction of its cause."""

from collections.abc import Collection
from typing import Any

from django.contrib.auth.models import User
from django.db.models.signals import m2m_changed, post_delete, post_save

from assessments.attempts import access, certificates
from assessments.models import Allowance, Attempt, Cohort, ResultChange, Version
from coaching.accounts.profiles import people_changed
from coaching.programmes import at_stake, enrolling, standings, updates, withdrawn_editions
from coaching.programmes.gate import Gate, opened_to
from coaching.programmes.models import Enrolment


def connect() -> None:
    access.programmes = Gate()
    access.openers.append(opened_to)
    certificates.finders.append(at_stake.resting_on)
    withdrawn_editions.connect()
    m2m_changed.connect(_group_changed, Cohort.members.through)
    people_changed.connect(_people_changed)
    post_save.connect(_user_saved, User)
    post_save.connect(_attempt_saved, Attempt)
    post_save.connect(_result_changed, ResultChange)
    post_delete.connect(_attempt_deleted, Attempt)
    post_save.connect(_tries_granted, Allowance)
    post_save.connect(_published, Version)


def _group_changed(instance: User | Cohort, action: str, pk_set: Collection[int] | None, **details: Any) -> None:
    if action == "post_clear" or (action.startswith("post_") and pk_set):
        enrolling.catch_up([instance.pk] if isinstance(instance, User) else pk_set)


def _people_changed(user_ids: Collection[int], **details: Any) -> None:
    enrolling.catch_up(user_ids)


def _user_saved(instance: User, created: bool, update_fields: Collection[str] | None, **details: Any) -> None:
    if not created and (update_fields is None or "is_active" in update_fields):
        enrolling.catch_up([instance.pk])


def _refresh(learner_id: int) -> None:
    if (theirs := Enrolment.objects.filter(learner=learner_id)).exists():
        standings.refresh(theirs)


def _attempt_saved(instance: Attempt, created: bool, **details: Any) -> None:
    if created and instance.is_real:
        _refresh(instance.learner_id)


def _result_changed(instance: ResultChange, **details: Any) -> None:
    updates.settle(instance.attempt)
    _refresh(instance.attempt.learner_id)


def _attempt_deleted(instance: Attempt, **details: Any) -> None:
    if instance.is_on_record:
        _refresh(instance.learner_id)


def _tries_granted(instance: Allowance, **details: Any) -> None:
    _refresh(instance.learner_id)


def _published(instance: Version, **details: Any) -> None:
    """The new version may allow more attempts, or fewer."""
    previous = instance.assessment.versions.filter(number__lt=instance.number).first()
    if previous and previous.graph.max_attempts != instance.graph.max_attempts:
        begun = {"standings__stage__in": ["in_progress", "out_of_tries", "revoked"], "standings__until": None}
        standings.refresh(Enrolment.objects.filter(programme__steps__assessment=instance.assessment_id, **begun))
