"""Whether a table's first row names its columns, or is a row like the rest, as in a table of labels and values.

A wrong name is worse than none, since it puts words beside a figure that the page does not.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

ROWS_TO_JUDGE = 200
LONGEST_NAME = 80
MOST_WORDS_IN_A_FIGURE = 5
# The share of a column's cells that must be figures of one kind, which leaves room for the odd "n/a".
MOSTLY = 0.8
YEAR = re.compile(r"(?:19|20)\d\d(?:[/–-]\d\d(?:\d\d)?)?")
NO_FILL = ("", "auto", "none", "transparent", "white", "ffffff", "#ffffff", "#fff")
# An amount, a date, an address or a tick.
VALUE = re.compile(r"(?:\W{0,3}|[A-Z]{3} )\d\S*(?: \S+){0,2}|\S+@\S+|https?://\S+|[☐☒☑✓✔✗✘].*")

# A column's top cell, and the filled cells beneath it.
Column = tuple[str, list[str]]


class FirstRow(Enum):
    """What a file's own marks say of a table's first row."""

    UNMARKED = auto()
    # It is set apart, as by header cells or bold type.
    HEADING = auto()
    # It is set apart in every new table, so the author may only have left it so.
    HEADING_BY_DEFAULT = auto()
    # The first column is set apart, and the rest of the first row is not.
    LABEL_AND_VALUE = auto()


@dataclass(frozen=True)
class CellLook:
    is_header: bool = False
    is_bold: bool = False
    fill: str = ""


def marked_by(emphasis: Sequence[Sequence[bool | None]]) -> FirstRow:
    """Reads which cells stand out, as by bold type. An empty cell is None."""
    rows = [filled for row in emphasis if len(filled := [cell for cell in row if cell is not None]) > 1]
    if not rows:
        return FirstRow.UNMARKED
    if all(rows[0]):
        return FirstRow.UNMARKED if all(map(all, rows)) else FirstRow.HEADING
    is_first_column_apart = all(row[0] for row in rows) and not rows[0][1]
    return FirstRow.LABEL_AND_VALUE if is_first_column_apart else FirstRow.UNMARKED


def mark_by_style(*, sets_off_row: bool, sets_off_column: bool) -> FirstRow:
    if sets_off_row:
        return FirstRow.HEADING_BY_DEFAULT
    return FirstRow.LABEL_AND_VALUE if sets_off_column else FirstRow.UNMARKED


def mark_of(looks: Sequence[Sequence[CellLook]], by_style: FirstRow = FirstRow.UNMARKED) -> FirstRow:
    """Reads how a table's filled cells look. A table's style may set off its first row or column besides."""
    rows = [row for row in looks[:ROWS_TO_JUDGE] if len(row) > 1]
    if not rows:
        return FirstRow.UNMARKED
    first_fill = rows[0][0].fill
    is_striped = len(rows) > 2 and all(cell.fill == first_fill for cell in rows[2])
    has_fill = first_fill.lower() not in NO_FILL and not is_striped
    found = [
        marked_by([[cell.is_header for cell in row] for row in rows]),
        marked_by([[cell.is_bold for cell in row] for row in rows]),
        marked_by([[has_fill and cell.fill == first_fill for cell in row] for row in rows]),
    ]
    if FirstRow.HEADING in found:
        return FirstRow.HEADING
    if FirstRow.LABEL_AND_VALUE in found and not (by_style is FirstRow.HEADING_BY_DEFAULT and len(rows[0]) > 2):
        return FirstRow.LABEL_AND_VALUE
    return by_style


def names_its_columns(rows: Sequence[Sequence[str]], mark: FirstRow = FirstRow.UNMARKED) -> bool:
    """Whether the first of these rows names the columns. Cells line up by their place, and an empty one is ""."""
    first, body = rows[0] if rows else (), rows[1:ROWS_TO_JUDGE]
    columns = [
        (name, [row[place] for row in body if place < len(row) and row[place]])
        for place, name in enumerate(first)
        if name
    ]
    if len(columns) < 2 or mark is FirstRow.LABEL_AND_VALUE:
        return False
    names = [name for name, _ in columns]
    has_empty_corner = not first[0] and any(row and row[0] for row in body)
    if has_empty_corner:
        return mark is not FirstRow.UNMARKED or not any(is_data(*column) for column in columns)
    if mark is FirstRow.HEADING:
        # Markdown allows no table without a heading, so a first label and its value may stand there.
        return len(columns) > 2 or not is_data(*columns[1])
    if is_label(names[0]) and not is_label(names[1]):
        return False
    if any(is_data(*column) for column in columns):
        return mark is FirstRow.HEADING_BY_DEFAULT and is_a_scale(columns[1:])
    if any(name in cells for name, cells in columns) and list(first) not in map(list, body):
        # A word that comes again beneath, such as "Yes", is no name. A whole row that does is a repeated heading.
        return mark is FirstRow.HEADING_BY_DEFAULT or any(_heads_figures(*column) for column in columns)
    if len(columns) == 2:
        return _heads_a_list_of_pairs(columns, mark)
    return not _is_pairs_side_by_side(columns)


def is_label(cell: str) -> bool:
    return cell.endswith((":", "："))


def is_data(name: str, cells: list[str]) -> bool:
    """Whether a column's top cell is a value or a sentence, and so no name."""
    if YEAR.fullmatch(name):
        return not are_alike(cells) or any(YEAR.fullmatch(cell) for cell in cells[:1])
    is_sentence = name.endswith(".") and len(name.split()) > 3
    return bool(VALUE.fullmatch(name)) or is_sentence


def is_a_scale(columns: Sequence[Column]) -> bool:
    """Whether the top cells are figures of one kind over cells of another, as weights are over prices."""
    names = [name for name, _ in columns]
    kinds_below = {kind_of(cell) for _, cells in columns for cell in cells}
    return len(names) > 1 and are_alike(names) and kind_of(names[0]) not in kinds_below


def _heads_a_list_of_pairs(columns: Sequence[Column], mark: FirstRow) -> bool:
    """Two columns are labels and values, unless a name stands over cells that are all of one kind."""
    if mark is FirstRow.HEADING_BY_DEFAULT:
        return not _is_mixed(columns[1][1])
    return any(_heads_figures(*column) for column in columns)


def _heads_figures(name: str, cells: list[str]) -> bool:
    return len(cells) > 1 and are_alike(cells) and (not kind_of(name) or bool(YEAR.fullmatch(name)))


def _is_pairs_side_by_side(columns: Sequence[Column]) -> bool:
    """Whether the columns are labels, values, labels and values, as at the top of a form."""
    labels = [cell for _, cells in columns[::2] for cell in cells]
    return (
        len(columns) % 2 == 0
        and len(set(labels)) == len(labels)
        and not any(map(kind_of, labels))
        and any(_is_mixed(cells) for _, cells in columns[1::2])
        and not any(len(cells) > 1 and are_alike(cells) for _, cells in columns[1::2])
    )


@lru_cache(maxsize=10_000)
def kind_of(cell: str) -> str:
    """What is left of a figure without its digits, as "# day" is of "14 days". Words have no kind."""
    if not re.search(r"\d", cell) or len(cell.split()) > MOST_WORDS_IN_A_FIGURE:
        return ""
    shape = re.sub(r"[-−+]?\d+(?:[.,' ]\d+)*", "#", cell.lower())
    return re.sub(r"(?<=#)\.? \w+ (?=#)|s\b", "", shape)


def are_alike(cells: Sequence[str]) -> bool:
    kinds = Counter(filter(None, map(kind_of, cells)))
    return bool(kinds) and max(kinds.values()) >= MOSTLY * len(cells)


def _is_mixed(cells: Sequence[str]) -> bool:
    return any(map(kind_of, cells)) and not are_alike(cells)
