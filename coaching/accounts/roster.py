"""Reading a list of learners, from a spreadsheet or from addresses as a mail program copies them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from coaching.accounts.profiles import checked_language
from coaching.accounts.roster_columns import ADDRESS, KINDS, SEVERAL, by_contents, by_headings, count_headings
from coaching.core.days import checked_zone
from coaching.core.errors import Invalid
from coaching.core.files import capped, tables
from coaching.core.files.columns import Chosen, Reading, Table, check_chosen
from coaching.core.files.tables import Row

MOST_WARNINGS = 20
MAIL_HEADING = re.compile(r"^\s*(?:(?:to|b?cc): *|(?:from|sent|date|subject): .*)", re.I | re.M)
RECIPIENT = re.compile(
    r"""[\s,;]*(?:
        (?P<name>"[^"\n]{0,200}"|[^<>@;\t\n]{0,200}?)[ ]?<(?P<inside>[^<>\s]+)>
        |(?:\d+[.)][ ])?(?P<words>[^<>@;,\t\n(]{1,200}?)(?:[ ]?\(|[ ]-[ ])(?P<after>[^\s,;()<>@]+@[^\s,;()<>]+)\)?
        |(?P<bare>[^\s,;<>@]*@[^\s,;<>]*)
    )""",
    re.X,
)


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


@dataclass
class Roster:
    entries: list[Entry] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    # Of rows that are taken all the same.
    warnings: list[str] = field(default_factory=list)


def tables_in(data: bytes, chosen: Chosen | None = None) -> list[Table]:
    recipients = None if tables.is_workbook(data) else _recipients_in(tables.text_of(data))
    sheets = [recipients] if recipients else tables.read_sheets(data, tables.by_header(_fit))
    found = [_table_of(rows, chosen or {}) for rows in sheets if any("@" in "".join(cells) for _, cells in rows)]
    if not found:
        raise Invalid("no_addresses", "No e-mail address was found. The file needs a column of them, named Email.")
    return found


def read_upload(data: bytes, chosen: Chosen) -> Reading[Roster]:
    """For a user's file: it is read under the caps."""
    return capped.call(partial(_reading_of, data, chosen), needs_django=True)


def read(data: bytes) -> Roster:
    return _reading_of(data, {}).result()


def _reading_of(data: bytes, chosen: Chosen) -> Reading[Roster]:
    found = tables_in(data, chosen)
    return Reading.of(found, lambda: from_tables(found, chosen))


def from_tables(found: list[Table], chosen: Chosen) -> Roster:
    check_chosen(found, chosen, KINDS, SEVERAL)
    if not any("email" in table.kinds for table in found):
        raise Invalid("no_addresses", "No column seems to hold the learners' own addresses. Say which one does.")
    roster, names = Roster(), dict[str, str]()
    for sheet, table in enumerate(found, 1):
        roster.skipped += _lists_alongside(table)
        for number, cells in table.rows:
            try:
                entry = _entry_of(table, cells)
                if entry.name and names.setdefault(entry.email, entry.name).casefold() != entry.name.casefold():
                    raise ValidationError(f"{entry.name} has the same address as {names[entry.email]}.")
                zone = _if_usable(checked_zone, table.cell_of(cells, "zone"), roster.warnings)
                language = _if_usable(checked_language, table.cell_of(cells, "language"), roster.warnings)
                roster.entries.append(replace(entry, row=number, time_zone=zone, language=language))
            except ValidationError as fault:
                roster.skipped.append(f"{f'Sheet {sheet}, row' if found[1:] else 'Row'} {number}: {fault.message}")
    return roster


def names_in(text: str) -> list[str]:
    """The people in pasted text: the addresses on each line, or else the line itself as a name."""
    lines = filter(None, (" ".join(line.split()) for line in text.splitlines()))
    return [name for line in lines for name in ADDRESS.findall(line) or [line]]


def _if_usable(checked: Callable[[str], str], cell: str, warnings: list[str]) -> str:
    try:
        return checked(cell)
    except Invalid as fault:
        warning = f"{fault.detail} It is left out."
        if len(warnings) < MOST_WARNINGS and warning not in warnings:
            warnings.append(warning)
        return ""


def _lists_alongside(table: Table) -> list[str]:
    taken = [f"{name} (column " for name, kind in table.named() if kind == "email"]
    others = [name for name in table.names if name.startswith(tuple(taken))]
    return [f"“{name}” seems to be a second list. Put its rows under the first." for name in others]


def _recipients_in(text: str) -> list[Row] | None:
    """A row for each person, if the text is nothing but addresses, with or without names: `Ada <ada@example.org>`."""
    text, at, rows = MAIL_HEADING.sub("", text).rstrip(" \n\t,;."), 0, list[Row]()
    while at < len(text):
        found = RECIPIENT.match(text, at)
        if found is None or len(rows) > tables.MAX_ROWS:
            return None
        address = (found["inside"] or found["after"] or found["bare"]).strip("\"'")
        rows.append((len(rows) + 1, [address, (found["name"] or found["words"] or "").strip("\"' ")]))
        at = found.end()
    return rows


def _fit(cells: list[str]) -> int:
    return 10 * count_headings(cells) + sum(bool(ADDRESS.fullmatch(cell)) for cell in cells) * min(len(cells), 9)


def _table_of(rows: list[Row], chosen: Chosen) -> Table:
    above = next(
        place for place, (_, cells) in enumerate(rows) if any(map(ADDRESS.fullmatch, cells)) or place == len(rows) - 1
    )
    # A title may mention an address too, so the headings are looked for above the first cell that is only one.
    top = max(
        range(min(above, tables.HEADER_WITHIN)), key=lambda place: (count_headings(rows[place][1]), place), default=None
    )
    if top is None or not count_headings(rows[top][1]):
        table = Table.of([], rows)
        return table.taking(by_contents(table), chosen, SEVERAL)
    header = rows[top][1]
    body = [(number, cells) for number, cells in rows[top + 1 :] if cells != header]
    table = Table.of(header + [""] * (max((len(cells) for _, cells in body), default=0) - len(header)), body)
    return table.taking(by_headings(table), chosen, SEVERAL)


def _entry_of(table: Table, cells: list[str]) -> Entry:
    given = table.cell_of(cells, "email")
    addresses = ADDRESS.findall(given)
    name = _name_in(table, cells) or (given.partition("<")[0].strip(' "') if "<" in given else "")
    if len(addresses) != 1 or len(addresses[0]) > 150 or (" " in given and "<" not in given):
        raise ValidationError(
            f"“{given}” is not one e-mail address." if given else f"{name or 'It'} has no e-mail address."
        )
    try:
        validate_email(addresses[0])
    except ValidationError:
        raise ValidationError(f"“{given}” is not an e-mail address.") from None
    named = (" ".join(each.split()) for cell in table.cells_of(cells, "group") for each in re.split(r"[;|\n]", cell))
    groups = tuple(dict.fromkeys(filter(None, named)))
    if len(name) > 150 or any(len(group) > 100 for group in groups):
        raise ValidationError("a name may have 150 characters, and a group 100.")
    manager = " ".join(table.cell_of(cells, "manager").split())
    return Entry(addresses[0].lower(), name, groups, next(iter(ADDRESS.findall(manager)), manager)[:200])


def _name_in(table: Table, cells: list[str]) -> str:
    """Beside a first or a last name, "Name" is the other half, unless it holds both."""
    whole, first, last = (" ".join(table.cell_of(cells, kind).split()) for kind in ("name", "first", "last"))
    if (
        not (first and last)
        and " " in whole
        and f" {first or last} ".casefold() in f" {whole.replace(',', '')} ".casefold()
    ):
        return whole
    return (f"{first} {last or whole}" if first else f"{whole} {last}").strip()
