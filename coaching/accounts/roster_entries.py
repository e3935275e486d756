"""The people in a roster. One who is on several rows becomes one entry."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from coaching.core.files.unseen import listed

# What a person has only one of, and its name in a warning.
SINGLE = {"manager": "manager", "time_zone": "time zone", "language": "language"}


@dataclass(frozen=True)
class Entry:
    email: str
    name: str
    groups: tuple[str, ...]
    # An address or a name, as the list has it.
    manager: str = field(default="", compare=False)
    time_zone: str = ""
    language: str = ""
    row: int = field(default=0, compare=False)
    # It counts from 1, and is 0 if the file has only one.
    sheet: int = field(default=0, compare=False)

    @property
    def place(self) -> str:
        return place_of(self.sheet, self.row)


def place_of(sheet: int, row: int) -> str:
    return f"sheet {sheet}, row {row}" if sheet else f"row {row}"


def name_key(name: str) -> tuple[str, ...]:
    """The same for "Ana Vik" and "VIK, Ana"."""
    return tuple(sorted(re.split(r"[\s,]+", name.casefold())))


def merged(entries: Sequence[Entry]) -> tuple[list[Entry], list[str]]:
    """One entry for each address, and a warning for each thing that its rows disagree on, which is left out."""
    rows_of: dict[str, list[Entry]] = {}
    addresses_of: dict[tuple[str, ...], set[str]] = {}
    for entry in entries:
        rows_of.setdefault(entry.email, []).append(entry)
        addresses_of.setdefault(name_key(entry.name), set()).add(entry.email)

    def meaning_of(value: str) -> tuple[str, ...]:
        """One row may give a manager's name, and another their address."""
        addresses = addresses_of.get(name_key(value), set())
        return tuple(addresses) if len(addresses) == 1 else name_key(value)

    people, warnings = [], []
    for rows in rows_of.values():
        values: dict[str, Any] = {}
        for attribute, label in SINGLE.items():
            given = [(value, row) for row in rows if (value := getattr(row, attribute))]
            agree = len({meaning_of(value) for value, _ in given}) == 1
            values[attribute] = given[0][0] if agree else ""
            if given and not agree:
                each = listed([f"{value} in {row.place}" for value, row in given])
                warnings.append(f"{rows[0].email} has more than one {label}: {each}. None is set, so keep only one.")
        name = next((row.name for row in rows if row.name), "")
        groups = tuple(dict.fromkeys(group for row in rows for group in row.groups))
        people.append(replace(rows[0], name=name, groups=groups, **values))
    return people, warnings
