"""What accounts add to the floors below, at start-up."""

from collections.abc import Collection, Iterator
from typing import Any

from django.contrib.auth.models import User
from django.db.models.signals import pre_save

from assessments.attempts import access, losses
from coaching.accounts import known_people, memberships
from coaching.programmes.models import Enrolment


def connect() -> None:
    access.members = memberships.Members()
    losses.also_held.append(_programmes_of)
    pre_save.connect(_user_saving, User)


def _programmes_of(user_ids: Collection[int]) -> Iterator[tuple[int, losses.Held]]:
    enrolled = Enrolment.objects.filter(learner__in=user_ids, left_at=None)
    rows = enrolled.values_list("learner", "programme", "programme__title", "programme__team")
    for user_id, pk, title, team_id in rows:
        yield user_id, losses.Held("will leave the programme", pk, title, team_id)


def _user_saving(instance: User, update_fields: Collection[str] | None, **details: Any) -> None:
    """Closing an account ends every way into it. So does reopening one, however it came to be closed."""
    is_written = instance.pk and (update_fields is None or "is_active" in update_fields)
    if is_written and User.objects.filter(pk=instance.pk).exclude(is_active=instance.is_active).exists():
        known_people.end_access(instance)
