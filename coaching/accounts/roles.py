"""Roles are groups with just the permissions they need."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.contrib.auth.models import Group, Permission, User
from django.core.exceptions import ValidationError
from django.db import transaction

from coaching.core.errors import Invalid

ROLES = {
    "trainer": [
        "view_document",
        "add_document",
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
    user.is_staff = user.is_superuser or bool(USE_THE_ADMIN.intersection(roles))
    try:
        user.full_clean()
    except ValidationError as fault:
        raise Invalid("invalid_user", " ".join(fault.messages)) from fault
    user.save()
    user.groups.remove(*Group.objects.filter(name__in=ROLES))
    user.groups.add(*Group.objects.filter(name__in=roles))
    return user


def is_only_a_learner(user: User) -> bool:
    """It reads their roles and not their permissions, of which an inactive user has none until made active."""
    is_staff = user.is_staff or user.is_superuser
    return not (is_staff or user.groups.exclude(name="learner").exists() or user.user_permissions.exists())


def new_password(user: User) -> str:
    password = secrets.token_urlsafe(12)
    user.set_password(password)
    user.save(update_fields=["password"])
    return password
