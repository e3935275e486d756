"""Roles are groups with just the permissions they need."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.contrib.auth.models import Group, Permission, User
from django.core.exceptions import ValidationError
from django.db import transaction

from coaching.accounts.models import Newcomer
from coaching.core.errors import Invalid
from coaching.core.hooks import Hook

ROLES = {
    "trainer": [
        "view_document",
        "add_document",
        "change_document",
        "delete_document",
        "view_assessment",
        "add_assessment",
        "view_draft",
        "add_draft",
        "change_draft",
        "view_keychange",
        "view_example",
        "change_example",
        "view_attempt",
        "view_unsafeanswer",
        "view_cohort",
        "change_cohort",
        "add_allowance",
        "view_learner",
        "add_learner",
        "view_programme",
        "add_programme",
        "change_programme",
        "view_standing",
        "view_update",
        "add_update",
        "view_link",
        "change_link",
        "view_organisation",
        "change_organisation",
    ],
    "auditor": ["view_programme", "view_standing", "view_update"],
    "reviewer": ["view_case", "change_case", "view_page"],
    "learner": ["take_assessment"],
    "integration": ["view_attempt", "view_unsafeanswer", "change_identity", "view_programme", "view_standing"],
    "monitor": ["view_metrics"],
    "directory": ["sync_directory"],
}
FOR_PROGRAMS = {"integration", "monitor", "directory"}
USE_THE_ADMIN = {"trainer", "reviewer", "auditor"}
# What an operator must know before taking the learner's role from someone.
notes_on_ending_learning = Hook[Callable[[User], list[str]]]()


def create_groups(**details: Any) -> None:
    """Creates each role's group and permissions, after every migration.

    What an operator has added to a group stays.
    """
    ours = Permission.objects.filter(content_type__app_label__startswith="plumbline_")
    for role, codenames in ROLES.items():
        Group.objects.get_or_create(name=role)[0].permissions.add(*ours.filter(codename__in=codenames))


@transaction.atomic
def enrol(name: str, roles: Sequence[str], email: str | None = None) -> User:
    """Create or update a user, who then has these roles and no other."""
    user = User.objects.filter(username=name).first()
    if user is None:
        user = User(username=name)
        user.set_unusable_password()
    user.email = user.email if email is None else email
    try:
        user.full_clean()
    except ValidationError as fault:
        raise Invalid("invalid_user", " ".join(fault.messages)) from fault
    user.save()
    with changing(user):
        user.is_staff = False
        user.groups.remove(*Group.objects.filter(name__in=ROLES))
        user.groups.add(*Group.objects.filter(name__in=roles))
    return user


def held_by(user: User) -> set[str]:
    return set(user.groups.values_list("name", flat=True))


@contextmanager
def changing(user: User) -> Iterator[None]:
    """Every change of someone's roles is made within this, so that all that rests on them follows."""
    was_only_a_learner, had = is_only_a_learner(User.objects.get(pk=user.pk)), held_by(user)
    yield
    holds = held_by(user)
    # Staff who never had one of our roles may have one of the operator's own.
    user.is_staff = user.is_superuser or bool(holds & USE_THE_ADMIN) or (user.is_staff and not had & USE_THE_ADMIN)
    user.save(update_fields=["is_staff"])
    for link in user.sign_ons.filter(roles__overlap=list(had - holds)):
        link.roles = [each for each in link.roles if each in holds]
        link.save(update_fields=["roles"])
    if was_only_a_learner and not is_only_a_learner(user):
        _shut_out_others(user)


def _shut_out_others(user: User) -> None:
    """A portal or an LMS may have a learner's short-lived token, and a trainer the link that set their password."""
    user.tokens.exclude(expires_at=None).delete()
    if Newcomer.objects.filter(user=user).delete()[0]:
        user.set_unusable_password()
        user.save(update_fields=["password"])


def is_only_a_learner(user: User) -> bool:
    """It reads their roles and not their permissions, of which an inactive user has none until made active."""
    is_staff = user.is_staff or user.is_superuser
    return not (is_staff or user.groups.exclude(name="learner").exists() or user.user_permissions.exists())


def new_password(user: User) -> str:
    password = secrets.token_urlsafe(12)
    user.set_password(password)
    user.save(update_fields=["password"])
    return password
