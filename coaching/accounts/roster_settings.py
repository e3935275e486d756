"""A roster's time zones and languages, from how they are written to how they are stored."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from coaching.accounts.profiles import checked_language
from coaching.accounts.roster_entries import Entry
from coaching.core.errors import Invalid
from coaching.core.zones import checked_zone, zone_in


def checked(entries: Sequence[Entry]) -> tuple[list[Entry], list[str]]:
    """Leaves out what can't be used. Each way of writing gets one warning at most."""
    zones = dict.fromkeys((entry.time_zone for entry in entries), "")
    languages = dict.fromkeys((entry.language for entry in entries), "")
    plain, warnings = set[str](), list[str]()
    for written in zones:
        with suppress(Invalid):
            plain.add(checked_zone(written))
    for written in zones:
        try:
            zone = zone_in(written, plain)
            zones[written] = zone.name
            warnings += [zone.warning] if zone.warning else []
        except Invalid as fault:
            warnings.append(f"{fault.detail} It is left out.")
    for written in languages:
        try:
            languages[written] = checked_language(written)
        except Invalid as fault:
            warnings.append(f"{fault.detail} It is left out.")
    stored = [replace(each, time_zone=zones[each.time_zone], language=languages[each.language]) for each in entries]
    return stored, warnings
