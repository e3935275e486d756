"""Packs parsed blocks into chunks that fit the embedder. A chunk never crosses a page or a heading."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from semantic_text_splitter import TextSplitter

from documents.encoders.runtime import Embedder
from documents.parsing.blocks import Block

MAX_TOKENS = 256
# Kept free in every chunk for its heading, which is embedded with it.
HEADING_TOKENS = 24
MAX_HEADING_CHARACTERS = 120
# A paragraph this long stands alone. Chunks then stay put when a new edition changes the text before them.
ENOUGH_TOKENS = 60


@dataclass(frozen=True)
class Piece:
    page: int
    heading: str
    text: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(embedded_text(self.heading, self.text).encode()).hexdigest()


def embedded_text(heading: str, text: str) -> str:
    return f"{heading}\n{text}" if heading else text


def chunk(blocks: Sequence[Block], embedder: Embedder) -> list[Piece]:
    capacity = min(embedder.max_tokens, MAX_TOKENS) - HEADING_TOKENS
    pieces = []
    for (page, heading), section in groupby(_under_headings(blocks), lambda line: (line.page, line.heading)):
        texts = [line.text for line in section]
        for text, tokens in _packed(texts, embedder.count_tokens(texts), capacity):
            parts = [text] if tokens <= capacity else _splitter(embedder, capacity).chunks(text)
            pieces += [Piece(page, heading, part) for part in parts]
    return pieces


@cache
def _splitter(embedder: Embedder, capacity: int) -> TextSplitter:
    return TextSplitter.from_huggingface_tokenizer_str(embedder.tokenizer_json, capacity, overlap=capacity // 5)


def _under_headings(blocks: Sequence[Block]) -> list[Piece]:
    """Pairs each block's text with the headings above it.

    A heading becomes text of its own only where no text on its page carries it.
    """
    pieces: list[Piece] = []
    for block, heading in reversed(list(zip(blocks, _heading_paths(blocks), strict=True))):
        is_carried = (
            block.heading_level and pieces and pieces[-1].page == block.page and block.text in pieces[-1].heading
        )
        if not is_carried:
            pieces.append(Piece(block.page, heading, block.labelled or block.text))
    return pieces[::-1]


def _heading_paths(blocks: Sequence[Block]) -> Iterator[str]:
    trail: dict[int, str] = {}
    for block in blocks:
        if level := block.heading_level:
            trail = {above: text for above, text in trail.items() if above < level} | {level: block.text}
        yield " > ".join(list(trail.values())[-2:])[-MAX_HEADING_CHARACTERS:]


def _packed(texts: Sequence[str], counts: Sequence[int], capacity: int) -> Iterator[tuple[str, int]]:
    held: list[str] = []
    total = 0
    for text, count in zip(texts, counts, strict=True):
        if held and (total + count > capacity or (total >= ENOUGH_TOKENS and count >= ENOUGH_TOKENS)):
            yield "\n".join(held), total
            held, total = [], 0
        held.append(text)
        total += count
    yield "\n".join(held), total
