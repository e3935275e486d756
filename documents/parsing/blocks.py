"""What every parser gives: blocks of text in reading order."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from coaching.core.text.plain import UNSTORABLE
from documents.parsing.column_names import YEAR

LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
CELL_GAP = " | "
INVISIBLE = re.compile("[\x01-\x08\x0e-\x1b\x7f\u00ad\u200b\ufeff\ufffe\uffff]")


class Unreadable(Exception):
    """The file can't be read. The message names the cause and says what to do."""


def needs_password() -> Unreadable:
    return Unreadable("This file needs a password. Save a copy without one, and upload that.")


@dataclass(frozen=True)
class Block:
    """A paragraph, a heading or a table row."""

    text: str
    page: int = 1
    heading_level: int = 0
    # A table row with its column names, which is how it goes into a chunk.
    labelled: str = ""


@dataclass(frozen=True)
class ParseWarning:
    """Something the trainer should know about a file that was read all the same."""

    text: str


@dataclass(frozen=True)
class PageDone:
    page: int
    of: int


@dataclass(frozen=True)
class PageWithoutText:
    """A page that is known to have nothing to read, such as a hidden slide, and so needs no warning for being blank."""

    page: int


@dataclass(frozen=True)
class DeclaredTitle:
    text: str


Piece = Block | ParseWarning | PageDone | PageWithoutText | DeclaredTitle


def tidy(text: str) -> str:
    return " ".join(INVISIBLE.sub("", UNSTORABLE.sub("", text)).translate(LIGATURES).split())


def page_list(pages: Collection[int]) -> str:
    """Formats page numbers, as in "pages 2, 5-9"."""
    runs = [
        [page for _, page in run] for _, run in groupby(enumerate(sorted(pages)), lambda entry: entry[1] - entry[0])
    ]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"pages {listed}" if len(pages) > 1 else f"page {listed}"


def row_block(cells: Sequence[str], names: Sequence[str], page: int) -> Block:
    named = [(names[column] if column < len(names) else "", cell) for column, cell in enumerate(cells) if cell]
    labelled = CELL_GAP.join(f"{name}: {cell}" if name and name != cell else cell for name, cell in named)
    return Block(CELL_GAP.join(cell for _, cell in named), page, labelled=labelled)


def top_row(rows: Sequence[Sequence[str]]) -> int:
    """The place of the first row that fills more than one cell, unless fuller names come beneath it.

    They do beneath a row that only groups them, and beneath the labels and values that may stand above a wider table.
    """
    widths = [sum(map(bool, row)) for row in rows]
    top = next((place for place, width in enumerate(widths) if width > 1), 0)
    is_wide = 2 * sum(width > 2 for width in widths) >= len(rows)
    for place in range(top + 1, len(rows)):
        is_fuller = widths[place] > widths[top] + (not rows[top][0])
        if is_fuller and not re.search(r"\d", YEAR.sub("", " ".join(rows[place]))):
            top = place
        elif not (is_wide and max(widths[top], widths[place]) <= 2):
            break
    return top
