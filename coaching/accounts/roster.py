"""Reading a list of learners, from a spreadsheet or from addresses as a mail program copies them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils import timezone
from django.utils.text import capfirst

from coaching.accounts import roster_settings
from coaching.accounts.roster_columns import ADDRESS, KINDS, SEVERAL, by_contents, by_headings, count_headings
from coaching.accounts.roster_entries import Entry, merged, name_key, place_of
from coaching.accounts.roster_leavers import Leavers
from coaching.core.errors import Invalid
from coaching.core.files import capped, tables
from coaching.core.files.cells import ERROR
from coaching.core.files.columns import Chosen, Reading, Table, check_chosen
from coaching.core.files.tables import Row, Sheet
from coaching.core.files.unseen import listed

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


@dataclass
class Roster:
    entries: list[Entry] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    # Of rows that are taken all the same.
    warnings: list[str] = field(default_factory=list)


def tables_in(data: bytes, chosen: Chosen | None = None) -> list[Table]:
    if not tables.is_workbook(data) and (recipients := _recipients_in(tables.text_of(data))):
        sheets = [Sheet(recipients, file_warnings=tables.encoding_warnings(data))]
    else:
        sheets = tables.read_sheets(data, tables.by_header(_fit))
    found, warnings = list[Table](), list[str]()
    for sheet in sheets:
        if any("@" in "".join(cells) for _, cells in sheet.rows):
            found.append(_table_of(sheet, chosen or {}))
        else:
            warnings += sheet.warnings()
    if not found:
        cause = "No e-mail address was found. The file needs a column of them, named Email."
        raise Invalid("no_addresses", " ".join([cause, *warnings]))
    return [found[0].warning_of(warnings), *found[1:]]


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
    roster = Roster(warnings=[warning for table in found for warning in table.warnings])
    if not any("email" in table.kinds and not table.hidden_column_of("email") for table in found):
        cause = "No column seems to hold the learners' own addresses. Say which one does."
        raise Invalid("no_addresses", " ".join([cause, *roster.warnings]))
    rows = _Rows(roster)
    entries = [entry for sheet, table in enumerate(found, 1) for entry in rows.of(table, sheet if found[1:] else 0)]
    entries, about_settings = roster_settings.checked(entries)
    roster.entries, conflicts = merged(entries)
    returned = [
        f"{entry.email} is left out in {rows.gone[entry.email]}, but is taken from {entry.place}."
        for entry in roster.entries
        if entry.email in rows.gone
    ]
    for warnings in (rows.warnings(), about_settings, conflicts, returned):
        more = [f"There are {len(warnings) - MOST_WARNINGS:,} more like that."] if warnings[MOST_WARNINGS:] else []
        roster.warnings += warnings[:MOST_WARNINGS] + more
    return roster


class _Rows:
    """Reads rows into entries, and adds those that can't be invited to the roster's `skipped`."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.first_named: dict[str, Entry] = {}
        # By address, the place of a row that says that they have left.
        self.gone: dict[str, str] = {}
        # For each doubt, the places of its rows.
        self.doubts: dict[str, list[str]] = {}

    def of(self, table: Table, sheet: int) -> Iterator[Entry]:
        self.roster.skipped += _lists_alongside(table)
        leavers = Leavers(table, timezone.localdate())
        for number, cells in table.rows:
            place = place_of(sheet, number)
            try:
                entry = replace(_entry_of(table, self._without_errors(table, cells, place)), row=number, sheet=sheet)
                self._check_is_staff(entry, leavers, cells)
                self._check_name(entry)
                yield entry
            except ValidationError as fault:
                self.roster.skipped.append(f"{capfirst(place)}: {fault.message}")

    def warnings(self) -> list[str]:
        return [f"{capfirst(listed(places))}: {doubt}" for doubt, places in self.doubts.items()]

    def _without_errors(self, table: Table, cells: list[str], place: str) -> list[str]:
        """A failed look-up would otherwise become someone's name or group."""
        kept = list(cells)
        for column, ((name, kind), cell) in enumerate(zip(table.named(), cells, strict=False)):
            if kind in ("name", "first", "last", "group", "manager") and ERROR.fullmatch(cell):
                kept[column] = ""
                self.doubts.setdefault(f"“{name}” is the spreadsheet error {cell}, and is left out.", []).append(place)
        return kept

    def _check_is_staff(self, entry: Entry, leavers: Leavers, cells: list[str]) -> None:
        standing = leavers.standing_of(cells)
        if standing.gone:
            self.gone[entry.email] = entry.place
            raise ValidationError(f"{entry.name or entry.email} has left or is not active: {listed(standing.gone)}.")
        for said in standing.unclear:
            doubt = f"{said}, which may or may not mean that they have left. They are invited, unless you remove them."
            self.doubts.setdefault(doubt, []).append(entry.place)

    def _check_name(self, entry: Entry) -> None:
        first = self.first_named.setdefault(entry.email, entry) if entry.name else entry
        if name_key(first.name) != name_key(entry.name):
            raise ValidationError(f"{entry.name} has the same address as {first.name}, in {first.place}.")


def names_in(text: str) -> list[str]:
    """The people in pasted text: the addresses on each line, or else the line itself as a name."""
    lines = filter(None, (" ".join(line.split()) for line in text.splitlines()))
    return [name for line in lines for name in ADDRESS.findall(line) or [line]]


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


def _table_of(sheet: Sheet, chosen: Chosen) -> Table:
    rows = sheet.rows
    above = next(
        place for place, (_, cells) in enumerate(rows) if any(map(ADDRESS.fullmatch, cells)) or place == len(rows) - 1
    )
    # A title may mention an address too, so the headings are looked for above the first cell that is only one.
    opening = [sheet.with_hidden(row) for row in rows[: min(above, tables.HEADER_WITHIN)]]
    top = max(range(len(opening)), key=lambda place: (count_headings(opening[place]), place), default=None)
    if top is None or not count_headings(opening[top]):
        table = Table.of([], rows).on(sheet)
        return table.taking(by_contents(table), chosen, SEVERAL)
    header = opening[top]
    body = [(number, cells) for number, cells in rows[top + 1 :] if cells != rows[top][1]]
    header += [""] * (max((len(cells) for _, cells in body), default=0) - len(header))
    table = Table.of(header, body).on(sheet, rows[top][0])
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
    manager = next(iter(ADDRESS.findall(manager)), manager)[:200]
    zone, language = table.cell_of(cells, "zone"), table.cell_of(cells, "language")
    return Entry(addresses[0].lower(), name, groups, manager, zone, language)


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
