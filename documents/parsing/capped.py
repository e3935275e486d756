"""Parsing under a cap on time and memory, so that no file can take a worker down."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from coaching.core.errors import Invalid
from coaching.core.files import capped
from documents.parsing.blocks import (
    Block,
    DeclaredTitle,
    PageDone,
    PageWithoutText,
    ParseWarning,
    Piece,
    Unreadable,
    page_list,
)
from documents.parsing.limits import check_characters, check_page_count

# A font's private character beside a figure may be its sign or unit. At the start of a line it is a bullet.
UNKNOWN_SYMBOL = re.compile(r"\d ?[\ue000-\uf8ff\ufffd][^\W\d]{1,2}\b|\w [\ue000-\uf8ff\ufffd] ?\d")


@dataclass
class Parsed:
    blocks: list[Block] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    page_count: int = 1
    declared_titles: list[str] = field(default_factory=list)


def parse(path: Path, seconds: float, megabytes: int, report: Callable[[float], object]) -> Parsed:
    parsed, characters = Parsed(), 0
    known_blank: set[int] = set()
    for piece in _parse_in_child(path, seconds, megabytes):
        match piece:
            case Block():
                parsed.blocks.append(piece)
                parsed.page_count = max(parsed.page_count, piece.page)
                characters += len(piece.labelled or piece.text)
            case ParseWarning():
                parsed.warnings.append(piece.text)
            case PageWithoutText():
                known_blank.add(piece.page)
            case DeclaredTitle():
                parsed.declared_titles.append(piece.text)
            case PageDone():
                parsed.page_count = piece.of
                report(piece.page / piece.of)
        check_characters(characters)
    check_page_count(parsed.page_count)
    if not parsed.blocks:
        advice = " ".join(parsed.warnings) or "Check that it is the right one."
        raise Unreadable(f"No text was found in this file. {advice}")
    if blank := sorted(set(range(1, parsed.page_count + 1)) - {block.page for block in parsed.blocks} - known_blank):
        parsed.warnings.append(f"No text was found on {page_list(blank)}.")
    if pages := {block.page for block in parsed.blocks if UNKNOWN_SYMBOL.search(block.text)}:
        parsed.warnings.append(f"Some symbols on {page_list(pages)} can't be read. Check the figures and units there.")
    return parsed


def _parse_in_child(path: Path, seconds: float, megabytes: int) -> Iterator[Piece]:
    try:
        yield from capped.stream(partial(_read, path), capped.Caps(seconds, megabytes))
    except Invalid as refusal:
        raise Unreadable(refusal.detail) from refusal


def _read(path: Path) -> Iterator[Piece]:
    # Only the child needs the parsers' libraries.
    from documents.parsing.declared_titles import titles_declared_in
    from documents.parsing.formats import read

    try:
        yield from read(path)
    except Unreadable as fault:
        raise Invalid("unreadable_file", str(fault)) from fault
    yield from map(DeclaredTitle, titles_declared_in(path))
