"""The parts of the day, which tell 05:00 from 17:00."""

import re
from collections.abc import Iterator
from functools import cache

from assessments.reading.lexicon import Lexicon
from assessments.reading.message import WORD_END, WORD_START, Message
from assessments.reading.phrase_patterns import any_of

# The hours at which each begins and ends. They are wide, since languages divide the day differently.
HOURS = {
    "am": (0, 12),
    "pm": (12, 24),
    "morning": (0, 12),
    "midday": (10, 16),
    "afternoon": (12, 22),
    "evening": (16, 24),
    "night": (18, 29),
}


def is_in(part: str, time: str) -> bool:
    first, last = HOURS[part]
    return (int(time[:2]) - first) % 24 < last - first


@cache
def names(period: str, lexicon: Lexicon) -> str:
    """A regular expression for a part of the day, noon or midnight. Babel's names serve where there is no lexicon."""
    if lexicon.native:
        return lexicon.sources[period]
    known = {
        Message.of(name, lexicon.code).text
        for widths in lexicon.locale.day_periods.values()
        for width in ("wide", "abbreviated")
        for key, name in widths[width].items()
        if key.rstrip("12") == period
    }
    return f"{lexicon.sources[period]}|{any_of(known)}"


@cache
def pattern(lexicon: Lexicon, leading: bool = False) -> re.Pattern[str]:
    """Matches a part of the day, in a group of its name. With `leading`, only those that may come before the time."""
    parts = [part for part in HOURS if not (leading and lexicon.native and part in ("am", "pm"))]
    return re.compile(rf"{WORD_START}(?:{'|'.join(f'(?P<{part}>{names(part, lexicon)})' for part in parts)}){WORD_END}")


def within(message: Message) -> Iterator[re.Match[str]]:
    return pattern(message.lexicon).finditer(message.text)


def after(message: Message, end: int) -> re.Match[str] | None:
    gap = re.match(r",? ?\(?", message.text[end : end + 3])
    return pattern(message.lexicon).match(message.text, end + len(gap[0] if gap else ""))


def before(message: Message, start: int, earliest: int) -> re.Match[str] | None:
    gap = re.compile(rf",? ?(?:(?:{message.lexicon.sources['leads_time']}) )?")
    # The time is searched too, for patterns that look at what follows them.
    nearby = pattern(message.lexicon, leading=True).finditer(message.text, max(earliest, start - 40), start + 1)
    return next((part for part in nearby if gap.fullmatch(message.text, part.end(), start)), None)
