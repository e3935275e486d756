"""Putting flowing text on its pages, without cutting a sentence in two or parting a note from its page."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from coaching.core.text.plain import sentence_spans
from documents.parsing.blocks import Block


@dataclass(frozen=True)
class Turn:
    """A page that ends within a paragraph, after `offset` characters."""

    offset: int
    page_before: int
    page_after: int
    is_by_author: bool


@dataclass(frozen=True)
class Note:
    # The place among the blocks of the paragraph or table that cites it.
    cited_in: int
    block: Block


def split_at_turns(text: str, turns: Sequence[Turn]) -> list[tuple[str, int]]:
    """A paragraph's parts with their pages. A sentence belongs to the page on which it starts."""
    starts = [start for start, _ in sentence_spans(text)]
    page_at = {0: turns[0].page_before}
    for turn in turns:
        is_a_new_start = turn.is_by_author and not text[turn.offset :].lstrip()[:1].islower()
        cut = turn.offset if is_a_new_start else next((start for start in starts if start >= turn.offset), len(text))
        page_at[max(cut, *page_at)] = turn.page_after
    parts = ((text[start:end].strip(), page_at[start]) for start, end in pairwise([*page_at, len(text)]))
    return [(part, page) for part, page in parts if part]


def with_notes(blocks: Sequence[Block], notes: Sequence[Note]) -> Iterator[Block]:
    """Puts each note at the end of its page, or of its section if that ends first."""
    waiting = deque(notes)
    for place, block in enumerate(blocks):
        while waiting and (block.page > waiting[0].block.page or (block.heading_level and place > waiting[0].cited_in)):
            yield waiting.popleft().block
        yield block
    yield from (note.block for note in waiting)
