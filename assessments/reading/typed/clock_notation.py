"""The ways of writing a time, in digits and in words. Whether one of them is meant as a time is for `clock.py`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from babel import Locale
from babel.units import format_unit

from assessments.reading.lexicon import Lexicon, table
from assessments.reading.message import WORD_END, WORD_START, Message
from assessments.reading.phrase_patterns import any_of
from assessments.reading.typed import day_parts
from assessments.reading.typed.number_words import small_numbers, value_of

# The minutes that are said with "to". Other numbers before it open a range.
ROUND_MINUTES = (5, 10, 20, 25)


@dataclass(frozen=True)
class WrittenTime:
    start: int
    end: int
    hour: int
    minute: int | None
    # The minutes that words such as "quarter to" add.
    shift: int
    # The hour, if it is in digits.
    digits: str
    # The word for "hours" or "o'clock".
    suffix: str
    is_named: bool
    is_padded: bool
    # It has a colon, an "o'clock" or the like, which nothing but a time has.
    is_marked: bool
    # It has a "half", "quarter" or "past".
    is_idiom: bool
    may_be_a_range: bool
    is_malformed: bool
    # Its minutes come after a word of their own, as in "17h30".
    is_divided: bool = False
    # Nothing but an "and" comes before its minutes, as in "las 8 y 10".
    is_spoken: bool = False
    names_minutes: bool = False


def written_times(message: Message) -> Iterator[WrittenTime]:
    pattern, at = _hour_pattern(message.lexicon, small_numbers(message)), 0
    while match := pattern.search(message.text, at):
        time = _with_minutes_after(_parsed(match, message.lexicon), match, message)
        yield time
        at = time.end


@cache
def uses_24_hours(lexicon: Lexicon) -> bool:
    """Whether both the language and its region do. British timetables do, and yet "5:30" there is mostly pm."""
    locales = (lexicon.locale, Locale(lexicon.code))
    return all("H" in locale.time_formats["short"].pattern for locale in locales)


@cache
def _hour_words(lexicon: Lexicon) -> str:
    """What may follow the hour. Where there is no lexicon, Babel's word for hours does too."""
    if lexicon.native:
        return lexicon.sources["hours"]
    patterns = [lexicon.locale.datetime_skeletons[name].pattern for name in ("H", "Hm")]
    literals = {re.sub(r"H+(?:[:.]mm)?|'", "", each).strip().lower() for each in patterns} - {""}
    names = {re.sub(r"\d", "", format_unit(n, "duration-hour", locale=lexicon.locale)).strip() for n in (1, 2, 5)}
    return f"{lexicon.sources['hours']}|{any_of(literals or names)}"


def _amount(lexicon: Lexicon, spelt: frozenset[str]) -> str:
    return rf"(?P<fraction>{lexicon.values['clock_fractions'].source})|\d\d?|{any_of(spelt)}"


@lru_cache(maxsize=500)
def _hour_pattern(lexicon: Lexicon, spelt: frozenset[str]) -> re.Pattern[str]:
    """Matches an hour with all that comes before it. `spelt` are the number words that the message has."""
    words, values = lexicon.sources, {each: _number(each, lexicon) for each in spelt}
    hours = any_of({*spelt, *table("clock_hours", lexicon.code)})
    twelve, units, tens = (
        any_of(each for each in spelt if values[each] in span) for span in ((12,), range(10), range(10, 60))
    )
    # The English "half five" is 5:30, and in many languages the same words are 4:30.
    before_hour = lexicon.values["before_hour"].source if lexicon.native else any_of(())
    return re.compile(
        rf"{WORD_START}(?<![\d_$€£#])(?<![$€£] )(?<!\d[.:])"
        rf"(?:(?P<label>{words['hour_label']}) ?)?"
        rf"(?:(?P<lacking>(?:{words['lacking']}) )?(?P<offset>{_amount(lexicon, spelt)})"
        rf"(?P<unit> ?(?:{words['minutes']}))?"
        rf"(?(lacking) |[ -](?P<way>(?P<past>{words['past']})|{words['to']})[ -]))?"
        rf"(?:(?P<before_hour>{before_hour})[ -])?"
        rf"(?:(?:(?:12(?:[:.]00)?|{twelve})(?: (?:{words['o_clock']}))? ?)?"
        rf"(?P<named>(?P<midnight>{day_parts.names('midnight', lexicon)})|{day_parts.names('noon', lexicon)}){WORD_END}"
        r"|(?P<digits>\d\d??)(?:(?P<joint>[:.]|(?=\d\d(?!\d))| (?=\d\d ?[ap]\.?m\b))"
        r"(?P<minutes>\d+)(?::(?P<seconds>\d\d))?)?(?![:.]?\d)"
        rf"|(?P<zero>(?:{words['zero']}) )?(?P<word>{hours})\b"
        rf"(?:[ -](?P<spoken>{words['full_hour']}|(?:{words['zero']})[ -](?P<few>{units})|{tens})\b)?)"
        rf"(?: ?(?P<suffix>(?P<o_clock>{words['o_clock']})|{_hour_words(lexicon)}){WORD_END})?"
    )


@lru_cache(maxsize=500)
def _minutes_pattern(lexicon: Lexicon, spelt: frozenset[str]) -> re.Pattern[str]:
    """Matches the minutes after an hour. A number with its own "o'clock" is another hour."""
    words = lexicon.sources
    return re.compile(
        rf" ?(?:(?P<sign>(?P<minus>{words['hour_minus']})|{words['hour_plus']}) ?)?"
        rf"(?P<amount>{_amount(lexicon, spelt)})(?P<unit> ?(?:{words['minutes']}))?{WORD_END}"
        rf"(?![:.]?\d| ?(?:{words['hours']}|{words['before_minutes']}){WORD_END})"
    )


def _number(words: str, lexicon: Lexicon) -> int:
    if words.isdecimal():
        return int(words)
    listed = lexicon.values["clock_fractions"].of(words) or table("clock_hours", lexicon.code).get(words)
    return int(listed or value_of(words.replace("-", " "), lexicon.code) or 0)


def _parsed(match: re.Match[str], lexicon: Lexicon) -> WrittenTime:
    hour = 0 if match["midnight"] else 12 if match["named"] else _number(match["digits"] or match["word"], lexicon)
    minutes = (match["minutes"] or "")[:2] or match["few"] or match["spoken"]
    minute = _number(minutes, lexicon) % 100 if minutes else None
    offset = _number(match["offset"] or "0", lexicon) * (1 if match["past"] else -1)
    shift = offset + int(lexicon.values["before_hour"].of(match["before_hour"] or "") or 0)
    is_plain_way = match["past"] and not lexicon.lists("later", match["past"])
    return WrittenTime(
        *match.span(),
        hour=hour,
        minute=minute,
        shift=shift,
        digits=match["digits"] or "",
        suffix=match["suffix"] or "",
        is_named=bool(match["named"]),
        is_padded=bool(match["zero"]) or (match["digits"] or "").startswith("0"),
        is_marked=bool(match["named"] or match["joint"] == ":" or match["o_clock"] or match["label"]),
        is_idiom=bool(match["before_hour"] or match["fraction"] or is_plain_way),
        may_be_a_range=_may_be_a_range(match, hour, lexicon),
        is_malformed=len(match["minutes"] or "00") != 2
        or match["seconds"] not in (None, "00")
        or bool(shift and minute),
    )


def _may_be_a_range(match: re.Match[str], hour: int, lexicon: Lexicon) -> bool:
    """Whether an "X to Y" may be a range.

    "Ten to six" is one time, but "five to six", "nine to five" and "10 to 6" may well be two.
    """
    if not lexicon.lists("through", match["way"] or "") or match["unit"] or match["fraction"]:
        return False
    minutes = _number(match["offset"], lexicon)
    is_idiom = minutes in ROUND_MINUTES and minutes > hour and (minutes > 24 or not match["offset"].isdecimal())
    before = match.string[max(0, match.start() - 20) : match.start()]
    return not is_idiom or lexicon.closes("between", before) or lexicon.closes("range_from", before)


def _with_minutes_after(time: WrittenTime, hour: re.Match[str], message: Message) -> WrittenTime:
    """Extends a time over the minutes of "17h30", "8 Uhr 30" or "las ocho menos cuarto"."""
    lexicon = message.lexicon
    found = _minutes_pattern(lexicon, small_numbers(message)).match(message.text, time.end)
    if not found or time.minute is not None:
        return time
    is_single_digit = len(found["amount"]) == 1 and not found["fraction"] and not found["unit"]
    follows_directly = re.fullmatch(lexicon.sources["before_minutes"], time.suffix or hour["named"] or "")
    if not found["sign"] and (is_single_digit or not follows_directly):
        return time
    minutes = _number(found["amount"], lexicon)
    is_bare = not (found["fraction"] or found["unit"]) and (found["sign"] or minutes < 10)
    time = replace(
        time,
        end=found.end(),
        is_idiom=time.is_idiom or bool(found["fraction"]),
        is_divided=True,
        is_spoken=not time.suffix,
        names_minutes=bool(found["unit"]),
        # "Entre las 8 y 10" is no 8:10.
        may_be_a_range=bool(is_bare) and lexicon.closes("between", message.text[max(0, time.start - 20) : time.start]),
        is_malformed=bool(time.shift or (is_bare and counts_something(message, found.end()))),
    )
    if found["fraction"] or found["minus"]:
        return replace(time, shift=-minutes if found["minus"] else minutes)
    return replace(time, minute=minutes)


def counts_something(message: Message, end: int) -> bool:
    """Whether the word after a number may be what it counts."""
    word, lexicon = re.match(r" ?([^\W\d]+)", message.text[end : end + 40]), message.lexicon
    if not word or day_parts.after(message, end):
        return False
    rest = message.text[end : end + 40].lstrip()
    return lexicon.is_content(word[1]) and not (lexicon.opens("on_the_dot", rest) or lexicon.opens("o_clock", rest))
