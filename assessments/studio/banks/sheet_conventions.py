"""How one spreadsheet writes numbers and dates, and names options. Its plain rows decide its doubtful ones."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from babel.numbers import get_decimal_symbol

from assessments.reading.lexicon import lexicon

MARKED_NUMBER = re.compile(r"(?<![\w.,/-])-?(\d*(?:[.,]\d+)+)(?![\d/-])")
EITHER_MARK = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
NUMERIC_DATE = re.compile(r"(\d{1,2})([./-])(\d{1,2})\2(?:\d{4}|\d\d)\b")


@dataclass(frozen=True)
class SheetConventions:
    language: str
    # The decimal marks that the sheet's numbers prove. With both, a number like 2,125 can't be read.
    proven_marks: frozenset[str]
    usual_mark: str
    # The languages whose order of day and month its dates prove.
    proven_orders: frozenset[str]
    # Whether Answer names an option by its `number`, `letter` or `words`. Empty if the sheet doesn't show.
    names_options_by: str
    # The first option's number: 0 or 1, both, or none if the sheet doesn't show.
    first_places: frozenset[int]

    @property
    def mark(self) -> str:
        return min(self.proven_marks) if len(self.proven_marks) == 1 else self.usual_mark


def conventions_of(
    cells: Sequence[str], choices: Sequence[tuple[str, list[str]]], language: str, is_workbook: bool, from_zero: bool
) -> SheetConventions:
    """`cells` are those that may hold a figure, and `choices` each choice's answer and options."""
    dates = [(int(found[1]), int(found[3])) for found in map(NUMERIC_DATE.match, cells) if found]
    figures = [
        each
        for cell in cells
        if len(cell.split()) <= 4 and not NUMERIC_DATE.match(cell)
        for each in MARKED_NUMBER.findall(cell)
    ]
    plain = [(key, options) for key, options in choices if not any(map(str.isdigit, options))]
    ways = {"words" for key, options in plain if key in options and len(key) > 1}
    ways |= {
        "number" if key.isdigit() else "letter"
        for key, options in plain
        if re.fullmatch(r"\d+|[A-Ja-j]", key) and key not in options
    }
    places = [(int(each), options) for key, options in choices for each in _numbers_in(key) if each not in options]
    firsts = {int(place > 0) for place, options in places if place in (0, len(options))}
    if from_zero and not firsts:
        firsts = {0}
    return SheetConventions(
        language,
        frozenset(filter(None, map(_mark_of, figures))),
        # A workbook's numbers come with a point, whatever its language.
        "." if is_workbook else get_decimal_symbol(lexicon(language).locale),
        frozenset("en-GB" if first > 12 else "en-US" for first, second in dates if (first > 12) != (second > 12)),
        ways.pop() if len(ways) == 1 else "",
        frozenset(firsts),
    )


def _numbers_in(key: str) -> Iterable[str]:
    return re.findall(r"\d+", key) if re.fullmatch(r"\d\d?(?:\W+\d\d?)*", key, re.A) else ()


def _mark_of(figure: str) -> str:
    marks = re.findall("[.,]", figure)
    if EITHER_MARK.fullmatch(figure):
        return ""
    if marks.count(marks[-1]) == 1:
        return str(marks[-1])
    # A mark that comes twice groups thousands, unless this is a code like 1.2.3.
    return {",": ".", ".": ","}[marks[0]] if re.fullmatch(r"\d{1,3}(?:[.,]\d{3})+", figure) else ""
