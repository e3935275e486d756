"""From fragments to paragraphs, headings and table rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from coaching.core.text.dictionaries import dictionary
from documents.parsing.blocks import Block, row_block, tidy
from documents.parsing.pdf import tables
from documents.parsing.pdf.fragments import HYPHEN, MARKER, Fragment
from documents.parsing.pdf.tables import Cell, Row, Stack

BROKEN_WORD = re.compile(rf"(\w*){HYPHEN} ?(\w*)")
# How much taller than the body text a heading of each level is.
HEADING_SCALES = (1.6, 1.3, 1.12)


def body_height(fragments: Iterable[Fragment]) -> float:
    heights: Counter[float] = Counter()
    for fragment in fragments:
        heights[round(fragment.height * 2) / 2] += len(fragment.text)
    return heights.most_common(1)[0][0] if heights else 1.0


class Layout:
    """Reads a document's pages in turn. A table's column names carry over to its next page."""

    def __init__(self, fragments: Sequence[Fragment], *, finds_headings: bool = True) -> None:
        self.body = body_height(fragments) if finds_headings else float("inf")
        self.vocabulary = {word for each in fragments for word in re.findall(rf"[\w{HYPHEN}-]+", each.text.lower())}
        self.heading: Row = []

    def blocks(self, fragments: Sequence[Fragment], page: int) -> Iterator[Block]:
        found = tables.find_tables(fragments)
        owner = {
            line: place for place, table in enumerate(found) for row in table for cell in row for line in cell.lines
        }
        carried, self.heading, done = self.heading, [], set()
        for run in tables.stacks(fragments, lambda a, b: owner.get(a) == owner.get(b)):
            if (place := owner.get(run[0])) is None:
                yield from self.paragraphs(run, page)
            elif place not in done:
                done.add(place)
                yield from self.table(found[place], carried if place == 0 else [], page)

    def table(self, rows: list[Row], carried: Row, page: int) -> Iterator[Block]:
        if prose := tables.prose_columns(rows):
            yield from (block for column in prose for block in self.paragraphs(column, page))
            return
        widest = max(map(len, rows))
        own = next(row for row in rows if len(row) > widest / 2)
        # A new table opens with names alone, and a continued one goes on with rows like the rest.
        opens_with_names = not any(re.search(r"\d", self.text(cell.lines)) or len(cell.lines) > 2 for cell in own)
        is_continued = (
            carried
            and abs(len(carried) - widest) <= 1
            and tables.continues_under(carried, rows[0])
            and not opens_with_names
        )
        self.heading = carried if is_continued else [] if self.has_figures(own) else own
        columns = tables.columns_of(rows)
        names = [self.name_of(column) for column in columns]
        for row in rows:
            is_labelled = is_continued or rows.index(row) > rows.index(own)
            labels = [names[tables.column_of(cell, columns)] for cell in row] if is_labelled else []
            yield row_block([self.text(cell.lines) for cell in row], labels, page)

    def name_of(self, column: Cell) -> str:
        above = self.heading[tables.column_of(column, self.heading)] if self.heading else None
        is_near = above and above.box.overlap_across(column.box) > -2 * above.lines[0].height
        return name if above and is_near and len(name := self.text(above.lines)) <= 80 else ""

    def has_figures(self, row: Sequence[Cell]) -> bool:
        """Whether a row has an amount or a date in a cell of its own, and so is data.

        Column names are words or years.
        """
        return any(re.fullmatch(r"(?!(?:19|20)\d\d$)[\W\d]*\d[\W\d]*", self.text(cell.lines)) for cell in row)

    def paragraphs(self, lines: Stack, page: int) -> Iterator[Block]:
        margins = {
            line: max(each.right for each in column)
            for column in tables.stacks(lines, lambda a, b: a.is_above(b, 2))
            for line in column
        }
        for paragraph in tables.stacks(lines, lambda a, b: _continues_paragraph(a, b, margins[a])):
            if text := self.text(paragraph):
                yield Block(text, page, self.heading_level(paragraph, text))

    def heading_level(self, lines: Stack, text: str) -> int:
        if (
            lines[0].is_sideways
            or len(text) > 120
            or text.endswith((".", ",", ";"))
            or not re.search(r"[^\W\d]{2}", text)
        ):
            return 0
        return next(
            (level for level, scale in enumerate(HEADING_SCALES, 1) if scale <= lines[0].height / self.body < 6), 0
        )

    def text(self, lines: Stack) -> str:
        joined = re.sub(r"(?<=[^\W\d])-\n(?=[a-z])", HYPHEN, "\n".join(line.text for line in lines))
        joined = re.sub(r"(?<=\w[-–])\n(?=\w)", "", joined).replace("\n", " ")
        return tidy(re.sub(r"^[\ue000-\uf8ff]", "•", BROKEN_WORD.sub(self.mended, joined)))

    def mended(self, broken: re.Match[str]) -> str:
        """Rejoins a word broken at a line's end. The document's own words tell "brand-name" from "stabi-lizer"."""
        first, second = broken.groups()
        if (first + second).lower() in self.vocabulary and second:
            return first + second
        is_compound = f"{first}-{second}".lower() in self.vocabulary or (
            len(first) > 2
            and len(second) > 3
            and _is_english(first)
            and _is_english(second)
            and not _is_english(first + second)
        )
        return f"{first}-{second}" if is_compound or not second[:1].islower() else first + second


def _continues_paragraph(upper: Fragment, lower: Fragment, margin: float) -> bool:
    if not 0.87 < upper.height / lower.height < 1.15 and not lower.text[0].islower():
        return False
    if MARKER.fullmatch(lower.text.split()[0]) and lower.words > 1 and not upper.text.endswith(HYPHEN):
        return False
    is_finished = upper.text.endswith((".", "!", "?", ":"))
    if lower.text[0].islower() and not is_finished:
        return True
    if not upper.is_above(lower, 0.6):
        return upper.shares_a_line_with(lower) and not is_finished and lower.left - upper.right < 4 * upper.height
    first_word = (lower.right - lower.left) * (len(lower.text.split()[0]) + 2) / len(lower.text)
    return upper.right + first_word > margin and not (is_finished and lower.left > upper.left + 0.5 * upper.height)


def _is_english(word: str) -> bool:
    return word in (dictionary("en") or ())
