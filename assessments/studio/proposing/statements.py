"""A document as statements: sentences, each with the heading and lead-in that it needs to make sense."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from coaching.core.text import sentences
from documents.models import Chunk
from documents.parsing.blocks import CELL_GAP

EXAMPLE = re.compile(
    r"(?:for (?:example|instance)|examples?\b|e\.g\.|suppose|imagine|say,? (?:you|that)|let's say)", re.I
)
MARKER = re.compile(r"^(?:[-*•]|\d{1,2}[.)])\s+")
NUMBERING = re.compile(r"^(?:(?:section|chapter|article|part|§)\s*)?[\dIVX]+(?:\.\d+)*[.):]?\s+", re.I)
LEANS_BACK = re.compile(
    r"(?:this|these|that|those|it|they|he|she|such|after that|then|if so|if not|otherwise|also|but|and|so|"
    r"the (?:same|latter|former))\b",
    re.I,
)
LONGEST_ITEM = 120


@dataclass(frozen=True)
class Statement:
    text: str
    # Headings, the outermost first.
    trail: tuple[str, ...]
    # What must be read before it: a list's lead-in, or the sentence that it refers back to.
    before: str = ""
    # As the document has it, where `text` is put together from a table's row.
    quote: str = ""
    opens_section: bool = False

    @property
    def source(self) -> str:
        return self.quote or self.text


def statements_in(edition_ids: Sequence[int]) -> list[Statement]:
    rows = Chunk.objects.filter(edition__in=edition_ids).order_by("edition", "position").values_list("heading", "text")
    return statements_of(list(rows))


def statements_of(chunks: Sequence[tuple[str, str]]) -> list[Statement]:
    found: dict[tuple[str, tuple[str, ...]], Statement] = {}
    last_heading, lead_in, is_example = None, "", False
    for heading, text in chunks:
        trail = tuple(NUMBERING.sub("", part).strip() for part in heading.split(" > ") if part)
        for line in text.split("\n"):
            is_first, last_heading = heading != last_heading, heading
            line = MARKER.sub("", line)
            is_item = bool(lead_in) and not is_first and (len(line) < LONGEST_ITEM or line[:1].islower())
            is_example = bool(EXAMPLE.match(line)) or (is_example and is_item)
            if not is_example:
                for statement in (
                    _in_row(line, trail) if CELL_GAP in line else _in_line(line, trail, lead_in * is_item, is_first)
                ):
                    found.setdefault((statement.text, trail), statement)
            lead_in = sentences(line)[-1] if line.endswith(":") else lead_in * (is_item and not _ends_list(line))
    return list(found.values())


def _ends_list(line: str) -> bool:
    return len(sentences(line)) > 1


def _whole_sentences(line: str) -> list[str]:
    """Splits a line into sentences, but never inside brackets."""
    found: list[str] = []
    for sentence in sentences(line):
        if found and found[-1].count("(") > found[-1].count(")"):
            found[-1] += f" {sentence}"
        else:
            found.append(sentence)
    return found


def _in_line(line: str, trail: tuple[str, ...], lead_in: str, is_first: bool) -> Iterator[Statement]:
    earlier = ""
    for sentence in _whole_sentences(line):
        if EXAMPLE.match(sentence):
            return
        if not earlier:
            is_whole = sentence.endswith(".") and sentence[:1].isupper() and len(sentence.split()) > 7
            yield Statement(sentence, trail, "" if is_whole else lead_in, opens_section=is_first)
        else:
            yield Statement(sentence, trail, earlier if LEANS_BACK.match(sentence) else "")
        earlier = sentence


def _in_row(line: str, trail: tuple[str, ...]) -> Iterator[Statement]:
    """Yields a statement for each cell of a table's row, named by its column and by the row's first cell."""
    cells = [cell.partition(": ") for cell in line.split(CELL_GAP)]
    if all(separator for _, separator, _ in cells[1:]):
        values = [value or name for name, _, value in cells]
        for name, _, value in cells[1:]:
            yield Statement(f"{name}: {value}", trail, f"{values[0]},", CELL_GAP.join(values))
        if len(values[1].split()) > 6 and cells[0][1]:
            # A row that describes its first cell is like a section under that heading.
            opening = sentences(values[1])[0]
            yield Statement(opening, (cells[0][0], values[0]), opens_section=True)
