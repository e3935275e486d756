"""A document as statements: sentences, each with the heading and lead-in that it needs to make sense."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from assessments.studio.proposing.gaps import gaps_in
from coaching.core.text.plain import sentences
from documents.models import Chunk
from documents.parsing.blocks import CELL_GAP

EXAMPLE = re.compile(
    r"(?:for (?:example|instance)|examples?\b|e\.g\.|suppose|imagine|say,? (?:you|that)|let's say)", re.I
)
MARKER = re.compile(r"^(?:[-*•]|\d{1,2}[.)]|\d{1,2}(?:\.\d{1,2})+\.?(?=\s+[A-Z“])|\((?:[a-z]|[ivx]+)\))\s+")
NUMBERING = re.compile(r"^(?:(?:section|chapter|article|part|§)\s*)?[\dIVX]+(?:\.\d+)*[.):]?\s+", re.I)
LEANS_BACK = re.compile(
    r"(?:this|these|that|those|it|they|he|she|such|after that|then|if so|if not|otherwise|also|but|and|so|"
    r"the (?:same|latter|former))\b",
    re.I,
)
STEPS = re.compile(r"(?P<condition>(?:If|When|To) [^,:]{10,120}), [^,]*:$")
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
    # The next sentence, which may give its reason.
    after: str = ""
    describes_row: bool = False
    is_example: bool = False
    # For a step in a list, the "If …" of the list's lead-in.
    condition: str = ""

    @property
    def source(self) -> str:
        return self.quote or self.text

    def is_quoted_in(self, quote: str) -> bool:
        """Whether a node with this `source` asks about the statement. A few words could be from anywhere."""
        mine, theirs = (" ".join(re.findall(r"\w+", text.lower())) for text in (self.source, quote))
        return mine == theirs or (min(mine.count(" "), theirs.count(" ")) > 2 and (mine in theirs or theirs in mine))


def statements_in(edition_ids: Sequence[int]) -> list[Statement]:
    rows = Chunk.objects.filter(edition__in=edition_ids).order_by("edition", "position").values_list("heading", "text")
    return statements_of(list(rows))


def statements_of(chunks: Sequence[tuple[str, str]]) -> list[Statement]:
    found: dict[tuple[str, str, tuple[str, ...]], Statement] = {}
    last_heading, lead_in, condition, is_example = None, "", "", False
    for heading, text in chunks:
        trail = tuple(NUMBERING.sub("", part).strip() for part in heading.split(" > ") if part)
        for line in text.split("\n"):
            is_first, last_heading = heading != last_heading, heading
            is_numbered, line = bool(MARKER.match(line)), MARKER.sub("", line)
            is_item = bool(lead_in) and not is_first and (len(line) < LONGEST_ITEM or line[:1].islower())
            if is_first:
                condition = ""
            is_example = bool(EXAMPLE.match(line)) or (is_example and is_item)
            if not is_item:
                lead_in = ""
            held = _in_row(line, trail) if CELL_GAP in line else _in_line(line, trail, lead_in, is_first)
            for each in held:
                statement = replace(each, condition=condition, is_example=is_example or each.is_example)
                found.setdefault((each.text, each.quote, trail), statement)
            if line.strip() and (steps := STEPS.match(sentences(line)[-1])):
                condition = steps["condition"]
            elif not (is_item or is_numbered):
                condition = ""
            if line.endswith(":"):
                lead_in = sentences(line)[-1]
            elif is_item and _ends_list(line):
                lead_in = ""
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
    earlier, is_example, whole = "", False, _whole_sentences(line)
    for sentence, after in pairwise([*whole, ""]):
        is_example = is_example or bool(EXAMPLE.match(sentence))
        if earlier:
            before = earlier if LEANS_BACK.match(sentence) else ""
        else:
            is_whole = sentence.endswith(".") and sentence[:1].isupper() and len(sentence.split()) > 7
            before = "" if is_whole else lead_in
        opens = is_first and not earlier
        yield Statement(sentence, trail, before, opens_section=opens, after=after, is_example=is_example)
        earlier = sentence


def _in_row(line: str, trail: tuple[str, ...]) -> Iterator[Statement]:
    """Yields a statement for each cell of a table's row, named by its column and by the row's first cell.

    In a table of labels and values, the label alone names the value.
    """
    cells = [cell.partition(": ") for cell in line.split(CELL_GAP)]
    if all(separator for _, separator, _ in cells[1:]):
        values = [value or name for name, _, value in cells]
        for name, _, value in cells[1:]:
            yield Statement(f"{name}: {value}", trail, f"{values[0]},", CELL_GAP.join(values))
        if len(values[1].split()) > 6 and cells[0][1] and not gaps_in(values[1], "en"):
            # A row that describes its first cell is like a section under that heading.
            opening = sentences(values[1])[0]
            yield Statement(opening, (cells[0][0], values[0]), opens_section=True, describes_row=True)
    elif len(cells) == 2:
        label, value = line.split(CELL_GAP)
        # A short value without a figure can't be told from a column's name.
        if re.search(r"\d", value) or len(value.split()) > 6:
            yield Statement(f"{label.removesuffix(':')}: {value}", trail, quote=line)
