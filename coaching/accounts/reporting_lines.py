"""Finding the managers that a roster names, among its own rows or the people who are known already."""

from collections.abc import Sequence

from django.contrib.auth.models import User

from coaching.accounts import profiles
from coaching.accounts.roster_entries import Entry
from coaching.core.cycles import cycle_in

# By a learner's address, the address of a manager in the same list, or a manager who is only in the service.
Managers = dict[str, str | User]


def managers_in(entries: Sequence[Entry], by: User | None = None) -> tuple[Managers, list[str]]:
    """Returns the managers that were found, and a warning for each that was not. A circle is refused."""
    listed: dict[str, set[str]] = {}
    for entry in entries:
        for name in filter(None, (entry.email, entry.name.lower(), _surname_first(entry.name.lower()))):
            listed.setdefault(name, set()).add(entry.email)
    managed = [entry for entry in entries if entry.manager]
    known = profiles.matching([entry.manager for entry in managed if entry.manager.lower() not in listed], by)
    found: Managers = {}
    lacking: dict[str, list[int]] = {}
    for entry in managed:
        candidates: list[str | User] = [*listed.get(entry.manager.lower(), ()), *known.get(entry.manager, ())]
        if len(candidates) != 1:
            cause = f"could be {len(candidates)} people" if candidates else "names no one here or in this list"
            lacking.setdefault(f"the manager “{entry.manager}” {cause}", []).append(entry.row)
        # Personnel systems list whoever is at the top as their own manager.
        elif candidates[0] != entry.email:
            found[entry.email] = candidates[0]
    if cycle := cycle_in({address: [manager] for address, manager in found.items() if isinstance(manager, str)}):
        raise profiles.managers_in_a_circle(cycle)
    return found, [f"{_rows(rows)}: {fault}, so no manager is set." for fault, rows in lacking.items()]


def _surname_first(name: str) -> str:
    first, _, last = name.rpartition(" ")
    return first and f"{last}, {first}"


def _rows(numbers: Sequence[int]) -> str:
    return f"Row {numbers[0]}" + (f" and {len(numbers) - 1} more" if numbers[1:] else "")
