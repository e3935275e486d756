"""Inviting learners, who choose their own password through a link."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta

from django.contrib.auth.models import Group, User
from django.db import transaction
from django.db.models.functions import Lower
from django.utils import timezone

from assessments.attempts.access import cohort_named
from coaching.accounts.roster import Entry
from coaching.core import deliveries
from coaching.models import Invitation
from coaching.notifications import emails

BETWEEN_LINKS = timedelta(minutes=5)


@dataclass
class Invited:
    new: list[User] = field(default_factory=list)
    known: list[User] = field(default_factory=list)


@transaction.atomic
def invite(entries: Iterable[Entry], group: str = "") -> Invited:
    """Creates accounts for new learners, queues their invitations, and adds everyone to their groups.

    Someone who is known already only joins the groups, and keeps their name, roles and password.
    """
    role = Group.objects.select_for_update(no_key=True).get(name="learner")
    entries, invited = list(entries), Invited()
    addresses = {entry.email for entry in entries}
    users: dict[str, User] = {
        getattr(user, column).lower(): user
        for column in ("email", "username")
        for user in User.objects.alias(lowered=Lower(column)).filter(lowered__in=addresses)
    }
    invited.known = list(dict.fromkeys(users.values()))
    members: dict[str, list[User]] = {}
    for entry in entries:
        if entry.email not in users:
            users[entry.email] = user = User(username=entry.email, email=entry.email, first_name=entry.name)
            user.set_unusable_password()
            invited.new.append(user)
        for name in filter(None, (*entry.groups, group)):
            members.setdefault(name, []).append(users[entry.email])
    User.objects.bulk_create(invited.new, 500)
    role.user_set.add(*users.values())
    deliveries.add(map(emails.invitation_for, invited.new))
    for name, joining in members.items():
        cohort_named(name).members.add(*joining)
    return invited


def invite_again(user: User) -> None:
    deliveries.add([emails.password_link_for(user)])


@transaction.atomic
def answer_forgotten(user: User) -> None:
    """Queues a password link unless one was asked for just now, so that a stranger can't fill someone's inbox."""
    Invitation.objects.filter(user=user, created_at__lt=timezone.now() - BETWEEN_LINKS).delete()
    if Invitation.objects.get_or_create(user=user)[1]:
        invite_again(user)
