"""What every parser gives: blocks of text in reading order."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from coaching.core.text.plain import UNSTORABLE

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


Piece = Block | ParseWarning | PageDone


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


def table_blocks(rows: Iterable[Sequence[str]], page: int = 1) -> Iterator[Block]:
    """Turns each row of a table into a block, labelled with the column names.

    The first row that fills more than one cell names the columns, unless it only groups fuller names beneath it.
    """
    names: Sequence[str] = ()
    rows_named = 0
    for row in rows:
        cells = [tidy(cell) for cell in row]
        filled = sum(map(bool, cells))
        is_fuller = not rows_named and filled > sum(map(bool, names)) + (bool(names) and not names[0])
        is_names = filled > 1 and (not names or (is_fuller and not re.search(r"\d", "".join(cells))))
        if filled:
            yield row_block(cells, () if is_names else names, page)
            rows_named += bool(names) and not is_names
        if is_names:
            names = [cell if len(cell) <= 80 else "" for cell in cells]
