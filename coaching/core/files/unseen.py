"""What a sheet holds and doesn't show. It is left out, and these warnings name it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

MOST_NAMED = 12
# Enough of a hidden column to find its heading in.
OPENING_CELLS = 30


@dataclass
class Unseen:
    """Only what holds something is noted. Rows and columns count from 1."""

    rows: set[int] = field(default_factory=set)
    # For each hidden column, its first texts by their rows.
    columns: dict[int, dict[int, str]] = field(default_factory=dict)
    # Like B4: those that their own format or colour hides.
    cells: list[str] = field(default_factory=list)
    # Rows of which nothing is left, and single cells in other rows.
    struck_rows: set[int] = field(default_factory=set)
    struck_cells: list[str] = field(default_factory=list)

    def note_column(self, column: int, row: int, text: str) -> None:
        if len(opening := self.columns.setdefault(column, {})) < OPENING_CELLS:
            opening[row] = text

    def warnings(self, sheet: str, headings: Mapping[int, str] | None = None) -> list[str]:
        """`headings` are those of the hidden columns, where it helps to name them."""
        from openpyxl.utils import get_column_letter

        named = {column: f" (“{heading[:40]}”)" for column, heading in (headings or {}).items() if heading}
        columns = [get_column_letter(column) + named.get(column, "") for column in sorted(self.columns)]
        kinds = [
            ("row", len(self.rows), runs_of(self.rows), "hidden or filtered out"),
            ("column", len(columns), columns, "hidden"),
            ("cell", len(self.cells), self.cells, "hidden by formatting"),
            ("row", len(self.struck_rows), runs_of(self.struck_rows), "struck out"),
            ("cell", len(self.struck_cells), self.struck_cells, "struck out"),
        ]
        return [
            f"On the sheet “{sheet}”, {kind} {names[0]} is {how}, and was left out."
            if count == 1
            else f"On the sheet “{sheet}”, {kind}s {listed(names)} are {how}, and were left out."
            for kind, count, names, how in kinds
            if count
        ]


def hidden_sheet(title: str) -> str:
    return f"The sheet “{title}” is hidden, and was left out."


def runs_of(numbers: Iterable[int]) -> list[str]:
    """Joins numbers that follow each other, as in 2 and 5-9."""
    runs = ([each for _, each in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0]))
    return [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]


def listed(names: Sequence[str]) -> str:
    """As in "A, B and C". A long list is cut short."""
    *others, last = [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED:,} more"] if names[MOST_NAMED:] else names
    return f"{', '.join(others)} and {last}" if others else last
