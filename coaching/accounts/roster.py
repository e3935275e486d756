"""Reading a list of learners, from a spreadsheet or from addresses as a mail program copies them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from operator import itemgetter

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils import timezone
from django.utils.text import capfirst

from coaching.accounts import roster_settings
from coaching.accounts.roster_columns import (
    ADDRESS,
    KINDS,
    SEVERAL,
    about_managers,
    by_contents,
    by_headings,
    count_headings,
)
from coaching.accounts.roster_entries import Entry, merged, name_key, place_of
from coaching.accounts.roster_histories import Record, outcome_of
from coaching.accounts.roster_leavers import Leavers
from coaching.accounts.roster_names import in_spoken_order, name_in
from coaching.core.errors import Invalid
from coaching.core.files import capped, tables
from coaching.core.files.cells import ERROR
from coaching.core.files.columns import Chosen, Reading, Table, check_chosen
from coaching.core.files.tables import Row, Sheet
from coaching.core.files.unseen import listed

MOST_WARNINGS = 20
MAY_HAVE_LEFT = "which may or may not mean that they have left. They are invited, unless you remove them."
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
        sheets = tables.read_sheets(data, _fit_of_rows)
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
    rows = _Rows()
    for table in found:
        rows.read(table, table.sheet if found[1:] else 0)
    entries, about_settings = roster_settings.checked(rows.staff())
    roster.entries, conflicts = merged(entries)
    roster.skipped = [line for _, line in sorted(rows.skipped, key=itemgetter(0))]
    people = [(entry.email, entry.name) for entry in roster.entries]
    roster.warnings += [warning for table in found for warning in about_managers(table, chosen, people)]
    for warnings in (_about_damaged_names(roster.entries), rows.warnings(), about_settings, conflicts, rows.returned):
        more = [f"There are {len(warnings) - MOST_WARNINGS:,} more like that."] if warnings[MOST_WARNINGS:] else []
        roster.warnings += warnings[:MOST_WARNINGS] + more
    return roster


def _about_damaged_names(entries: list[Entry]) -> list[str]:
    advice = "has lost a letter, so it can't be printed on a certificate. Correct it before inviting, or on their page."
    return [f"{capfirst(each.place)}: the name “{each.name}” {advice}" for each in entries if "\ufffd" in each.name]


class _Rows:
    """Reads rows into entries, and notes those that can't be invited."""

    def __init__(self) -> None:
        self.by_address: dict[str, list[Record]] = {}
        # Each line with its sheet and row.
        self.skipped: list[tuple[tuple[int, int], str]] = []
        # Warnings about people who are invited, though one of their rows says that they have left.
        self.returned: list[str] = []
        # For each doubt, the places of its rows.
        self.doubts: dict[str, list[str]] = {}

    def read(self, table: Table, sheet: int) -> None:
        self.skipped += [((sheet, 0), line) for line in _lists_alongside(table)]
        leavers = Leavers(table, timezone.localdate())
        for number, cells in table.rows:
            try:
                entry = _entry_of(table, self._without_errors(table, cells, place_of(sheet, number)))
            except ValidationError as fault:
                self._skip(sheet, number, str(fault.message))
            else:
                record = Record(replace(entry, row=number, sheet=sheet), cells, leavers)
                self.by_address.setdefault(entry.email, []).append(record)

    def staff(self) -> list[Entry]:
        """Call it once, when every table is read."""
        taken: list[Record] = []
        for outcome in map(outcome_of, self.by_address.values()):
            for record, reason in outcome.skipped:
                self._skip(record.entry.sheet, record.entry.row, reason)
            self.returned += [outcome.warning] if outcome.warning else []
            taken += self._with_one_name(outcome.taken)
        taken.sort(key=lambda record: (record.entry.sheet, record.entry.row))
        for record in taken:
            for said in record.standing.unclear:
                self.doubts.setdefault(f"{said}, {MAY_HAVE_LEFT}", []).append(record.entry.place)
        return [record.entry for record in taken]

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

    def _with_one_name(self, records: list[Record]) -> Iterator[Record]:
        first = next((each.entry for each in records if each.entry.name), None)
        for record in records:
            entry = record.entry
            if first and entry.name and name_key(first.name) != name_key(entry.name):
                reason = f"{entry.name} has the same address as {first.name}, in {first.place}."
                self._skip(entry.sheet, entry.row, reason)
            else:
                yield record

    def _skip(self, sheet: int, row: int, reason: str) -> None:
        self.skipped.append(((sheet, row), f"{capfirst(place_of(sheet, row))}: {reason}"))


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


def _fit_of_rows(rows: list[Row]) -> int:
    """Split at its comma, "Last name, First name" looks like two headings. But then no address stands alone."""
    has_an_address = any(ADDRESS.fullmatch(cell.strip()) for _, cells in rows[: tables.HEADER_WITHIN] for cell in cells)
    return tables.by_header(_fit)(rows) + (15 if has_an_address else 0)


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
    name = name_in(table, cells) or (given.partition("<")[0].strip(' "') if "<" in given else "")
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
    manager = next(iter(ADDRESS.findall(manager)), in_spoken_order(table, manager))[:200]
    zone, language = table.cell_of(cells, "zone"), table.cell_of(cells, "language")
    return Entry(addresses[0].lower(), name, groups, manager, zone, language)
