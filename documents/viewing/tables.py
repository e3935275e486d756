"""Rows of text as a table."""

from collections.abc import Sequence
from html import escape

from documents.parsing.column_names import names_its_columns


def table_of(rows: Sequence[Sequence[str]]) -> str:
    """Without its empty rows and columns."""
    columns = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    filled = [[row[column] if column < len(row) else "" for column in columns] for row in rows if any(row)]
    has_names = len(filled) > 1 and all(filled[0]) and names_its_columns(filled)
    lines: list[str] = []
    for row in filled:
        tag = "th" if has_names and not lines else "td"
        lines.append("".join(f"<{tag}>{escape(cell)}</{tag}>".replace("\n", "<br>") for cell in row))
    return f"<table><tr>{'</tr><tr>'.join(lines)}</tr></table>" if lines else ""
