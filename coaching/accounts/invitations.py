"""Inviting learners, who choose their own password through a link."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import Group, User
from django.db import transaction
from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Coalesce, Lower, NullIf
from django.utils import timezone

from assessments.attempts.access import check_may_change, cohort_named
from coaching.accounts import known_people, password_mail, profiles, reporting_lines
from coaching.accounts.models import Invitation, Newcomer
from coaching.accounts.roster_entries import Entry
from coaching.accounts.sso.models import Provider
from coaching.core import teams
from coaching.core.background import deliveries
from coaching.core.errors import Conflict, Forbidden, Invalid

BETWEEN_LINKS = timedelta(minutes=5)


@dataclass
class Invited:
    new: list[User] = field(default_factory=list)
    known: list[User] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


@transaction.atomic
def invite(entries: Iterable[Entry], group: str = "", by: User | None = None) -> Invited:
    """Creates accounts for new learners, queues their invitations, and adds everyone to their groups.

    Someone who is known already takes the groups, manager and time zone, and keeps their name, roles and password.
    """
    role = Group.objects.select_for_update(no_key=True).get(name="learner")
    entries, skipped = without_others(list(entries), by)
    users = _users_among(entries)
    invited = Invited(known=list(dict.fromkeys(users.values())), skipped=skipped)
    members: dict[str, list[User]] = {}
    lowered = User.objects.annotate(lowered=Lower("username")).values_list("lowered", flat=True)
    taken = set(lowered.filter(lowered__in=[each.email for each in entries if each.email not in users]))
    for entry in entries:
        if entry.email not in users:
            username = f"{entry.email[:140]}-{secrets.token_hex(3)}" if entry.email in taken else entry.email
            users[entry.email] = user = User(username=username, email=entry.email, first_name=entry.name)
            user.set_unusable_password()
            invited.new.append(user)
        for name in filter(None, (*entry.groups, group)):
            members.setdefault(name, []).append(users[entry.email])
    User.objects.bulk_create(invited.new, 500)
    Newcomer.objects.bulk_create((Newcomer(user=user) for user in invited.new), 500)
    role.user_set.add(*users.values())
    if team := teams.team_of(by):
        team.invited.add(*invited.new)
    deliveries.add(password_mail.invitation_for(user, by) for user in invited.new)
    profiles.set_time_zones({users[each.email]: each.time_zone for each in entries if each.time_zone})
    profiles.set_languages({users[each.email]: each.language for each in entries if each.language})
    managers = reporting_lines.managers_in(entries, by)[0].items()
    profiles.set_managers({users[own]: users[other] if isinstance(other, str) else other for own, other in managers})
    for name, joining in members.items():
        check_may_change(cohort := cohort_named(name, by), by)
        cohort.members.add(*joining)
    return invited


def _users_among(entries: Sequence[Entry]) -> dict[str, User]:
    addresses = {entry.email for entry in entries}
    # A user name may be an address that its owner has since given up.
    people = User.objects.annotate(
        address=Lower(Coalesce(NullIf("email", Value("")), "username", output_field=TextField()))
    )
    return {
        user.address: user
        for user in people.filter(address__in=addresses).order_by("is_active", "-pk").prefetch_related("groups")
    }


def about_known(entries: Sequence[Entry]) -> list[str]:
    if count := len(_users_among(entries)):
        return [f"Known already: {count:,}. They keep their names, and take the groups, manager and time zone here."]
    return []


def without_others(entries: Sequence[Entry], by: User | None = None) -> tuple[list[Entry], list[str]]:
    """Leaves out closed accounts and those of staff, of programs and of other teams' learners, and says why."""
    users, reasons = _users_among(entries), {}
    known = User.objects.filter(pk__in=[each.pk for each in users.values()])
    ours = set(teams.within(by, known).values_list("pk", flat=True))
    for address, user in users.items():
        roles = sorted(group.name for group in user.groups.all()) or (["admin"] if user.is_staff else [])
        if user.pk not in ours:
            reasons[address] = f"{address} has an account outside your team. An operator can add it to your groups."
        elif not user.is_active:
            reasons[address] = f"{address} has an account that is closed. An operator can open it again."
        elif roles and "learner" not in roles:
            held = f"{address} has an account with the role {' and '.join(roles)}."
            reasons[address] = f"{held} An operator can make it a learner's too."
    return [entry for entry in entries if entry.email not in reasons], list(reasons.values())


def _unused(by: User | None) -> QuerySet[User]:
    """Learners' accounts that nobody has used. Showing anyone else's link would let a trainer take an account over."""
    unused = User.objects.filter(last_login=None, password__startswith=UNUSABLE_PASSWORD_PREFIX)
    unused = unused.filter(sign_ons=None, identity=None, tokens=None, attempts=None)
    for domains in Provider.objects.offered().filter(is_required=True).values_list("domains", flat=True):
        unused = unused.exclude(Q(*(("email__iendswith", f"@{each}") for each in domains), _connector=Q.OR))
    if team := teams.team_of(by):
        unused = unused.filter(invited_by=team)
    has_more = Q(groups__in=Group.objects.exclude(name="learner")) | Q(user_permissions__isnull=False)
    return unused.filter(is_active=True, is_staff=False, is_superuser=False).exclude(has_more).order_by("-pk")


def newcomers(by: User | None = None) -> QuerySet[User]:
    """Invited learners who have not used their link."""
    return _unused(by).filter(newcomer__isnull=False)


def link_for(user: User) -> str:
    return f"{settings.URL}{password_mail.password_path(user)}"


def link_to_pass_on(user: User, by: User) -> str:
    """Whoever can set passwords under Users may have anyone's link. A trainer may have only an unused account's."""
    if not by.has_perm("auth.change_user"):
        if not _unused(by).filter(pk=user.pk).exists():
            cause = "No e-mail can be sent to them, and their account is in use or was made outside your team."
            raise Forbidden("account_in_use", f"{cause} Ask an operator, who can get their link under Users.")
        Newcomer.objects.get_or_create(user=user)
    return link_for(user)


@transaction.atomic
def readdress(user: User, typed: str, by: User) -> str:
    """Corrects the address of an invitation that has not been used, and sends it there."""
    # The lock that inviting takes, so that two accounts can't come to have one address.
    Group.objects.select_for_update(no_key=True).get(name="learner")
    if not newcomers(by).filter(pk=user.pk).exists():
        raise Forbidden("account_in_use", "Their account is in use, so only an operator can change its address.")
    if hasattr(user, "directory_entry"):
        # Signing on would end a password that the trainer had chosen, but not an address to send a new link to.
        raise Forbidden(
            "kept_by_directory", "Their address comes from your organisation's directory. Correct it there."
        )
    if not (address := known_people.address_in(typed)) or len(address) > 150:
        raise Invalid("invalid_address", f"“{typed}” is not an e-mail address.")
    if address == user.email.lower():
        raise Invalid("invalid_address", "That is their address already.")
    if User.objects.filter(Q(email__iexact=address) | Q(username__iexact=address)).exclude(pk=user.pk).exists():
        raise Conflict("address_taken", f"Another account has the address {address}.")
    user.username, user.email = address if "@" in user.username else user.username, address
    user.save(update_fields=["username", "email"])
    deliveries.add([password_mail.invitation_for(user, by)])
    return address


def invite_again(user: User, by: User | None = None) -> None:
    deliveries.add([password_mail.password_link_for(user, by)])


@transaction.atomic
def answer_forgotten(user: User) -> None:
    """Queues a password link unless one was asked for just now, so that a stranger can't fill someone's inbox."""
    Invitation.objects.filter(user=user, created_at__lt=timezone.now() - BETWEEN_LINKS).delete()
    if Invitation.objects.get_or_create(user=user)[1]:
        invite_again(user)
