"""Inviting learners, who choose their own password through a link."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import Group, User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Lower
from django.utils import timezone

from assessments.attempts.access import cohort_named
from coaching.accounts import profiles, reporting_lines
from coaching.accounts.roster import Entry
from coaching.core import deliveries
from coaching.models import Invitation, Newcomer
from coaching.notifications import emails

BETWEEN_LINKS = timedelta(minutes=5)


@dataclass
class Invited:
    new: list[User] = field(default_factory=list)
    known: list[User] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


@transaction.atomic
def invite(entries: Iterable[Entry], group: str = "") -> Invited:
    """Creates accounts for new learners, queues their invitations, and adds everyone to their groups.

    Someone who is known already takes the groups, manager and time zone, and keeps their name, roles and password.
    """
    role = Group.objects.select_for_update(no_key=True).get(name="learner")
    entries, skipped = without_other_roles(list(entries))
    users = _users_among(entries)
    invited = Invited(known=list(dict.fromkeys(users.values())), skipped=skipped)
    members: dict[str, list[User]] = {}
    for entry in entries:
        if entry.email not in users:
            users[entry.email] = user = User(username=entry.email, email=entry.email, first_name=entry.name)
            user.set_unusable_password()
            invited.new.append(user)
        for name in filter(None, (*entry.groups, group)):
            members.setdefault(name, []).append(users[entry.email])
    User.objects.bulk_create(invited.new, 500)
    Newcomer.objects.bulk_create((Newcomer(user=user) for user in invited.new), 500)
    role.user_set.add(*users.values())
    deliveries.add(map(emails.invitation_for, invited.new))
    profiles.set_time_zones({users[each.email]: each.time_zone for each in entries if each.time_zone})
    managers = reporting_lines.managers_in(entries)[0].items()
    profiles.set_managers({users[own]: users[other] if isinstance(other, str) else other for own, other in managers})
    for name, joining in members.items():
        cohort_named(name).members.add(*joining)
    return invited


def _users_among(entries: Sequence[Entry]) -> dict[str, User]:
    addresses = {entry.email for entry in entries}
    return {
        getattr(user, column).lower(): user
        for column in ("email", "username")
        for user in User.objects.alias(lowered=Lower(column)).filter(lowered__in=addresses).prefetch_related("groups")
    }


def without_other_roles(entries: Sequence[Entry]) -> tuple[list[Entry], list[str]]:
    """Leaves out the accounts of staff and programs, and says why. Only an operator gives those the learner role."""
    roles = {
        address: sorted(group.name for group in user.groups.all()) or ["admin"] * user.is_staff
        for address, user in _users_among(entries).items()
    }
    others = {address: names for address, names in roles.items() if names and "learner" not in names}
    reasons = [
        f"{address} has an account with the role {' and '.join(names)}. An operator can make it a learner's too."
        for address, names in others.items()
    ]
    return [entry for entry in entries if entry.email not in others], reasons


def newcomers() -> QuerySet[User]:
    """Invited learners who have not used their link. Showing anyone else's would let a trainer take an account over."""
    unused = User.objects.filter(newcomer__isnull=False, last_login=None, password__startswith=UNUSABLE_PASSWORD_PREFIX)
    has_more = Q(groups__in=Group.objects.exclude(name="learner")) | Q(user_permissions__isnull=False)
    return unused.filter(is_active=True, is_staff=False, is_superuser=False).exclude(has_more).order_by("-pk")


def link_for(user: User) -> str:
    return f"{settings.URL}{emails.password_path(user)}"


def invite_again(user: User) -> None:
    deliveries.add([emails.password_link_for(user)])


@transaction.atomic
def answer_forgotten(user: User) -> None:
    """Queues a password link unless one was asked for just now, so that a stranger can't fill someone's inbox."""
    Invitation.objects.filter(user=user, created_at__lt=timezone.now() - BETWEEN_LINKS).delete()
    if Invitation.objects.get_or_create(user=user)[1]:
        invite_again(user)
