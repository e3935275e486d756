"""What sign-on and the directory share: finding the account that an address means, making one, and closing it."""

import secrets
from collections.abc import Collection
from typing import Any

from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db.models import QuerySet

from coaching.accounts import roles, tokens
from coaching.accounts.scim.models import DirectoryUser
from coaching.accounts.sso.models import SignInPolicy
from coaching.core.text.plain import storable

LONGEST_NAME = 150


def address_in(text: object) -> str:
    """The address in lower case, or nothing. Other scripts are refused, since some of their letters fold into ours."""
    address = text.strip() if isinstance(text, str) else ""
    try:
        validate_email(address)
    except ValidationError:
        return ""
    return address.lower() if address.isascii() and len(address) <= 254 else ""


def tidy_name(text: str) -> str:
    return " ".join(storable(text).split())[:LONGEST_NAME]


def is_emergency_account(user: User) -> bool:
    return SignInPolicy.objects.filter(emergency_account=user).exists()


def at_address(address: str) -> QuerySet[User]:
    """The people's accounts that have it now. A user name does not count, since it may be an address they gave up."""
    # The directory's token must be no way into a staff account.
    listed = DirectoryUser.objects.filter(name=address, is_deleted=False, user__is_staff=False).values_list("user")
    # Each half has an index. Joined to the rest in one query, they would be matched by reading everyone.
    ids = [pk for (pk,) in User.objects.filter(email__iexact=address).values_list("pk").union(listed)]
    emergency = SignInPolicy.objects.exclude(emergency_account=None).values("emergency_account")
    return User.objects.filter(pk__in=ids).exclude(groups__name__in=roles.FOR_PROGRAMS).exclude(pk__in=emergency)


def new_learner(wanted_name: str, address: str, full_name: str) -> User:
    username = "".join(each if each.isalnum() or each in "@.+-_" else "-" for each in wanted_name.lower())[:140]
    if User.objects.filter(username__iexact=username).exists():
        username = f"{username}-{secrets.token_hex(3)}"
    user = User(username=username, email=address, first_name=tidy_name(full_name))
    user.set_unusable_password()
    user.save()
    user.groups.add(Group.objects.get(name="learner"))
    return user


def rename(user: User, address: str, full_name: str) -> None:
    """What is blank stays as it was. So does the user name, by which other programs know them."""
    user.email = address or user.email
    if name := tidy_name(full_name):
        user.first_name, user.last_name = name, ""
    user.save(update_fields=["email", "first_name", "last_name"])


def name_if_nameless(user: User, full_name: str) -> None:
    """A name from an operator, a directory or a provider is kept, and the next from any of them replaces this one."""
    User.objects.filter(pk=user.pk, first_name="", last_name="").update(first_name=tidy_name(full_name))


def end_access(user: User) -> None:
    """Ends every session, token and password link for good. Sessions and links are checked against the password."""
    user.set_unusable_password()
    user.save(update_fields=["password"])
    tokens.revoke_all(user)


def set_active(user: User, is_active: bool) -> None:
    """Saving the change ends their access, through `user_saving`."""
    user.is_active = is_active
    user.save(update_fields=["is_active"])


def user_saving(instance: User, update_fields: Collection[str] | None, **details: Any) -> None:
    """Closing an account ends every way into it. So does reopening one, however it came to be closed."""
    is_written = instance.pk and (update_fields is None or "is_active" in update_fields)
    if is_written and User.objects.filter(pk=instance.pk).exclude(is_active=instance.is_active).exists():
        end_access(instance)
