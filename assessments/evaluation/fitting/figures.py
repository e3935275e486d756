"""The one way to report on a fit: tables of figures for what was held out of it."""

from collections.abc import Iterable, Mapping

from rich.console import Console
from rich.table import Table

from assessments.evaluation.metrics import percent, share


class Figures:
    """Rows that have the same columns make one table."""

    def __init__(self) -> None:
        self.tables: dict[tuple[str, ...], Table] = {}

    def add(self, name: str, cells: Mapping[str, str]) -> None:
        self.tables.setdefault(tuple(cells), Table("held out", *cells)).add_row(name, *cells.values())

    def add_shares(self, name: str, flags: Mapping[str, Iterable[object]]) -> None:
        """For each column, how many of its flags are true."""
        listed = {column: [bool(flag) for flag in each] for column, each in flags.items()}
        self.add(name, {column: f"{percent(share(each))} of {len(each)}" for column, each in listed.items()})

    def print(self) -> None:
        Console(width=170, markup=False).print(*self.tables.values())
