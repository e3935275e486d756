"""Reading date fields. The language decides what 03/04/2025 is."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from babel import Locale
from babel.dates import get_date_format, get_month_names
from text_to_num import alpha2digit

from assessments.engine.fields.date import DateField
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import Lexicon, table
from assessments.reading.message import Message, unaccented
from assessments.reading.typed import stance
from assessments.reading.typed.number_words import spelt_numbers
from assessments.reading.typed.phrases import is_typo
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.stance import Mention
from coaching.core.text.plain import Span

NUMERIC = re.compile(r"(?<![\d/.-])(\d{1,4}) ?([-/.年]) ?(\d{1,2}) ?(?:\2|月) ?(\d{4}|\d{1,2})(?![\d/]|[.-]\d)")
WORD = re.compile(r"[^\W\d_]{3,}")
# Two-digit years below this are in the 2000s.
PIVOT = 69


class DatePatterns(NamedTuple):
    day_before: re.Pattern[str]
    day_after: re.Pattern[str]
    lone_day: re.Pattern[str]
    another_day: re.Pattern[str]
    year_gap: re.Pattern[str]
    limit: re.Pattern[str]


@cache
def _patterns(lexicon: Lexicon) -> DatePatterns:
    words = lexicon.sources
    ending, the = rf"(?:{words['day_ending']}|[.°])?", words["before_day"]
    day = rf"(?P<day>\d{{1,2}}(?!\d){ending}|{words['spelt_day']})"
    return DatePatterns(
        day_before=re.compile(rf"(?<![\w.]){day}(?: (?:{words['before_month']}))?[ /-]?$"),
        day_after=re.compile(rf"\.?[ /-]?(?:(?:{the}) )?{day}(?!\w)"),
        lone_day=re.compile(rf"(?<![\d:/.-])(\d{{1,2}})(?:{words['day_ending']})?\b"),
        another_day=re.compile(
            rf"(?<![\d/.-])\d{{1,2}}{ending} ?(?:[-/,]|{words['or']}|{words['through']})(?: (?:{the}))? ?$"
        ),
        year_gap=re.compile(rf"\.?,?(?: (?:{words['before_year']})\b)?[ /-]?"),
        limit=re.compile(rf"\b({words['date_limit']})(?: (?:{the}))? $"),
    )


def _read(field: DateField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    found = _with_corrected_day(message, _mentions(message))
    asked = {mention.value for mention in _mentions(context.asked)}
    hedges = len(found) > 1 and message.lexicon.finds("alternative", message.text[found[0].end : found[-1].start])
    offered = found if hedges else [mention for mention in found if mention.value not in asked] or found
    chosen = stance.single(message, offered, context)
    if chosen == "day_or_month":
        one = datetime.date.fromisoformat(stance.stood_by(message, offered, context)[-1].value)
        ways = sorted([one, one.replace(month=one.day, day=one.month)], key=lambda each: each.day)
        suggestions = tuple(f"{each.day} {each:%B %Y}" for each in ways)
        return Reading(doubt=chosen, suggestions=suggestions), [mention.span for mention in found]
    if not isinstance(chosen, str):
        before, patterns = stance.lead_in(message, chosen.start), _patterns(message.lexicon)
        if patterns.another_day.search(before) or stance.is_offered_with_another(message, chosen):
            chosen = "hedged"
        elif (bound := patterns.limit.search(before)) and bound[1] not in context.cited.text:
            chosen = "imprecise"
    return stance.as_reading(message, chosen), [mention.span for mention in found]


def _with_corrected_day(message: Message, found: list[Mention[str]]) -> list[Mention[str]]:
    """Adds the date meant by a corrected day: in "12 March 2026, sorry, the 13th" the month and year carry over."""
    day = _patterns(message.lexicon).lone_day.search(message.text, found[-1].end) if found else None
    if (
        not day
        or found[-1].doubt
        or not message.lexicon.finds("correction", message.text[found[-1].end : day.start() + 1])
    ):
        return found
    whole = datetime.date.fromisoformat(found[-1].value)
    return [*found, _mention(*day.span(), whole.year, whole.month, int(day[1]))]


def _mentions(message: Message) -> list[Mention[str]]:
    in_digits = [_in_numbers(match, message.lexicon) for match in NUMERIC.finditer(message.text)]
    return sorted([*in_digits, *_with_month_names(message)], key=lambda mention: mention.start)


def _mention(start: int, end: int, year: int | None, month: int, day: int | None) -> Mention[str]:
    if year is None or day is None:
        return Mention(start, end, f"{year}-{month}-{day}", "imprecise")
    full_year = year if year >= 100 else year + (2000 if year < PIVOT else 1900)
    try:
        return Mention(start, end, datetime.date(full_year, month, day).isoformat())
    except ValueError:
        return Mention(start, end, f"{year}-{month}-{day}", "out_of_range")


def _in_numbers(match: re.Match[str], lexicon: Lexicon) -> Mention[str]:
    first, second, third = int(match[1]), int(match[3]), int(match[4])
    order = re.sub(r"[^dMy]", "", get_date_format("short", lexicon.locale).pattern)
    if len(match[1]) == 4 or (order.startswith("y") and len(match[4]) < 4):
        return _mention(*match.span(), first, second, third)
    month_first = second > 12 or (order.startswith("M") and first <= 12)
    found = _mention(*match.span(), third, *((first, second) if month_first else (second, first)))
    # English is written both ways round, so only a region tells which.
    is_open = lexicon.code == "en" and not lexicon.locale.territory and first != second and max(first, second) <= 12
    return replace(found, doubt="day_or_month") if is_open and not found.doubt else found


@cache
def _month_names(lexicon: Lexicon) -> dict[str, int]:
    names = {name: int(month) for name, month in table("months", lexicon.code).items()}
    for locale in [lexicon.locale] if lexicon.native and lexicon.code != "en" else [Locale("en"), lexicon.locale]:
        for months in (
            get_month_names("wide", locale=locale),
            get_month_names("abbreviated", locale=locale),
            get_month_names("wide", "stand-alone", locale),
        ):
            names |= {unaccented(name).rstrip("."): number for number, name in months.items()}
    return names


def _month_of(word: str, lexicon: Lexicon) -> int | None:
    names, plain = _month_names(lexicon), unaccented(word)
    return names.get(plain) or next(
        (month for name, month in names.items() if len(name) > 4 and is_typo(plain, name, lexicon.code)), None
    )


def _with_month_names(message: Message) -> Iterator[Mention[str]]:
    text, used, patterns = message.text, 0, _patterns(message.lexicon)
    years = {start: (end, int(value)) for start, end, value in spelt_numbers(message) if 1000 <= value <= 9999}
    for word in WORD.finditer(text):
        if not (month := _month_of(word[0], message.lexicon)):
            continue
        (start, end), day = word.span(), None
        if message.lexicon.lists("not_a_month", word[0]) and not patterns.day_before.search(
            text, max(0, start - 30), start
        ):
            continue
        if (before := patterns.day_before.search(text, max(used, start - 30), start)) and (
            day := _day_number(before["day"])
        ):
            start = before.start()
        elif (after := patterns.day_after.match(text, end)) and (day := _day_number(after["day"])):
            end = after.end()
        end, year = _year_after(message, end, years)
        if year is None and (lead := re.search(r"\b(\d{4}),? $", text[max(used, start - 7) : start])):
            start, year = start - len(lead[0]), int(lead[1])
        # With no number beside it, "may" is a verb.
        if day or year or len(word[0]) > 3:
            used = end
            yield _mention(start, end, year, month, day)


def _day_number(word: str) -> int | None:
    digits = re.match(r"\d+", word if word[0].isdigit() else alpha2digit(word, "en", threshold=0))
    return int(digits[0]) if digits else None


def _year_after(message: Message, end: int, spelt: dict[int, tuple[int, int]]) -> tuple[int, int | None]:
    gap = _patterns(message.lexicon).year_gap.match(message.text, end)
    at = gap.end() if gap else end
    if digits := re.match(r"(\d{4})(?!\d)|'?(\d\d)(?=\W*$)", message.text[at : at + 12]):
        return at + digits.end(), int(digits[1] or digits[2])
    return spelt.get(at, (end, None))


def _stated(field: DateField, passage: Message) -> set[str]:
    """A trainer knows which way round their document writes a date, so either reading supports the key."""
    found = _mentions(passage)
    turned = {f"{each.value[:4]}-{each.value[8:]}-{each.value[5:7]}" for each in found if each.doubt == "day_or_month"}
    return set(field.key()) & {*turned, *(each.value for each in found)}


READER = FieldReader(_read, order=10, values=_mentions, stated=_stated)
