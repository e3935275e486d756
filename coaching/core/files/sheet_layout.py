"""Which of a sheet's rows and columns can be seen, and which cells are merged.

A sheet that is read row by row tells this too late or not at all, so its tags are looked through first.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field

LAST_COLUMN = 16_384
TAG = re.compile(rb"<(?:\w+:)?(row|col|sheetFormatPr|mergeCell)\b([^>]*)>")
ATTRIBUTE = re.compile(rb"""(\w+)\s*=\s*["']([^"']*)""")
PAINTING = re.compile(rb"<(?:\w+:)?(?:tablePart|conditionalFormatting|picture)\b")
# In points, and in characters. Nothing can be read in less.
LOWEST_ROW, NARROWEST_COLUMN = 2, 0.2


@dataclass(frozen=True)
class Merge:
    rows: range
    columns: range


@dataclass
class Layout:
    """Rows and columns count from 1. A filter and a collapsed group both work by marking their rows as hidden."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # By their first row.
    merges: dict[int, list[Merge]] = field(default_factory=lambda: defaultdict(list))
    # Whether a table's style, a rule or a picture may colour what a cell's own style does not.
    is_painted: bool = False


def layout_of(xml: bytes) -> Layout:
    from openpyxl.utils import range_boundaries

    layout, row = Layout(is_painted=bool(PAINTING.search(xml))), 0
    for found in TAG.finditer(xml):
        attributes = {name.decode(): value.decode() for name, value in ATTRIBUTE.findall(found[2])}
        match found[1]:
            case b"row":
                row = int(float(attributes.get("r", row + 1)))
                if _is_hidden(attributes, "ht", LOWEST_ROW):
                    layout.hidden_rows.add(row)
            case b"sheetFormatPr" if _is_hidden(attributes, "defaultColWidth", NARROWEST_COLUMN):
                # Its `zeroHeight` hides only the rows that the sheet doesn't list, which are empty.
                layout.hidden_columns.update(range(1, LAST_COLUMN + 1))
            case b"col" if "min" in attributes:
                first = max(int(attributes["min"]), 1)
                columns = range(first, min(int(attributes.get("max", first)), LAST_COLUMN) + 1)
                if _is_hidden(attributes, "width", NARROWEST_COLUMN):
                    layout.hidden_columns.update(columns)
                elif layout.hidden_columns:
                    layout.hidden_columns.difference_update(columns)
            case b"mergeCell" if re.fullmatch(r"[A-Z]{1,3}\d+:[A-Z]{1,3}\d+", attributes.get("ref", "")):
                left, top, right, bottom = (edge or 0 for edge in range_boundaries(attributes["ref"]))
                layout.merges[top].append(Merge(range(top, bottom + 1), range(left, min(right, LAST_COLUMN) + 1)))
    return layout


def _is_hidden(attributes: dict[str, str], size: str, least: float) -> bool:
    return attributes.get("hidden") in ("1", "true") or float(attributes.get(size) or least) < least
