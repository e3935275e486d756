"""Whether a roster's row is of someone who has left, or whose account is closed.

Every organisation has statuses of its own. So one that is not known here skips nobody, and is named in a warning.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from dateutil import parser

from coaching.core.files.columns import Table

# These are matched without accents or case.
LEFT = re.compile(
    r"\b(?:terminat(?:ed|ion)|termed|left|leaver|former|ex.?employee|resigned|retired|deceased|dismissed|separated|"
    r"exited|offboarded|withdrawn|ausgeschieden|ausgetreten|ehemalig\w*|sortie?|partie?|licenciee?|demission\w*|"
    r"despedid[oa]|cesad[oa]|desligad[oa]|demitid[oa]|zwolnion[ya]|مستقيل|منتهي\w*)\b"
)
CLOSED = re.compile(
    r"\b(?:(?:in|not |nicht |non |no |nao |nie ?)(?:activ[eoa]|aktiv|actif|ativ[oa]|aktywn[yae])|disabled|deactivated|"
    r"suspended|deprovisioned|archived|deleted|blocked|deaktiviert|gesperrt|desactiv(?:ee?|ad[oa])|desativad[oa]|"
    r"suspend(?:ue?|id[oa])|suspens[oa]|zablokowan[yae]|غير نشط|معطل|موقوف)\b"
)
ON_LEAVE = re.compile(
    r"\b(?:leave|loa|[mp]aternity|parental|sabbatical|furlough\w*|elternzeit|mutterschutz|beurlaubt|conge|excedencia|"
    r"licenca|ferias|urlop\w*|اجازة)\b"
)
WORKING = re.compile(
    r"(?:activ[eoa]|aktiv|actif|ativ[oa]|aktywn[yae]|نشط|enabled|current|employed|employee|permanent|temporary|"
    r"contractor|probation\w*|(?:full|part).?time|staged|provisioned|recovery|password.expired|locked.out)"
    r"(?: (?:employee|staff))?"
)
YES = re.compile(r"y|yes|true|1|x|✓|ja|wahr|oui|vrai|si|verdadero|sim|verdadeiro|tak|prawda|نعم")
NO = re.compile(r"n|no|false|0|nein|falsch|non|faux|falso|nao|nie|fałsz|لا")
NOTHING = re.compile(r"[\W0]*|n/?a|null|none")
# Payroll systems write statuses as letters. A lone T could also be short for true.
LETTERS = {"a": "active", "l": "leave", "t": "terminated", "i": "inactive"}
# Systems that must store some date write one of these years for none.
NO_DATE_UNTIL = 1970
SPREADSHEET_EPOCH = date(1899, 12, 30)


class Sign(Enum):
    NONE = auto()
    UNCLEAR = auto()
    LEFT = auto()
    CLOSED = auto()
    LEAVES_LATER = auto()


@dataclass(frozen=True)
class Standing:
    """Each of these quotes cells, as in: “Status” is “Terminated”."""

    gone: list[str]
    unclear: list[str]


class Dates(NamedTuple):
    """Each has the days that a row's latest such date could mean, and is empty if it has none."""

    started: set[date]
    left: set[date]


def is_after(days: set[date], others: set[date]) -> bool:
    """Whether it is so however the two dates are read."""
    return bool(days and others) and min(days) > max(others)


class Leavers:
    def __init__(self, table: Table, today: date) -> None:
        self.table, self.today = table, today
        self.places = [place for place, kind in enumerate(table.kinds) if kind in ("status", "left")]
        self.in_letters = {place for place in self.places if "a" in map(_plain, table.column(place))}
        dated = {place: table.column(place) for place, kind in enumerate(table.kinds) if kind in ("started", "left")}
        usual = _orders_of([cell for cells in dated.values() for cell in cells]) or [True, False]
        self.orders = {place: _orders_of(cells) or usual for place, cells in dated.items()}

    def standing_of(self, cells: Sequence[str]) -> Standing:
        signs = {
            f"“{self.table.names[place]}” is “{cells[place][:60]}”": self._sign(place, cells)
            for place in self.places
            if place < len(cells) and cells[place]
        }
        # A notice is entered as a termination before the last day has come.
        gone = (Sign.CLOSED,) if Sign.LEAVES_LATER in signs.values() else (Sign.CLOSED, Sign.LEFT)
        return Standing(
            [said for said, sign in signs.items() if sign in gone],
            [said for said, sign in signs.items() if sign is Sign.UNCLEAR],
        )

    def dates_of(self, cells: Sequence[str]) -> Dates:
        return Dates(self._latest(cells, "started"), self._latest(cells, "left"))

    def _latest(self, cells: Sequence[str], kind: str) -> set[date]:
        given = [
            _days_in(_plain(cell), self.orders[place])
            for place, (each, cell) in enumerate(zip(self.table.kinds, cells, strict=False))
            if each == kind and re.search(r"\d{2}", cell)
        ]
        return max((days for days in given if days and max(days).year > NO_DATE_UNTIL), key=min, default=set())

    def _sign(self, place: int, cells: Sequence[str]) -> Sign:
        cell, is_status = _plain(cells[place]), self.table.kinds[place] == "status"
        if YES.fullmatch(cell) or NO.fullmatch(cell):
            return Sign.NONE if bool(YES.fullmatch(cell)) == is_status else Sign.CLOSED
        if NOTHING.fullmatch(cell):
            return Sign.NONE
        if not is_status and re.search(r"\d", cell):
            return self._sign_of_date(_days_in(cell, self.orders[place]), cells)
        return _sign_of_words(LETTERS.get(cell, cell) if place in self.in_letters else cell)

    def _sign_of_date(self, days: set[date], cells: Sequence[str]) -> Sign:
        """Only what every reading of the date agrees on counts. Someone is still staff on their last day."""
        if days and all(day.year <= NO_DATE_UNTIL for day in days):
            return Sign.NONE
        signs = {Sign.LEFT if day < self.today else Sign.LEAVES_LATER for day in days}
        if Sign.LEFT in signs and (started := self._latest(cells, "started")) and max(started) > min(days):
            # Someone who is hired again keeps their old leaving date. With no status, the start may be a course's.
            return Sign.NONE if is_after(started, days) and self.table.cell_of(cells, "status") else Sign.UNCLEAR
        return signs.pop() if len(signs) == 1 else Sign.UNCLEAR


def holds_leavers(cells: Sequence[str]) -> bool:
    """Whether a column is of statuses, whatever its name: it has people who have left, and others who are working."""
    values = {_plain(cell) for cell in set(cells) if len(cell) < 20}
    return any(map(LEFT.fullmatch, values)) and any(map(WORKING.fullmatch, values))


def _plain(cell: str) -> str:
    letters = (each for each in unicodedata.normalize("NFKD", cell) if not unicodedata.combining(each))
    return " ".join("".join(letters).casefold().split())


def _sign_of_words(cell: str) -> Sign:
    if LEFT.search(cell):
        # As in "Active, pending termination" and "Not terminated".
        is_qualified = ON_LEAVE.search(cell) or re.search(r"\b(?:not|pending|future)\b", cell) or WORKING.match(cell)
        return Sign.UNCLEAR if is_qualified else Sign.LEFT
    if ON_LEAVE.search(cell) or WORKING.fullmatch(cell):
        return Sign.NONE
    return Sign.CLOSED if CLOSED.search(cell) else Sign.UNCLEAR


def _orders_of(cells: Sequence[str]) -> list[bool]:
    """Whether the day comes first: as a date like 31/12/2030 shows. It is empty if none does."""
    pairs = [(int(found[1]), int(found[2])) for cell in cells if (found := re.match(r"(\d\d?)\W(\d\d?)\W\d", cell))]
    return list({first > 12 for first, second in pairs if (first > 12) != (second > 12)})


def _days_in(cell: str, orders: Sequence[bool]) -> set[date]:
    """The days that the cell could mean. For a part that it lacks, the earliest and the latest are taken."""
    if re.fullmatch(r"\d{5}(?:\.\d+)?", cell):
        return {SPREADSHEET_EPOCH + timedelta(days=int(cell[:5]))}
    if re.match(r"\d\d?\.\d\d?\.\d", cell):
        orders = [True]
    try:
        return {
            parser.parse(cell[:60].upper(), default=default, dayfirst=is_day_first, ignoretz=True).date()
            for is_day_first in ([False] if re.match(r"\d{4}", cell) else orders)
            for default in (datetime(NO_DATE_UNTIL + 1, 1, 1), datetime(9000, 12, 31))
        }
    except (ValueError, OverflowError):
        # The month may be in another language, and the year alone mostly decides.
        years = [int(year) for year in re.findall(r"\b(?:19|20)\d\d\b", cell)]
        return {day for year in years for day in (date(year, 1, 1), date(year, 12, 31))}
