"""Deleting accounts that have no record. One that has is closed, or erased."""

from collections.abc import Iterator, Sequence

from django.contrib.auth.models import User
from django.db.models import ProtectedError

from assessments.models.people import marked_name
from coaching.accounts import roles
from coaching.accounts.known_people import is_emergency_account
from coaching.core.errors import Conflict
from coaching.core.text.plain import counted


def notes_on(user: User) -> Iterator[str]:
    held = sorted(roles.held_by(user)) + (["superuser"] if user.is_superuser else [])
    its_roles = f" Its roles are: {', '.join(held)}." if held else ""
    yield f"The account of {marked_name(user)} is deleted for good.{its_roles}"
    if count := user.tokens.count():
        yield f"Whatever uses its {counted(count, 'API token')} stops working."
    yield from notes_on_reports(user)


def notes_on_reports(user: User) -> Iterator[str]:
    reports = User.objects.filter(profile__manager=user).select_related("identity").order_by("first_name", "username")
    if reports:
        yield f"These people will have no manager: {', '.join(map(marked_name, reports))}."


def delete(users: Sequence[User]) -> None:
    for user in users:
        if is_emergency_account(user):
            raise Conflict("emergency_account", f"{user} is the emergency account. Name another under Sign-in first.")
        if user.enrolments.exists():
            raise _has_a_record(user)
        try:
            User.objects.filter(pk=user.pk).delete()
        except ProtectedError:
            raise _has_a_record(user) from None


def _has_a_record(user: User) -> Conflict:
    cause = f"{marked_name(user)} has attempts, programmes or rulings, so no one was deleted."
    return Conflict("has_a_record", f"{cause} Make the account inactive, or erase their data under Learners.")
