"""Finding the times of day in a text. Which of them is the answer is for `time.py`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from assessments.engine.fields.time import DAY, standard
from assessments.engine.observations import Doubt
from assessments.reading.lexicon import Lexicon
from assessments.reading.message import SPACED_LETTER, WORD_END, Message
from assessments.reading.phrase_patterns import any_of
from assessments.reading.typed import date, day_parts, stance
from assessments.reading.typed.clock_notation import WrittenTime, counts_something, uses_24_hours, written_times
from assessments.reading.typed.number_words import small_numbers
from assessments.reading.typed.stance import Mention

NOON = DAY // 2
# Ends the value of a time that lacks am or pm, which is thus equal to no time that has it.
EITHER = "?"


def times(message: Message, bare: bool = False) -> list[Mention[str]]:
    """Finds the times of day in a message.

    With `bare`, it also takes figures that are a time only as the answer to a question about one, such as 17.30.
    """
    dates = (
        [each.span for each in date.READER.values(message) if each.doubt in (None, "day_or_month")]
        if date.READER.values
        else []
    )
    rest = message.without(dates)
    return list(_doubt_shifted_times(list(_find_times(rest, bare)), rest))


def joint(lexicon: Lexicon) -> str:
    """A regular expression for what joins the times of a range or a choice."""
    return rf"(?:[-/]|(?:{lexicon.sources['through']}|{lexicon.sources['or']})\b)"


def _find_times(message: Message, bare: bool) -> Iterator[Mention[str]]:
    used, periods = 0, [part.span() for part in day_parts.within(message)]
    for time in written_times(message):
        # The "midi" of "après-midi" is not noon.
        is_in_a_part = any(a <= time.start and time.end <= b and b - a > time.end - time.start for a, b in periods)
        if time.start < used or is_in_a_part:
            continue
        start, end, parts = time.start, time.end, list[str]()
        while len(parts) < 2 and (part := day_parts.after(message, end)):
            parts, end = [*parts, str(part.lastgroup)], part.end()
        leading = None if parts else day_parts.before(message, start, used)
        if not parts and not _is_a_time(time, message, bare, leading is not None):
            continue
        if leading:
            parts, start = [str(leading.lastgroup)], leading.start()
        used = end
        yield Mention(start, end, *_value(time, parts, message))


def _follows_at(time: WrittenTime, message: Message) -> bool:
    before = stance.lead_in(message, time.start)
    return before.endswith("@ ") or message.lexicon.closes("at", before)


def _is_a_time(time: WrittenTime, message: Message, bare: bool, follows_a_part: bool) -> bool:
    """Whether a match with no part of the day after it is a time, and not a price, a duration or a count."""
    lexicon, is_at = message.lexicon, _follows_at(time, message)
    before, after = stance.lead_in(message, time.start), stance.follow_on(message, time.end)
    runs_on = re.match(rf"\d|{SPACED_LETTER}", message.text[time.end : time.end + 1])
    is_measured = re.match("[%$€£°]", after) or lexicon.opens("minutes", after) or lexicon.opens("seconds", after)
    if (runs_on and not lexicon.opens("on_the_dot", after)) or is_measured:
        return False
    if time.is_marked or (is_at and time.is_idiom):
        return True
    if time.names_minutes and not (is_at or (bare and uses_24_hours(lexicon))):
        return False
    if time.suffix:
        is_a_count = time.minute is None and (
            lexicon.lists("counted_hours", time.suffix) or not (time.digits or is_at or bare)
        )
        return not (is_a_count or lexicon.closes("lasting", before) or lexicon.opens("long", after))
    if counts_something(message, time.end):
        return False
    # "Half five" is a time wherever it stands, and "dos y media" may be any amount.
    if is_at or (time.is_idiom and (bare or not lexicon.finds("hour_plus", message.text[time.start : time.end]))):
        return True
    label = None if follows_a_part else re.search(r"([^\W\d]+) $", before)
    if label and (lexicon.is_content(label[1]) or lexicon.lists("not_at", label[1])):
        return False
    goes_on = re.match(r"[^\W\d]", after) and not re.match(joint(lexicon), after)
    return bare and (not goes_on or time.minute is not None)


def _is_24_hour(time: WrittenTime, lexicon: Lexicon) -> bool:
    if time.is_named or not 1 <= time.hour <= 12:
        return True
    has_minutes = time.minute is not None
    if uses_24_hours(lexicon) and time.digits and not time.shift and not time.is_spoken:
        # Without a lexicon, it is not known whether "5 o'clock" is said of the afternoon too.
        return has_minutes or (lexicon.native and bool(time.suffix or time.is_marked))
    is_in_hours = lexicon.code == "en" and lexicon.lists("hours", time.suffix) and not time.is_divided
    return has_minutes and (time.is_padded or (is_in_hours and time.hour >= 10))


def _may_be_any_number(time: WrittenTime, message: Message) -> bool:
    """Whether it is just a number, as "17" is. In English, "17h" is as likely a duration."""
    lexicon = message.lexicon
    if time.shift or time.is_marked or time.minute is not None or 1 <= time.hour <= 12:
        return False
    if lexicon.code == "en":
        return time.suffix in ("", "h")
    return not (time.suffix or _follows_at(time, message))


def _value(time: WrittenTime, parts: list[str], message: Message) -> tuple[str, Doubt | None]:
    words, on_the_clock = message.text[time.start : time.end], time.hour * 60 + (time.minute or 0)
    minutes = on_the_clock + time.shift
    if time.may_be_a_range:
        return words, "hedged"
    if (time.minute or 0) > 59 or abs(time.shift) > 59 or on_the_clock > DAY:
        return words, "out_of_range"
    # "Quarter to twelve pm" is said of both 11:45 and 23:45.
    is_on_the_edge = time.hour == 12 and time.shift < 0 and parts in (["am"], ["pm"]) and not time.is_named
    if time.is_malformed or is_on_the_edge or (not parts and _may_be_any_number(time, message)):
        return words, "imprecise"
    if not parts:
        is_settled = _is_24_hour(time, message.lexicon)
        return (standard(minutes), None) if is_settled else (standard(minutes) + EITHER, "imprecise")
    choices = [minutes] if time.is_named or not 1 <= time.hour <= 12 else [minutes, minutes + NOON]
    fitting = [each for each in map(standard, choices) if all(day_parts.is_in(part, each) for part in parts)]
    return (fitting[0], None) if fitting else (words, "imprecise")


def _doubt_shifted_times(found: list[Mention[str]], message: Message) -> Iterator[Mention[str]]:
    """Marks a time imprecise if an unread amount stands beside it, as in "an hour before 5pm".

    Its span takes the amount in, so that no number field reads it.
    """
    if not found:
        return
    text, used = message.without(each.span for each in found).text, 0
    shift_before, shift_after = _shifts(message)
    for each in found:
        before = shift_before.search(text, max(used, each.start - 40), each.start)
        after = shift_after.match(text, each.end)
        start, used = before.start() if before else each.start, after.end() if after else each.end
        yield (
            replace(each, start=start, end=used, value=message.text[start:used], doubt="imprecise")
            if (before or after)
            else each
        )


def _shifts(message: Message) -> tuple[re.Pattern[str], re.Pattern[str]]:
    lexicon, words = message.lexicon, message.lexicon.sources
    amount, joiner = rf"(?:\d+|(?:{any_of(small_numbers(message))})\b)", any_of(lexicon.words["and"])
    before = rf"\b(?:(?:{words['moves_next_time']})[ -]|{amount}(?:[ ,]| (?:{words['shifts']}) ))$"
    after = (
        rf" (?:{words['moves_last_time']}|(?:{joiner}) ?(?:{lexicon.values['clock_fractions'].source})){WORD_END}"
        rf"| (?:(?:{joiner}) ?)?{amount}(?= ?(?:{words['minutes']})| ?$|[.,])"
        # Where the language has no "pm" it is not read, and "5:30 pm" must not pass for 05:30.
        r"| ?p\.? ?m\b"
    )
    return re.compile(before), re.compile(after)
