"""CSV and its kin, told from prose by their content."""

import csv
import io
import re
from collections import Counter

DELIMITERS = "\t;,|"
ROWS_TO_JUDGE = 200
LONGEST_NAME = 60
MOST_TITLE_ROWS = 5


def table_in(text: str) -> list[list[str]] | None:
    declared = re.match(r'"?sep=(.)"?\n', text)
    if declared:
        return rows_of(text[declared.end() :], declared[1])
    tables = [
        (width, rows)
        for delimiter in DELIMITERS
        if (rows := rows_of(text, delimiter)) and (width := width_of(rows, text, delimiter))
    ]
    return max(tables, key=lambda table: table[0])[1] if tables else None


def rows_of(text: str, delimiter: str) -> list[list[str]]:
    csv.field_size_limit(max(len(text), 131_072))
    try:
        # Strict, since a stray quote would otherwise swallow the lines after it.
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=True))
    except csv.Error:
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, quoting=csv.QUOTE_NONE))
    return [row for row in rows if any(map(str.strip, row))]


def width_of(rows: list[list[str]], text: str, delimiter: str) -> int:
    """The number of columns, or 0 if this is no table: short names at the top, and rows that mostly match them."""
    sample = rows[:ROWS_TO_JUDGE]
    widths = Counter(len(row) for row in sample if len(row) > 1)
    if not widths:
        return 0
    width = widths.most_common(1)[0][0]
    start = next((place for place, row in enumerate(sample) if len(row) >= width and sum(map(bool, row)) > 1), 0)
    names, body = sample[start], sample[start + 1 :]
    fitting = sum(1 < len(row) <= len(names) + 1 for row in body)
    is_named = sum(bool(name.strip()) for name in names) > 1 and all(len(name) <= LONGEST_NAME for name in names)
    # Prose has a space after its commas, and ends its lines with full stops.
    spaced = text.count(delimiter + " ", 0, 5000) > 0.9 * text.count(delimiter, 0, 5000)
    is_prose = spaced and (
        names[-1].rstrip().endswith((".", "?", "!")) or max(len(name.split()) for name in names) > 4 or len(widths) > 1
    )
    return (
        len(names)
        if start <= MOST_TITLE_ROWS and body and is_named and not is_prose and fitting >= 0.7 * len(body)
        else 0
    )
