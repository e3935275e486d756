"""Telling a CSV file from prose, by its content."""

from collections import Counter
from collections.abc import Iterator

from coaching.core.files.tables import DECLARED_SEPARATOR, Row, csv_rows

ROWS_TO_JUDGE = 200
LONGEST_NAME = 60
MOST_TITLE_ROWS = 5


def table_in(text: str) -> list[list[str]] | None:
    rows = csv_rows(text, _width_of)
    is_table = DECLARED_SEPARATOR.match(text) or (_width_of(rows) and not _is_prose(rows, text))
    return list(_with_blank_rows(rows)) if is_table else None


def _with_blank_rows(rows: list[Row]) -> Iterator[list[str]]:
    """They may part one table from the next. More than two say no more than two."""
    last = 0
    for number, cells in rows:
        yield from ([] for _ in range(min(number - last - 1, 2)))
        yield cells
        last = number


def _from_header(rows: list[Row]) -> list[list[str]]:
    """The first rows, less any title above the column names. Empty if there are no columns."""
    sample = [cells for _, cells in rows[:ROWS_TO_JUDGE]]
    for width, _ in Counter(len(row) for row in sample if len(row) > 1).most_common(1):
        start = next((place for place, row in enumerate(sample) if len(row) >= width and sum(map(bool, row)) > 1), 0)
        return sample[start:] if start <= MOST_TITLE_ROWS else []
    return []


def _width_of(rows: list[Row]) -> int:
    """The number of columns, or 0 if this is no table: short names at the top, and rows that mostly match them."""
    names, *body = _from_header(rows) or [[]]
    fitting = sum(1 < len(row) <= len(names) + 1 for row in body)
    is_named = sum(bool(name.strip()) for name in names) > 1 and all(len(name) <= LONGEST_NAME for name in names)
    return len(names) if body and is_named and fitting >= 0.7 * len(body) else 0


def _is_prose(rows: list[Row], text: str) -> bool:
    """Whether the rows are really prose, which has a space after its commas and ends its lines with full stops."""
    names, opening = _from_header(rows)[0], text[:5000]
    separator = max(",;\t|", key=opening.count)
    widths = {len(cells) for _, cells in rows[:ROWS_TO_JUDGE] if len(cells) > 1}
    return opening.count(f"{separator} ") > 0.9 * opening.count(separator) and (
        names[-1].rstrip().endswith((".", "?", "!")) or max(len(name.split()) for name in names) > 4 or len(widths) > 1
    )
