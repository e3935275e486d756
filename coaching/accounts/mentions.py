"""Erasing what other people's rows say of someone. Nothing leads from their account to these."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import redis
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import Q, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Lower, Trim

from coaching.accounts.scim import lookups, status
from coaching.accounts.scim.models import ENTERPRISE, DirectoryUser
from coaching.core.background.remote import valkey


def forget(user: User) -> None:
    """The caller holds the directory's lock."""
    names = _names_in_directory(user)
    addresses = {each for each in (*names, user.email.lower(), user.username.lower()) if "@" in each}
    _forget_as_manager(user, names | addresses)
    # What is listed only for a while goes even if it may be about a namesake.
    _forget_in_refusals(_any_of(names | addresses | {user.get_full_name()}))
    _forget_in_sessions(_any_of(addresses | {user.get_full_name()}))
    for address in addresses:
        for entry in LogEntry.objects.filter(object_repr__icontains=address):
            if _any_of({address}).search(entry.object_repr):
                entry.delete()


def _names_in_directory(user: User) -> set[str]:
    """Whatever the directory may call them by, in lower case."""
    if (entry := DirectoryUser.objects.filter(user=user).first()) is None:
        return set()
    number = (entry.attributes.get(ENTERPRISE) or {}).get("employeeNumber")
    addresses = [each.get("value") for each in entry.attributes.get("emails") or ()]
    return {str(each).lower() for each in (entry.pk, entry.name, entry.external_id, number, *addresses) if each}


def _any_of(names: set[str]) -> re.Pattern[str]:
    """Matches each only as a whole, so that ann@example.org is not found in joann@example.org."""
    choices = "|".join(re.escape(name) for name in names if name) or "(?!)"
    return re.compile(rf"(?<![\w.+-])(?:{choices})(?![\w-]|\.\w)", re.I)


def _forget_as_manager(user: User, names: set[str]) -> None:
    others = DirectoryUser.objects.exclude(user=user).annotate(
        named=Lower(Trim(KT(f"attributes__{ENTERPRISE}__manager__value")), output_field=TextField())
    )
    # Those who report to them may have been sent with an address that they no longer have.
    reports = Q(user__profile__manager=user, awaited_manager="", named__isnull=False)
    for entry in others.filter(Q(named__in=names) | reports):
        is_called = Q(*(way(entry.named) for way in lookups.OF_A_MANAGER), _connector=Q.OR)
        if not others.filter(is_called, is_deleted=False).exists():
            del entry.attributes[ENTERPRISE]["manager"]
            entry.awaited_manager = ""
            entry.save()


def _forget_in_refusals(mention: re.Pattern[str]) -> None:
    with suppress(redis.RedisError):
        refusals: Any = valkey().lrange(status.REFUSALS, 0, -1)
        for refusal in refusals:
            if any(map(mention.search, json.loads(refusal)[1:])):
                valkey().lrem(status.REFUSALS, 0, refusal)


def _forget_in_sessions(mention: re.Pattern[str]) -> None:
    """Staff's sessions hold reports, such as the rows of a list that were skipped, or a trial of a provider."""
    store = SessionStore()
    for key, packed in Session.objects.values_list("session_key", "session_data").iterator():
        held = store.decode(packed)
        kept = {
            name: value
            for name, value in held.items()
            # Django's own keys begin so. Dropping one would sign its owner out.
            if name.startswith("_auth") or not any(map(mention.search, _texts_in(value)))
        }
        if kept != held:
            Session.objects.filter(session_key=key, session_data=packed).update(session_data=store.encode(kept))


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(inner)
