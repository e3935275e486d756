"""Finding, creating and updating the learners that a portal manages."""

import secrets
from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from assessments.attempts.access import cohort_named
from assessments.models import TAKE, Identity
from coaching.accounts import known_people, memberships, profiles, roles
from coaching.core.errors import Forbidden, Invalid, NotFound


def get_learner(external_id: str) -> User:
    user = User.objects.filter(identity__external_id=external_id).first()
    if user is None:
        raise NotFound("unknown_user", f"There is no learner “{external_id}”. Put them first.")
    if user.get_all_permissions() - {TAKE} or not roles.is_only_a_learner(user):
        raise Forbidden("not_a_learner", "This person has a role besides learner, so a portal can't act for them.")
    return user


def upsert(
    external_id: str,
    name: str | None,
    email: str | None,
    active: bool | None,
    groups: Sequence[str] | None,
    manager: str | None = None,
    time_zone: str | None = None,
    language: str | None = None,
) -> tuple[User, bool]:
    """Creates or updates a learner, and returns them and whether they are new. What is None stays as it was."""
    with transaction.atomic():
        is_new = _create(external_id)
        user = get_learner(external_id)
        given = {"first_name": name, "email": email}
        User.objects.filter(pk=user.pk).update(**{key: value for key, value in given.items() if value is not None})
        # Closing comes first and reopening last, so that no one is enrolled in passing.
        if active is False:
            known_people.set_active(user, False)
        if manager is not None:
            profiles.set_managers({user: _manager_called(manager) if manager else None})
        if time_zone is not None:
            profiles.set_time_zones({user: time_zone})
        if language is not None:
            profiles.set_languages({user: language})
        if groups is not None:
            _set_groups(user, groups)
        if active:
            known_people.set_active(user, True)
    return get_learner(external_id), is_new


def _set_groups(user: User, names: Sequence[str]) -> None:
    wanted = [cohort_named(name).pk for name in names]
    user.cohorts.add(*wanted)
    for cohort in user.cohorts.exclude(pk__in=wanted):
        memberships.take_out(cohort, [user.pk], by=memberships.Owner.PERSON)


def _manager_called(external_id: str) -> User:
    if manager := User.objects.filter(identity__external_id=external_id).first():
        return manager
    raise Invalid("unknown_manager", f"There is no “{external_id}” to be their manager. Put the manager first.")


def _create(external_id: str) -> bool:
    if Identity.objects.filter(external_id=external_id).exists():
        return False
    try:
        with transaction.atomic():
            user = roles.enrol(f"portal-{secrets.token_hex(8)}", ["learner"])
            Identity.objects.create(user=user, external_id=external_id)
    except IntegrityError:
        # Another request has just put the same person.
        return False
    return True
