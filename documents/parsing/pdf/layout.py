"""From fragments to paragraphs, headings and table rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from coaching.core.text.dictionaries import dictionary
from documents.parsing.blocks import Block, tidy
from documents.parsing.pdf import tables
from documents.parsing.pdf.fragments import HYPHEN, MARKER, Fragment, Stack, stacks
from documents.parsing.pdf.table_text import Grid, TableText, ruled_grid, unruled_grid

BROKEN_WORD = re.compile(rf"(\w*){HYPHEN} ?(\w*)")
# How much taller than the body text a heading of each level is.
HEADING_SCALES = (1.6, 1.3, 1.12)
# A footer and a header may stand between two parts of one table.
LINES_AT_A_PAGE_BREAK = 4


def body_height(fragments: Iterable[Fragment]) -> float:
    heights: Counter[float] = Counter()
    for fragment in fragments:
        heights[round(fragment.height * 2) / 2] += len(fragment.text)
    return heights.most_common(1)[0][0] if heights else 1.0


class Layout:
    """Reads a document's pages in turn."""

    def __init__(self, fragments: Sequence[Fragment], *, finds_headings: bool = True) -> None:
        self.body = body_height(fragments) if finds_headings else float("inf")
        self.vocabulary = {word for each in fragments for word in re.findall(rf"[\w{HYPHEN}-]+", each.text.lower())}
        self.tables = TableText(self.text)
        self.lines_since_table = 0

    def blocks(self, fragments: Sequence[Fragment], page: int) -> Iterator[Block]:
        grids, columns = self.tables_among(fragments)
        parts: list[Grid] = [*grids, *([each] for each in columns)]
        owner = {line: place for place, part in enumerate(parts) for row in part for cell in row for line in cell}
        done: set[int] = set()
        for run in stacks(fragments, lambda a, b: owner.get(a) == owner.get(b)):
            if (place := owner.get(run[0])) is None:
                self.lines_since_table += len(run)
                yield from self.paragraphs(run, page)
            elif place not in done:
                if done or self.lines_since_table > LINES_AT_A_PAGE_BREAK:
                    self.tables.open_names = None
                done.add(place)
                self.lines_since_table = 0
                if place < len(grids):
                    yield from self.tables.blocks(parts[place], page)
                else:
                    yield from (block for column in parts[place][0] for block in self.paragraphs(column, page))

    def tables_among(self, fragments: Sequence[Fragment]) -> tuple[list[Grid], list[list[Stack]]]:
        """The tables, and the columns of running text that only look like one."""
        ruled: dict[int, Stack] = {}
        for fragment in fragments:
            if fragment.cell:
                ruled.setdefault(fragment.cell.table, []).append(fragment)
        grids, columns = [ruled_grid(held) for held in ruled.values()], []
        for rows in tables.find_tables([fragment for fragment in fragments if not fragment.cell]):
            if prose := tables.prose_columns(rows):
                columns.append(prose)
            else:
                grids.append(unruled_grid(rows))
        return grids, columns

    def paragraphs(self, lines: Stack, page: int) -> Iterator[Block]:
        margins = {
            line: max(each.right for each in column)
            for column in stacks(lines, lambda a, b: a.is_above(b, 2))
            for line in column
        }
        # A wide title above a column of prose does not show where that column ends.
        for column in stacks(lines, lambda a, b: a.is_above(b, 0.6)):
            if tables.is_prose(column):
                margins |= dict.fromkeys(column, max(each.right for each in column))
        for paragraph in stacks(lines, lambda a, b: _continues_paragraph(a, b, margins[a])):
            if text := self.text(paragraph):
                if level := self.heading_level(paragraph, text):
                    self.tables.open_names = None
                yield Block(text, page, level)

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
    if upper.shares_a_line_with(lower) and (upper.text.endswith((":", "?", "؟")) or lower.text.startswith(("☐", "☒"))):
        return True
    if MARKER.fullmatch(lower.text.split()[0]) and lower.words > 1 and not upper.text.endswith(HYPHEN):
        return False
    is_finished = upper.text.endswith((".", "!", "?", "؟", ":"))
    if lower.text[0].islower() and not is_finished:
        return True
    if upper.text.startswith(("☐", "☒")) and lower.left < upper.left + 0.5 * upper.height:
        return False
    if not upper.is_above(lower, 0.6):
        return upper.shares_a_line_with(lower) and not is_finished and lower.left - upper.right < 4 * upper.height
    first_word = (lower.right - lower.left) * (len(lower.text.split()[0]) + 2) / len(lower.text)
    return upper.right + first_word > margin and not (is_finished and lower.left > upper.left + 0.5 * upper.height)


def _is_english(word: str) -> bool:
    return word in (dictionary("en") or ())
