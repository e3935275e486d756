"""How one spreadsheet writes numbers and dates, and names options. Its plain rows decide its doubtful ones."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from babel.numbers import get_decimal_symbol

from assessments.reading.lexicon import lexicon
from coaching.core.files.columns import Table

MARKED_NUMBER = re.compile(r"(?<![\w.,/-])-?(\d*(?:[.,]\d+)+)(?![\d/-])")
EITHER_MARK = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
BARE_TIME = re.compile(r"(\d\d?):[0-5]\d(?::00)?")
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
    # The cells whose time needs no am or pm.
    times_of_24_hours: frozenset[str]

    @property
    def mark(self) -> str:
        return min(self.proven_marks) if len(self.proven_marks) == 1 else self.usual_mark


def conventions_of(
    cells: Sequence[str], choices: Sequence[tuple[str, list[str]]], table: Table, language: str, is_workbook: bool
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
    if not firsts and any(kind == "option" and re.fullmatch(r"\D*0", name) for name, kind in table.named()):
        firsts = {0}
    return SheetConventions(
        language,
        frozenset(filter(None, map(_mark_of, figures))),
        # A workbook's numbers come with a point, whatever its language.
        "." if is_workbook else get_decimal_symbol(lexicon(language).locale),
        frozenset("en-GB" if first > 12 else "en-US" for first, second in dates if (first > 12) != (second > 12)),
        ways.pop() if len(ways) == 1 else "",
        frozenset(firsts),
        table.times | _times_of_24_hours(cells),
    )


def _times_of_24_hours(cells: Sequence[str]) -> frozenset[str]:
    """A sheet that has a time like 17:30, and none with am or pm, goes by the 24-hour clock."""
    hours = {cell: int(found[1]) for cell in cells if (found := BARE_TIME.fullmatch(cell))}
    has_am_or_pm = any(re.search(r"\d ?[ap]\.?m\b", cell, re.I) for cell in cells)
    return frozenset(hours if any(12 < hour < 24 for hour in hours.values()) and not has_am_or_pm else ())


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
