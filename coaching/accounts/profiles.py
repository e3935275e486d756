"""Setting whom people report to, their time zone and their language."""

from collections.abc import Mapping, Sequence

from babel import Locale
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, Value
from django.db.models.functions import Concat, Lower, Trim
from django.dispatch import Signal

from assessments.models.people import display_name
from coaching.accounts.models import Profile
from coaching.core import teams
from coaching.core.cycles import cycle_in
from coaching.core.database.locks import lock_by_name
from coaching.core.errors import Invalid
from coaching.core.text import lines
from coaching.core.zones import checked_zone

# Sent with `user_ids` after changes that Django sends no signal for.
people_changed = Signal()


def zone_of(user: User) -> str:
    return user.profile.time_zone if hasattr(user, "profile") else ""


def language_of(user: User) -> str:
    return user.profile.language if hasattr(user, "profile") else ""


def checked_language(name: str) -> str:
    """Takes a code, or a language's name in itself or in English."""
    names = {
        known.casefold(): each
        for each in lines.LANGUAGES
        for known in (each, lines.name_of(each), Locale("en").languages[each])
    }
    if name and lines.base_of(name.strip()) not in names:
        raise Invalid("unknown_language", f"“{name}” is not among the languages here: {', '.join(lines.LANGUAGES)}.")
    return names.get(lines.base_of(name.strip()), "")


def set_languages(languages: Mapping[User, str]) -> None:
    _store("language", [Profile(user_id=user.pk, language=checked_language(name)) for user, name in languages.items()])


def manager_of(user: User) -> User | None:
    return user.profile.manager if hasattr(user, "profile") else None


@transaction.atomic
def set_managers(managers: Mapping[User, User | None]) -> None:
    # Two changes at once could each add half of a circle.
    lock_by_name("managers")
    _store("manager", [Profile(user=user, manager=manager) for user, manager in managers.items()])
    if cycle := cycle_in(_lines_above({user.pk for user in managers})):
        people = User.objects.in_bulk(cycle)
        raise managers_in_a_circle([display_name(people[pk]) for pk in cycle])


def _lines_above(user_ids: set[int]) -> dict[int, list[int]]:
    """These people's managers, and theirs, up to the top."""
    lines: dict[int, list[int]] = {}
    while user_ids:
        found = dict(Profile.objects.filter(user__in=user_ids).exclude(manager=None).values_list("user", "manager"))
        lines |= {user: [manager] for user, manager in found.items()}
        user_ids = set(found.values()) - lines.keys()
    return lines


def managers_in_a_circle(names: Sequence[str]) -> Invalid:
    return Invalid("circle", f"Managers would go in a circle: {' reports to '.join(names[:12])}. Nothing was changed.")


@transaction.atomic
def set_time_zones(zones: Mapping[User, str]) -> None:
    _store("time_zone", [Profile(user=user, time_zone=checked_zone(zone)) for user, zone in zones.items()])
    people_changed.send(None, user_ids=[user.pk for user in zones])


def _store(column: str, profiles: Sequence[Profile]) -> None:
    Profile.objects.bulk_create(profiles, 2000, update_conflicts=True, update_fields=[column], unique_fields=["user"])


def matching(names: Sequence[str], by: User | None = None) -> dict[str, list[User]]:
    """For each portal's id, user name, address or full name, the people that it could mean."""
    full_name, wanted = Trim(Concat("first_name", Value(" "), "last_name")), {name.lower() for name in names}
    # An id beats a name that happens to be the same.
    ways = {"by_id": "identity__external_id", "by_user": "username", "by_address": "email", "by_name": full_name}
    users = teams.within(by, User.objects.select_related("identity"))
    users = users.annotate(**{way: Lower(column) for way, column in ways.items()})
    by_way: dict[tuple[str, str], list[User]] = {}
    for user in users.filter(Q(*((f"{way}__in", wanted) for way in ways), _connector=Q.OR)):
        for way in ways:
            by_way.setdefault((way, getattr(user, way)), []).append(user)
    return {name: next(filter(None, (by_way.get((way, name.lower())) for way in ways)), []) for name in names}


def people_named(names: Sequence[str], by: User | None = None) -> list[User]:
    """Refuses them all if any names no one, or more than one person."""
    found = matching(names, by)
    faults = [
        f"“{name}” could be {len(users)} people. Give their address." if users else f"“{name}” names no one here."
        for name, users in found.items()
        if len(users) != 1
    ]
    if faults:
        more = f" So do {len(faults) - 10} more." if faults[10:] else ""
        raise Invalid("unknown_user", f"{' '.join(faults[:10])}{more} Nothing was changed.", faults)
    return [users[0] for users in found.values()]
