"""Someone who is staff on one row and has left on another: they have moved, come back, or gone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from coaching.accounts.roster_entries import Entry
from coaching.accounts.roster_leavers import Dates, Leavers, Standing, is_after
from coaching.core.files.unseen import listed


@dataclass
class Record:
    """One row about a person."""

    entry: Entry
    cells: list[str]
    leavers: Leavers

    @cached_property
    def standing(self) -> Standing:
        return self.leavers.standing_of(self.cells)

    @cached_property
    def dates(self) -> Dates:
        return self.leavers.dates_of(self.cells)


@dataclass(frozen=True)
class Outcome:
    # The rows that they are invited from.
    taken: list[Record]
    # Rows that are named as skipped, each with its reason.
    skipped: list[tuple[Record, str]]
    warning: str = ""


def outcome_of(records: Sequence[Record]) -> Outcome:
    """Takes all of one person's rows. Where no dates say which is the latest, the lowest is taken to be."""
    current = [each for each in records if not each.standing.gone]
    ended = [each for each in records if each.standing.gone]
    if not current or not ended:
        return Outcome(current, [(each, _has_left(each)) for each in ended])
    if any(all(_is_later(each, other) for other in ended) for each in current):
        return Outcome(current, [])
    places = listed([each.entry.place for each in current])
    if last := next((other for other in ended if all(_is_later(each, other) is False for each in current)), None):
        return Outcome([], [(last, f"{_has_left(last)} By the dates, that is later than {places}.")])
    last = ended[-1]
    if last is records[-1]:
        doubt = f"They are staff in {places}, and no dates show which is later. To invite them, delete this row."
        return Outcome([], [(last, f"{_has_left(last)} {doubt}")])
    warning = (
        f"{last.entry.email} is invited from {places}, though in {last.entry.place} {listed(last.standing.gone)}. "
        f"No dates show which is later. If they have left, delete {places}."
    )
    return Outcome(current, [], warning)


def _has_left(record: Record) -> str:
    return f"{record.entry.name or record.entry.email} has left or is not active: {listed(record.standing.gone)}."


def _is_later(current: Record, ended: Record) -> bool | None:
    """Whether the row that has them as staff is the later one. None if the dates don't say."""
    started, (other_started, left) = current.dates.started, ended.dates
    if not started:
        return None
    if is_after(started, other_started) or (left and min(started) >= max(left)):
        return True
    if not other_started:
        return False if is_after(left, started) else None
    # One that began later and ran for a while may have been a second job.
    return False if is_after(other_started, started) and not is_after(left, other_started) else None
