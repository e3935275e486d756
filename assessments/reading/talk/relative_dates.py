"""Dates as people give them in a request: "tomorrow", "next Monday", "in two weeks", "the 14th", "3 March"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from babel.dates import get_day_names

from assessments.reading.message import Message
from assessments.reading.typed.date import READER
from assessments.reading.typed.numerals import numerals
from assessments.reading.typed.stance import Mention

WEEKDAYS = {name.lower(): number for number, name in get_day_names("wide", locale="en").items()}
# "sat", "sun" and "wed" are other words too.
SHORT_WEEKDAYS = {"mon": 0, "tue": 1, "tues": 1, "weds": 2, "thu": 3, "thur": 3, "thurs": 3, "fri": 4}
WEEKDAY = re.compile(
    rf"\b(?:(?P<which>this coming|this|next|last|(?:a )?week (?:on|from)) )?"
    rf"(?P<name>{'|'.join(WEEKDAYS | SHORT_WEEKDAYS)})\b"
    r"(?: (?:of )?(?P<week>next|last|this) week\b)?"
)
NAMED_DAYS = {"day after tomorrow": 2, "day before yesterday": -2, "tomorrow": 1, "tmrw": 1, "yesterday": -1}
NAMED_DAYS |= {"last night": -1, "today": 0, "tonight": 0, "this morning": 0, "this afternoon": 0, "this evening": 0}
NAMED_DAY = re.compile(rf"\b(?:{'|'.join(NAMED_DAYS)})\b")
DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
STRETCH = re.compile(
    r"\b(?P<ahead>in )?(?P<count>\w+) (?P<unit>day|week|fortnight)s?(?P<when> ago| from (?:now|today))?\b"
)
DAY_OF_MONTH = re.compile(r"\bthe (\d{1,2})(?:st|nd|rd|th)\b")
RULED_OUT = re.compile(r"\b(?:not|instead of|rather than)(?: on)? $")


def dates_in(message: Message, today: date, is_past: bool) -> list[Mention[str]]:
    """Every date in a message, in order. One that could lie either way is taken as to come, unless `is_past`."""
    found: list[Mention[str]] = []
    for each in (*_by_calendar(message, today, is_past), *_by_counting(message, today)):
        if not any(each.start < other.end and other.start < each.end for other in found):
            found.append(each)
    for match in WEEKDAY.finditer(message.text):
        # In "Monday the 14th" it only describes the date.
        if not any(
            -1 <= other.start - match.end() <= 5 and message.text[match.end() : other.start].strip(" ,") in ("", "the")
            for other in found
        ):
            earlier = max(
                (other for other in found if other.end <= match.start()), key=lambda other: other.end, default=None
            )
            is_until = earlier and re.fullmatch(
                r" ?(?:to|till?|until|through|-) ?", message.text[earlier.end : match.start()]
            )
            since = date.fromisoformat(earlier.value) if earlier and is_until and not match["which"] else None
            found.append(Mention(*match.span(), _weekday(match, since or today, is_past and not since).isoformat()))
    return sorted(
        (each for each in found if not RULED_OUT.search(message.text[: each.start])), key=lambda each: each.start
    )


def _by_calendar(message: Message, today: date, is_past: bool) -> Iterator[Mention[str]]:
    assert READER.values
    for each in READER.values(message):
        if not each.doubt:
            yield each
        elif lacking := re.fullmatch(r"None-(\d+)-(\d+)", each.value):
            years = ((today.year + step, int(lacking[1]), int(lacking[2])) for step in (-1, 0, 1))
            yield from (replace(each, value=day, doubt=None) for day in _nearest(years, today, is_past))
    for match in DAY_OF_MONTH.finditer(message.text):
        months = (divmod(today.year * 12 + today.month - 1 + step, 12) for step in range(-2, 3))
        days = ((year, month + 1, int(match[1])) for year, month in months)
        yield from (Mention(*match.span(), day) for day in _nearest(days, today, is_past))


def _nearest(candidates: Iterator[tuple[int, int, int]], today: date, is_past: bool) -> list[str]:
    days = []
    for candidate in candidates:
        with suppress(ValueError):
            days.append(date(*candidate))
    fitting = (day for day in days if (day <= today if is_past else day >= today))
    return [day.isoformat() for day in sorted(fitting, reverse=is_past)[:1]]


def _by_counting(message: Message, today: date) -> Iterator[Mention[str]]:
    counts = {each.start: each.value for each in numerals(message) if not each.doubt and 0 < each.value < 1000}
    for match in STRETCH.finditer(message.text):
        count = 1 if match["count"] == "a" else counts.get(match.start("count"))
        if count and (match["ahead"] or match["when"]):
            days = int(count * DAYS_IN[match["unit"]]) * (-1 if match["when"] == " ago" else 1)
            yield Mention(*match.span(), (today + timedelta(days)).isoformat())
    for match in NAMED_DAY.finditer(message.text):
        yield Mention(*match.span(), (today + timedelta(NAMED_DAYS[match[0]])).isoformat())


def _weekday(match: re.Match[str], today: date, is_past: bool) -> date:
    """ "Next Friday" is that of next week. People differ on it, which is why the date is said back."""
    ahead, which = (WEEKDAYS | SHORT_WEEKDAYS)[match["name"]] - today.weekday(), match["which"] or ""
    if match["week"] or which == "next":
        return today + timedelta(ahead + {"last": -7, "this": 0}.get(match["week"], 7))
    if which == "last" or (is_past and not which):
        return today - timedelta(-ahead % 7 or (7 if which else 0))
    days = ahead % 7 or (0 if which == "this" else 7)
    return today + timedelta(days + 7 if "week" in which else days)
