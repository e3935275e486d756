"""Which column of a spreadsheet is taken for what. A reader guesses, and the user may choose otherwise."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

from coaching.core.errors import Invalid
from coaching.core.files.tables import Row, Sheet

LEFT_OUT = "nothing"
# What the user has chosen: for a column's name, its kind.
Chosen = Mapping[str, str]
Result = TypeVar("Result")


@dataclass(frozen=True)
class Table:
    # One for each column, and all different.
    names: list[str]
    kinds: list[str]
    rows: list[Row]
    # The places of the hidden columns that hold anything. They have their names here, and no cells.
    hidden: frozenset[int] = frozenset()
    # The texts of cells that a workbook stores as times.
    times: frozenset[str] = frozenset()
    # What was left out or only guessed.
    warnings: list[str] = field(default_factory=list)
    # Its place among the sheets that can be seen, from 1.
    sheet: int = 1
    # What the user must choose before it can be read.
    undecided: str = ""

    @classmethod
    def of(cls, header: Sequence[str], rows: list[Row]) -> Self:
        """A table in which no column is taken yet. Without a header it is as wide as its rows."""
        given = [" ".join(name.split()) for name in header] or [""] * max((len(cells) for _, cells in rows), default=0)
        names = [
            name
            if name and name not in given[:place]
            else f"{name} (column {place + 1})"
            if name
            else f"Column {place + 1}"
            for place, name in enumerate(given)
        ]
        return cls(names, [LEFT_OUT] * len(names), rows)

    def on(self, sheet: Sheet, header_row: int = 0) -> Self:
        """Adds what the sheet knows besides its rows."""
        hidden = frozenset(column - 1 for column, texts in sheet.unseen.columns.items() if max(texts) > header_row)
        warnings = sheet.warnings(header_row)
        return replace(self, hidden=hidden, times=frozenset(sheet.times), warnings=warnings, sheet=sheet.number)

    def warning_of(self, warnings: Sequence[str]) -> Self:
        return replace(self, warnings=[*self.warnings, *warnings])

    def hidden_column_of(self, kind: str) -> str:
        """The name of the column of this kind, if that column is hidden."""
        found = (name for place, (name, each) in enumerate(self.named()) if each == kind and place in self.hidden)
        return next(found, "")

    def taking(self, guessed: Mapping[int, str], chosen: Chosen, several: Sequence[str]) -> Self:
        """Gives the columns their kinds. A chosen column replaces a guessed one, unless there may be `several`."""
        by_name = {name.casefold(): kind for name, kind in chosen.items()}
        settled = {by_name.get(name.casefold()) for name in self.names} - set(several)
        kept = {place: kind for place, kind in guessed.items() if kind not in settled}
        kinds = [by_name.get(name.casefold()) or kept.get(place, LEFT_OUT) for place, name in enumerate(self.names)]
        return replace(self, kinds=kinds)

    def column(self, place: int) -> list[str]:
        """The cells of a column that hold anything."""
        return [cells[place] for _, cells in self.rows if cells[place : place + 1] not in ([], [""])]

    def cells_of(self, cells: Sequence[str], kind: str) -> list[str]:
        return [cells[place] if place < len(cells) else "" for place, each in enumerate(self.kinds) if each == kind]

    def cell_of(self, cells: Sequence[str], kind: str) -> str:
        return next(filter(None, self.cells_of(cells, kind)), "")

    def described(self) -> str:
        taken = (f"“{name}” as {kind}" for place, (name, kind) in enumerate(self.named()) if self.column(place))
        return f"Columns taken: {', '.join(taken) or 'none'}."

    def named(self) -> list[tuple[str, str]]:
        return list(zip(self.names, self.kinds, strict=True))


@dataclass(frozen=True)
class Reading(Generic[Result]):
    """A file's tables, and what was made of them. They are there to choose from even if nothing could be."""

    tables: list[Table]
    outcome: Result | Invalid

    @classmethod
    def of(cls, tables: list[Table], read: Callable[[], Result]) -> Self:
        try:
            return cls(tables, read())
        except Invalid as refusal:
            return cls(tables, refusal)

    def result(self) -> Result:
        if isinstance(self.outcome, Invalid):
            raise self.outcome
        return self.outcome


def check_chosen(tables: Sequence[Table], chosen: Chosen, kinds: Mapping[str, str], several: Sequence[str]) -> None:
    names = list(dict.fromkeys(name for table in tables for name in table.names))
    for name, kind in chosen.items():
        if name.casefold() not in map(str.casefold, names):
            raise Invalid("unknown_column", f"There is no column “{name}”. The columns are: {', '.join(names)}.")
        if kind not in (*kinds, LEFT_OUT):
            raise Invalid("unknown_column", f"A column can't be taken as “{kind}”. Choose from {', '.join(kinds)}.")
    for table in tables:
        if table.undecided:
            raise Invalid("column_undecided", table.undecided)
        if twice := [kind for kind in kinds if kind not in several and table.kinds.count(kind) > 1]:
            raise Invalid("column_twice", f"Two columns are taken as “{kinds[twice[0]]}”. Leave one out.")


def add_flag(parser: ArgumentParser, kinds: Mapping[str, str]) -> None:
    explained = f"take a spreadsheet's column as {', '.join(kinds)} or {LEFT_OUT}"
    parser.add_argument("--column", action="append", type=_choice, default=[], metavar="NAME=KIND", help=explained)


def _choice(text: str) -> tuple[str, str]:
    name, _, kind = text.rpartition("=")
    if not name:
        raise ArgumentTypeError("it should be a column's name and its kind, like Team=group")
    return name.strip(), kind.strip().lower()
