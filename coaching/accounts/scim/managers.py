"""Managers from the directory, which may name one before it has sent them, or pass through a circle as teams change."""

from coaching.accounts import profiles
from coaching.accounts.scim import entries, lookups, resources
from coaching.accounts.scim.models import DirectoryUser
from coaching.core.errors import Invalid


def follow(entry: DirectoryUser, before: resources.User, sent: resources.User) -> None:
    if (named := _named_in(sent)) != _named_in(before):
        _set(entry, named)
    extension = sent[resources.Enterprise]
    names = [str(entry.pk), entry.name, entry.external_id, extension and extension.employee_number]
    for report in DirectoryUser.objects.filter(awaited_manager__in=[each.lower() for each in names if each]):
        _set(report, report.awaited_manager)


def settle() -> None:
    """Tries again for everyone who waits, since a circle can be broken by a change far up the line."""
    for entry in DirectoryUser.objects.exclude(awaited_manager=""):
        _set(entry, entry.awaited_manager)


def _named_in(resource: resources.User) -> str:
    extension = resource[resources.Enterprise]
    return ((extension and extension.manager and extension.manager.value) or "").strip().lower()[: entries.LONGEST]


def _called(name: str) -> DirectoryUser | None:
    for way in lookups.OF_A_MANAGER:
        # With `first()`, PostgreSQL may walk the whole table in the order of its ids.
        if found := list(DirectoryUser.objects.filter(way(name), is_deleted=False)):
            return min(found, key=lambda each: each.pk)
    return None


def _set(entry: DirectoryUser, name: str) -> None:
    manager = _called(name) if name else None
    awaited = "" if manager else name
    try:
        # Personnel systems list whoever is at the top as their own manager.
        profiles.set_managers({entry.user: manager.user if manager and manager != entry else None})
    except Invalid:
        profiles.set_managers({entry.user: None})
        awaited = name
    DirectoryUser.objects.filter(pk=entry.pk).update(awaited_manager=awaited)
