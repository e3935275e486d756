"""Numbers written in words."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache

from rapidfuzz.distance import OSA
from text_to_num import text2num

from assessments.reading.lexicon import lexicon, table
from assessments.reading.message import Message
from coaching.core.text.dictionaries import dictionary

WORD = re.compile(r"[^\W\d_]+")
LONG_NAMES = (
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred", "thousand",
)  # fmt: skip
LONGEST_NUMBER = 14
# As in "vingt et une".
LONGEST_SMALL_NUMBER = 3


def _respelt(word: str) -> str:
    """Corrects a one-letter slip in a long number word.

    "Thrity" can only be thirty. A slip that is a word itself, or is near two numbers, stays as it is.
    """
    near = [name for name in LONG_NAMES if len(word) > 4 and OSA.distance(word, name, score_cutoff=1) == 1]
    return near[0] if len(near) == 1 and word not in (dictionary("en") or ()) else word


def _added_up(words: Sequence[str], language: str) -> int | None:
    """The value of number words that the lexicon lists. None unless they make one number: "two three" is two."""
    names, total, group = table("numbers", language), 0, 0
    attached = lexicon(language).word("attached_and")
    for word in (word for word in words if word != attached):
        name = names.get(word) or names.get(word.removeprefix(attached))
        if name is None or (name == "0" and len(words) > 1):
            return None
        value, rest = int(name), group % 100
        room = 1000 if not group else 100 if not rest else 10 if rest >= 20 and not rest % 10 else 0
        # Arabic puts units before tens and hundreds.
        is_unit_first = language == "ar" and 0 < rest < 10
        if value >= 1000 and (not total or value < total):
            total, group = total + (group or 1) * value, 0
        elif is_unit_first and value == 100 and group == rest:
            group *= 100
        elif value < room or (is_unit_first and value in range(10, 100, 10)):
            group += value
        else:
            return None
    return None if words in ([], [attached]) else total + group


@lru_cache(maxsize=20_000)
def value_of(words: str, language: str) -> int | None:
    if table("numbers", language):
        return _added_up(words.split(), language)
    try:
        return int(
            text2num(" ".join(_respelt(word) for word in words.split()) if language == "en" else words, language)
        )
    except (ValueError, OverflowError):
        return None


def spelt_numbers(message: Message) -> Iterator[tuple[int, int, Decimal]]:
    language = message.lexicon.code
    for run in _runs(message):
        at = 0
        while at < len(run):
            length, value = _longest([word[0] for word in run[at : at + LONGEST_NUMBER]], language)
            if value is not None:
                yield run[at].start(), run[at + length - 1].end(), value
            at += length


@lru_cache(maxsize=16)
def small_numbers(message: Message) -> frozenset[str]:
    """Every stretch of the message's words that spells a number below 60, as hours and minutes are."""
    lexicon, found = message.lexicon, set()
    for run in _runs(message):
        for first in range(len(run)):
            for last in range(first, min(first + LONGEST_SMALL_NUMBER, len(run))):
                words = [word[0] for word in run[first : last + 1]]
                if _spelt_value(words, lexicon.code) in range(60) and lexicon.word("point") not in words:
                    found.add(message.text[run[first].start() : run[last].end()])
    # An attached "and" joins the minutes to the hour, and is no part of them.
    bare = {each: each.removeprefix(lexicon.word("attached_and")) for each in found}
    return frozenset(each if each in table("numbers", lexicon.code) else bare[each] for each in found)


def _runs(message: Message) -> Iterator[list[re.Match[str]]]:
    """Unbroken runs of words that can be part of a number."""
    run: list[re.Match[str]] = []
    joints = (message.lexicon.word("and"), message.lexicon.word("point"))
    for word in WORD.finditer(message.text):
        fits = word[0] in joints or value_of(word[0], message.lexicon.code) is not None
        if run and not (fits and message.text[run[-1].end() : word.start()] in (" ", "-")):
            yield run
            run = []
        if fits and word[0] not in ("o", "oh") and message.text[word.end() : word.end() + 1] != "'":
            run.append(word)
    if run:
        yield run


def _longest(words: Sequence[str], language: str) -> tuple[int, Decimal | None]:
    for length in range(len(words), 0, -1):
        if (value := _spelt_value(words[:length], language)) is not None:
            return length, value
    return 1, None


def _spelt_value(words: Sequence[str], language: str) -> Decimal | None:
    joiner, mark = lexicon(language).word("and"), lexicon(language).word("point")
    if words[0] == joiner or words[-1] in (joiner, mark):
        return None
    if point := next((place + 1 for place, word in enumerate(words) if word == mark), None):
        whole = value_of(" ".join(words[: point - 1]), language) if point > 1 else 0
        digits = [value_of(word, language) for word in words[point:]]
        if whole is None or any(digit is None or digit > 9 for digit in digits):
            return None
        return Decimal(f"{whole}.{''.join(map(str, digits))}")
    value = value_of(" ".join(words), language)
    if value is None and language == "en":
        value = _spoken_year(words)
    return None if value is None else Decimal(value)


def _spoken_year(words: Sequence[str]) -> int | None:
    """The value of a year spoken in two halves, as in "nineteen eighty-seven", or None."""
    century, year = value_of(words[0], "en"), value_of(" ".join(words[1:]), "en")
    if century and year and 15 <= century <= 20 and 10 <= year <= 99:
        return century * 100 + year
    return None
