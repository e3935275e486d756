"""A learner's name, from the columns that hold it or its parts."""

import re

from coaching.accounts.roster_columns import LAST_NAME_FIRST
from coaching.core.files.columns import Table
from coaching.core.files.tables import column_name


def name_in(table: Table, cells: list[str]) -> str:
    """Beside a first or a last name, "Name" is the other half, unless it holds both."""
    whole, first, last = (" ".join(table.cell_of(cells, kind).split()) for kind in ("name", "first", "last"))
    whole = in_spoken_order(table, whole)
    if (
        not (first and last)
        and " " in whole
        and f" {first or last} ".casefold() in f" {whole.replace(',', '')} ".casefold()
    ):
        return whole
    return (f"{first} {last or whole}" if first else f"{whole} {last}").strip()


def in_spoken_order(table: Table, name: str) -> str:
    """Turns "Vik, Ana" round if the heading of the names says that they are written so."""
    halves = re.fullmatch(r"([^,]+), ?([^,]+)", name)
    if halves and any(kind == "name" and LAST_NAME_FIRST.fullmatch(column_name(each)) for each, kind in table.named()):
        return f"{halves[2]} {halves[1].strip()}"
    return name
