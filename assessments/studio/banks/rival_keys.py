"""Columns whose headings have an equal claim to hold the key, such as "Answer (2023)" and "Answer (current)"."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from coaching.core.files.columns import Table
from coaching.core.files.unseen import listed


def disagreement(table: Table, places: Sequence[int]) -> str:
    """What to tell the user, if these columns give different keys in any row."""
    for number, cells in table.rows:
        keys = [cells[place] for place in places if "".join(cells[place : place + 1])]
        if keys and not set.intersection(*(_meanings_of(key, table.cells_of(cells, "option")) for key in keys)):
            names = [table.names[place] for place in places]
            return (
                f"The columns {quoted(names)} could each hold the right answers, and they differ: row {number} has "
                f"{quoted(keys)}. Choose one as “The right answer” in the preview, or give the command "
                '--column "NAME=answer".'
            )
    return ""


def _meanings_of(key: str, options: list[str]) -> set[str]:
    """One column may give an option's letter, and another its words."""
    named = [option for letter, option in zip(ascii_lowercase, options, strict=False) if letter == key.lower()]
    return {re.sub(r"\s+", " ", each.casefold()) for each in (key, *named)}


def quoted(names: Sequence[str]) -> str:
    return listed([f"“{name[:40]}”" for name in names])
