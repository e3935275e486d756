"""Reading a list of learners from a spreadsheet."""

import re
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from coaching.core.errors import Invalid
from coaching.core.tables import Row, by_header, column_name, read_sheets

COLUMNS = {
    "email": r"(work|business|company|primary)?(e?mail|courriel|correo(electr.nico)?)(add?ress?e?)?|adressee?mail",
    "name": r"(full|display|employee|learner|student)?name|learner|employee|student|nom|nombre",
    "first": r"(first|given|fore)name|first|vorname|pr.nom",
    "last": r"(last|family|sur)name|last|nachname|apellidos?",
    "groups": r"groups?|teams?|cohorts?|class|department|gruppe|groupe|grupo",
}
ADDRESS = re.compile(r"[^\s<>:,;\"]+@[^\s<>,;\"]+")


@dataclass(frozen=True)
class Entry:
    email: str
    name: str
    groups: tuple[str, ...]


@dataclass
class Roster:
    entries: list[Entry] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


def _columns_in(cells: list[str]) -> dict[str, int]:
    named = [
        (kind, place)
        for place, cell in enumerate(cells)
        for kind in COLUMNS
        if re.fullmatch(COLUMNS[kind], column_name(cell))
    ]
    return dict(reversed(named))


def _fit(cells: list[str]) -> int:
    return 10 * len(_columns_in(cells)) + sum(bool(ADDRESS.fullmatch(cell)) for cell in cells) * min(len(cells), 9)


def read(data: bytes) -> Roster:
    roster = Roster()
    for rows in read_sheets(data, by_header(_fit)):
        _read_sheet(rows, roster)
    if not roster.entries and not roster.skipped:
        raise Invalid("no_addresses", "No e-mail address was found. The file needs a column of them, named Email.")
    return roster


def _read_sheet(rows: list[Row], roster: Roster) -> None:
    header = next((place for place, (_, cells) in enumerate(rows[:30]) if "email" in _columns_in(cells)), None)
    if header is None and not any(ADDRESS.search(cell) for _, cells in rows for cell in cells):
        return
    for number, cells in rows if header is None else rows[header + 1 :]:
        columns = _guess_columns(cells) if header is None else _columns_in(rows[header][1])
        try:
            roster.entries.append(
                _entry_of({kind: cells[place] for kind, place in columns.items() if place < len(cells)})
            )
        except ValidationError as fault:
            roster.skipped.append(f"Row {number}: {fault.message}")


def _guess_columns(cells: list[str]) -> dict[str, int]:
    """Guesses the columns of a row that has no header: the address, and the first other cell as the name."""
    kinds = [("email" if "@" in cell else "name", place) for place, cell in enumerate(cells) if cell]
    return dict(reversed(kinds))


def _entry_of(row: dict[str, str]) -> Entry:
    """Validates a row and makes an entry of it.

    An address may come as a mail program copies it: `Ada <ada@example.org>`.
    """
    given = row.get("email", "")
    addresses = ADDRESS.findall(given)
    before = given.partition("<")[0].strip(' "') if "<" in given else ""
    parts = (
        [row.get("first", ""), row.get("last") or row.get("name", "")]
        if row.get("first")
        else [row.get("name") or row.get("last") or before]
    )
    name = " ".join(" ".join(parts).split())
    if len(addresses) != 1 or len(addresses[0]) > 150 or (" " in given and "<" not in given):
        raise ValidationError(
            f"“{given}” is not one e-mail address." if given else f"{name or 'It'} has no e-mail address."
        )
    try:
        validate_email(addresses[0])
    except ValidationError:
        raise ValidationError(f"“{given}” is not an e-mail address.") from None
    groups = tuple(filter(None, (" ".join(each.split()) for each in re.split(r"[;|\n]", row.get("groups", "")))))
    if len(name) > 150 or any(len(group) > 100 for group in groups):
        raise ValidationError("a name may have 150 characters, and a group 100.")
    return Entry(addresses[0].lower(), name, groups)
