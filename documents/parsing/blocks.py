"""What every parser gives: blocks of text in reading order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from documents.text import UNSTORABLE

CELL_GAP = " | "
INVISIBLE = re.compile("[\x01-\x08\x0e-\x1b\x7f\u00ad\u200b\ufeff\ufffe\uffff]")


class Unreadable(Exception):
    """The file can't be read. The message names the cause and says what to do."""


@dataclass(frozen=True)
class Block:
    """A paragraph, a heading or a table row."""

    text: str
    page: int = 1
    heading_level: int = 0
    # A table row with its column names, which is how it goes into a chunk.
    labelled: str = ""


@dataclass(frozen=True)
class Caution:
    """Something the trainer should know about a file that was read all the same."""

    text: str


@dataclass(frozen=True)
class PageDone:
    page: int
    of: int


Piece = Block | Caution | PageDone


def tidy(text: str) -> str:
    return " ".join(INVISIBLE.sub("", UNSTORABLE.sub("", text)).split())


def row_block(cells: Sequence[str], names: Sequence[str], page: int) -> Block:
    named = [(names[column] if column < len(names) else "", cell) for column, cell in enumerate(cells) if cell]
    labelled = CELL_GAP.join(f"{name}: {cell}" if name and name != cell else cell for name, cell in named)
    return Block(CELL_GAP.join(cell for _, cell in named), page, labelled=labelled)


def table_blocks(rows: Sequence[Sequence[str]], page: int = 1) -> Iterator[Block]:
    """The first row that fills more than one cell names the columns; rows above it are titles."""
    names: Sequence[str] = ()
    for row in rows:
        cells = [tidy(cell) for cell in row]
        if any(cells):
            yield row_block(cells, names, page)
        if not names and sum(map(bool, cells)) > 1:
            names = [cell if len(cell) <= 80 else "" for cell in cells]
