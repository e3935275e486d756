"""Where one table ends and another begins beneath it, so that the second does not take the first one's names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from statistics import median_low

from documents.parsing.column_names import VALUE, YEAR, FirstRow, are_alike, is_a_scale, is_label, kind_of
from documents.parsing.tables.grid import Row
from documents.parsing.tables.heads import MOST_TIERS, Head, count_tiers, head_of, is_tier_over

ROWS_TO_COMPARE = 20
LONGEST_STAND_IN = 4
# The texts in each column.
Columns = dict[int, list[str]]


class Verdict(Enum):
    SAME_TABLE = auto()
    NEW_TABLE = auto()
    # The names above may not hold, and the first row may not be names either.
    NO_NAMES = auto()


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    may_have_names: bool = True


def stacked_tables(rows: Sequence[Row], by_style: FirstRow) -> Iterator[Table]:
    rows = _without_even_spacing(rows)
    start, may_have_names = 0, True
    breaks = [place for place in range(1, len(rows)) if _may_begin_a_table(rows, place)]
    for place, following in pairwise([*breaks, len(rows)]):
        opening = rows[start : min(place, start + ROWS_TO_COMPARE)]
        style = FirstRow.UNMARKED if start else by_style
        head = head_of([*opening, rows[place]], style) if may_have_names else Head()
        if all(row.is_lone for row in opening) or head.body_starts > len(opening):
            continue
        above = [row for row in rows[max(start + head.body_starts, place - ROWS_TO_COMPARE) : place] if not row.is_lone]
        first = _with_its_titles(rows, place, start)
        blanks = max(row.blanks_above for row in rows[first : place + 1])
        run = rows[place : min(following, place + ROWS_TO_COMPARE)]
        verdict = Seam(head, above, run, blanks).verdict()
        if verdict is not Verdict.SAME_TABLE:
            yield Table(rows[start:first], may_have_names)
            start, may_have_names = first, verdict is Verdict.NEW_TABLE
    yield Table(rows[start:], may_have_names)


def _without_even_spacing(rows: Sequence[Row]) -> Sequence[Row]:
    """Some programs write a blank row after every row."""
    if not (usual := median_low(row.blanks_above for row in rows)):
        return rows
    return [replace(row, blanks_above=max(row.blanks_above - usual, 0)) for row in rows]


def _may_begin_a_table(rows: Sequence[Row], place: int) -> bool:
    row, before = rows[place], rows[place - 1]
    if row.is_lone or row.blanks_above or before.is_lone:
        return not row.is_lone
    return row.stands_out_from(before) and not is_tier_over(before, rows[place : place + MOST_TIERS + 1])


def _with_its_titles(rows: Sequence[Row], place: int, earliest: int) -> int:
    """The place of the first of the titles directly above a row, or else its own."""
    first = place
    for above in range(place - 1, max(earliest, place - MOST_TIERS - 1), -1):
        row = rows[above]
        if not row.is_lone:
            break
        if row.blanks_above or row.is_bold or row.cells[0].is_wide:
            first = above
    return first


class Seam:
    """The end of a table's body, and a run of rows that is parted from it by blank rows or by its look."""

    def __init__(self, head: Head, above: Sequence[Row], run: Sequence[Row], blanks: int) -> None:
        self.head, self.above, self.blanks = head, above, blanks
        self.run = [row for row in run if not row.is_lone]
        self.first, self.body = self.run[0], self.run[count_tiers(self.run) :]
        self.before, self.after, self.beneath = _columns_of(above), _columns_of(self.run), _columns_of(self.body)

    def verdict(self) -> Verdict:
        if self.looks_like_names():
            is_sure = self.blanks or not self.above or self.first.is_header or self.has_the_heads_fill()
            return Verdict.NEW_TABLE if is_sure or self.has_signs_of_names() else Verdict.NO_NAMES
        if not self.above or self.goes_on():
            return Verdict.SAME_TABLE
        is_apart = bool(self.body) and self.first.stands_out_from(self.body[0])
        may_be_names = is_apart or not self.head.is_set_apart
        return Verdict.NEW_TABLE if may_be_names and self.has_signs_of_names() else Verdict.NO_NAMES

    def looks_like_names(self) -> bool:
        """A total stands out too, but has figures of its column's kind, or nothing beneath it."""
        first = self.first
        is_marked = first.is_bold or first.is_header or self.has_the_heads_fill()
        if not (is_marked and self.body and first.stands_out_from(self.body[0])):
            return False
        if any(cell.text in self.before.get(cell.start, ()) for cell in first.cells[1:]):
            return False
        if not all(any(map(cell.overlaps, first.cells)) for cell in self.body[0].cells[1:]) and not self.blanks:
            return False
        figures = [cell for cell in first.cells if VALUE.fullmatch(cell.text)]
        if len(figures) > 1 and all(YEAR.fullmatch(cell.text) for cell in figures):
            return all(abs(int(one.text[:4]) - int(two.text[:4])) == 1 for one, two in pairwise(figures))
        return not figures or is_a_scale([(cell.text, self.beneath.get(cell.start, [])) for cell in figures])

    def has_the_heads_fill(self) -> bool:
        fill = self.first.fill
        is_a_stripe = any(row.fill == fill for row in self.above)
        return bool(fill and self.head.names) and fill == Row(self.head.names).fill and not is_a_stripe

    def has_signs_of_names(self) -> bool:
        """Whether the first row has a word over figures, groups other names, or has columns of its own."""
        return (
            any(not kind_of(cell.text) and are_alike(self.beneath.get(cell.start, [])) for cell in self.first.cells)
            or len(self.run) - len(self.body) > 1
            or self.has_other_columns()
        )

    def has_other_columns(self) -> bool:
        known = {column for row in (Row(self.head.names), *self.above) for cell in row.cells for column in cell.columns}
        return any(cell.start not in known for cell in self.first.cells)

    def goes_on(self) -> bool:
        has_new_labels = all(map(_has_a_label, self.run)) and not any(map(_has_a_label, self.above))
        fits = [self.fits(column) for column in self.after if column in self.before]
        if not self.blanks:
            is_a_form = has_new_labels and len(self.run) > 1 and bool(self.head.names)
            return not is_a_form or fits.count(True) > fits.count(False)
        if self.has_other_columns():
            return False
        if any(fit is not None for fit in fits):
            return fits.count(True) > fits.count(False)
        is_narrower = len(self.after) == 2 and min(len(row.cells) for row in self.above) > 2
        # Where names look like any other row, the first of several rows may be names.
        may_have_names = len(self.run) > 1 and not self.head.is_set_apart
        return not (self.blanks > 1 or has_new_labels or is_narrower or may_have_names)

    def fits(self, column: int) -> bool | None:
        """Whether a column goes on as it was. Other words beneath words tell nothing."""
        before, after = self.before[column], self.after[column]
        if after[0] in before:
            return True
        kinds = {kind_of(text) for text in before if not _is_a_stand_in(text)}
        if kinds and "" not in kinds:
            return self.goes_on_with_figures(after, kinds)
        if kinds == {""} and 2 * sum(bool(VALUE.fullmatch(text)) for text in after) >= len(after):
            return False
        return True if set(after) & set(before) and self.head.is_set_apart else None

    def goes_on_with_figures(self, texts: Sequence[str], kinds: set[str]) -> bool | None:
        words = [text for text in texts if not kind_of(text) and not _is_a_stand_in(text)]
        if texts[0] in words or 2 * len(words) >= len(texts):
            return False
        if not any(map(kind_of, texts)):
            return None
        return self.blanks == 1 or bool(kinds & set(map(kind_of, texts)))


def _is_a_stand_in(text: str) -> bool:
    """For a missing figure, as "n/a", "TBC" or a dash is. A short word such as "Fee" may be a name."""
    return len(text) <= LONGEST_STAND_IN and not kind_of(text) and not (text.isalpha() and text.istitle())


def _columns_of(rows: Sequence[Row]) -> Columns:
    columns = defaultdict(list)
    for row in rows:
        for cell in row.cells:
            columns[cell.start].append(cell.text)
    return dict(columns)


def _has_a_label(row: Row) -> bool:
    label, value = row.cells[:2]
    is_apart = (label.look.is_bold and not value.look.is_bold) or (label.look.is_header and not value.look.is_header)
    return is_apart or is_label(label.text)
