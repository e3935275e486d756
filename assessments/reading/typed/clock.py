"""Finding the times of day in a text. Which of them is the answer is for `time.py`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from assessments.engine.fields.time import DAY, standard
from assessments.engine.observations import Doubt
from assessments.reading.message import Message
from assessments.reading.typed import date, stance
from assessments.reading.typed.number_words import value_of
from assessments.reading.typed.stance import Mention

NOON = DAY // 2
# Ends the value of a time that lacks am or pm, which is thus equal to no time that has it.
EITHER = "?"
IN_THE = r"(?:in the|this|every|each|tomorrow)"
# As in "5:30 evening", and not in "the evening shift".
ALONE = r"(?=\W*$)"
# The words for each part of the day, and the hours at which it begins and ends.
PARTS = {
    "am": (r"a\.? ?m\b\.?(?! i (?:right|correct|wrong))", 0, 12),
    "pm": (r"p\.? ?m\b\.?", 12, 24),
    "morning": (
        rf"{IN_THE} morning\b|morning{ALONE}|morgens\b|vormittags\b|du matin\b|de la (?:mañana|madrugada)\b"
        r"|d[ae] (?:manha|madrugada)\b|rano\b|صباحا\b|(?:في )?الصباح\b|الصبح\b|ص\b",
        0,
        12,
    ),
    "afternoon": (rf"{IN_THE} afternoon\b|afternoon{ALONE}|(?:nach)?mittags\b|de l'après-midi\b", 12, 19),
    "tarde": (r"(?:de la|da|à) tarde\b|po poludniu\b|ظهرا\b|عصرا\b|(?:بعد )?(?:الظهر|العصر)\b", 12, 22),
    "masaa": (r"مساءا?\b|(?:في )?المساء?\b|م\b", 12, 24),
    "evening": (rf"{IN_THE} eve(?:ning)?\b|evening{ALONE}|abends\b|du soir\b|wieczorem\b", 16, 24),
    "night": (
        rf"(?:at|{IN_THE}) night\b|tonight\b|nachts\b|de la noche\b|(?:da|à) noite\b|w nocy\b|ليلا\b|بالليل\b",
        18,
        29,
    ),
}
PART = re.compile("|".join(f"(?P<{name}>{words})" for name, (words, _, _) in PARTS.items()))
PART_AFTER = re.compile(rf",? ?\(?(?:{PART.pattern})")
PART_BEFORE = re.compile(rf"\b(?![ap]\.? ?m|morning|afternoon|evening)(?:{PART.pattern}),? (?:at |um |à )?$")

UNIT = r"one|two|three|four|five|six|seven|eight|nine"
TEEN = r"ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
TENS = rf"(?:twenty|thirty|forty|fifty)(?:[ -](?:{UNIT}))?|{TEEN}"
SPELT = rf"(?:{TENS}|{UNIT})\b"
NAMED = r"(?:noon|mid-?day|midnight)\b"
TIME = re.compile(
    rf"""(?<![\w$€£#])(?<![$€£][ ])(?<!\d[.:])
    (?:
        (?P<offset>half|(?:a[ ])?quarter|\d\d?|{SPELT})(?P<unit>[ ]?min(?:ute)?s?)?
        [ -](?P<way>past|after|to|before)[ -]
        | (?P<half>half)[ -]
    )?
    (?:
        (?:(?:12(?:[:.]00)?|twelve)(?:[ ]o'?clock)?[ ]?)?(?P<named>{NAMED})
        | (?P<digits>\d{{1,4}})(?:(?P<joint>[:.]|h[ ]?|[ ](?:h|uhr|heures?)[ ]|[ ](?=\d\d[ ]?[ap]\.?m\b))
            (?P<minutes>\d+)(?::(?P<seconds>\d\d))?)?(?![:.]?\d)
        | (?P<oh>(?:oh|zero)[ ])?(?P<word>{SPELT})(?:[ -](?P<spoken>(?:oh?|zero)[ -](?:{UNIT})|{TENS}|hundred)\b)?
    )
    (?:[ ]?(?P<suffix>o'?[ ]?clock|hours|hrs?|h|uhr|heures?|horas)\b)?""",
    re.VERBOSE,
)
AMOUNT = rf"(?:\b\d+|\b{SPELT})"
FRACTION = r"(?:h[al][al]?f|quarter|qu?a?r?te?r|halb|(?:drei)?viertel|quart|demie?|media|cuarto)\b"
# What moves a time by an amount that was not read, as in "an hour before 5pm" or "17h et demie".
SHIFT_BEFORE = re.compile(
    rf"(?:\b{FRACTION}(?: \w+)?[ -]|{AMOUNT}(?: |,)|\bpast |\b(?:w?pol do|para as?|pras|za \w+) "
    rf"|\b(?:five|ten|tw\w+y) (?:til+|too?) "
    rf"|(?:{AMOUNT}|\bmin\w*|\bhours?) (?:p\w\w?t|pass\w*|after|before|of|vor|nach) |\b(?:min\w*|hours?) (?:to|til+) )$"
)
SHIFT_AFTER = re.compile(
    rf" (?:(?:and|et|y) (?:a )?{FRACTION}|(?:plus|minus|moins|menos|e (?:meia|um quarto|quinze|trinta)"
    r"|الا|و ?(?:ال)?(?:نصف?|ربع|ثلث))\b"
    rf"|(?:and |y |e |و ?)?{AMOUNT}(?= ?min| ?$|[.,]))"
)
AT = re.compile(r"(?:\b(?:at|by|from|until|till?|before|after|um|à|las?|godzinie|الساعه)|@) $")
LASTING = re.compile(r"\b(?:for|every|within|in|takes?|lasts?|than|of|pendant|durante) $")
JOINT = r"(?:[-/]|(?:to|till?|until|through|and|or|bis|oder|à|ou|a|o)\b)"
ON_THE_DOT = ("sharp", "daily", "exactly", "today", "tomorrow", "weekdays")


def times(message: Message, bare: bool = False) -> list[Mention[str]]:
    """Finds the times of day in a message.

    With `bare`, it also takes figures that are a time only as the answer to a question about one, such as 17.30.
    """
    dates = [each.span for each in date.READER.values(message) if not each.doubt] if date.READER.values else []
    rest = message.without(dates)
    return list(_doubt_shifted_times(list(_find_times(rest, bare)), rest))


def _find_times(message: Message, bare: bool) -> Iterator[Mention[str]]:
    text, used = message.text, 0
    for match in TIME.finditer(text):
        (start, end), parts = match.span(), list[str]()
        while len(parts) < 2 and (part := PART_AFTER.match(text, end)):
            parts, end = [*parts, str(part.lastgroup)], part.end()
        if not parts and not _is_a_time(match, message, bare):
            continue
        if not parts and (part := PART_BEFORE.search(text, max(used, start - 30), start)):
            parts, start = [str(part.lastgroup)], part.start()
        used = end
        yield Mention(start, end, *_value(match, parts, message))


def _is_a_time(match: re.Match[str], message: Message, bare: bool) -> bool:
    """Whether a match with no part of the day after it is a time, and not a price, a duration or a count."""
    before, after = stance.lead_in(message, match.start()), stance.follow_on(message, match.end())
    if re.match(r"(?!ish)\w", message.text[match.end() : match.end() + 3]) or re.match(
        r"[%$€£°]|(?:min(?:ute)?|sec(?:ond)?)s?\b", after
    ):
        return False
    suffix = match["suffix"] or ""
    if match["named"] or match["joint"] == ":" or suffix.endswith(("clock", "uhr")):
        return True
    if suffix or "h" in (match["joint"] or ""):
        is_a_count = suffix in ("hours", "hr", "hrs") and not _has_minutes(match)
        return not (is_a_count or LASTING.search(before) or re.match(r"(?:of|per|an?|long)\b", after))
    following = re.match(r"[^\W\d]+", after)
    if following and message.lexicon.is_content(following[0]) and following[0] not in ON_THE_DOT:
        return False
    if match["half"] or match["way"] == "past" or (match["offset"] or "").endswith("quarter") or AT.search(before):
        return True
    label = re.search(r"([^\W\d]+) $", before)
    if label and (message.lexicon.is_content(label[1]) or label[1] in ("in", "on", "the", "that", "this", "no")):
        return False
    return bare and bool(not following or _has_minutes(match) or re.match(JOINT, after))


def _has_minutes(match: re.Match[str]) -> bool:
    return bool(match["minutes"] or match["spoken"] or len(match["digits"] or "") > 2)


def _number(words: str) -> int:
    words = re.sub(r"^(?:oh?|zero)[ -]", "", words).replace("-", " ")
    return int(words) if words.isdigit() else value_of(words, "en") or 0


def _hour_and_minute(match: re.Match[str]) -> tuple[int, int]:
    if match["named"]:
        return 0 if match["named"] == "midnight" else 12, 0
    if match["word"]:
        return _number(match["word"]), _number(match["spoken"] or "0") % 100
    if match["minutes"]:
        return int(match["digits"]), int(match["minutes"][:2])
    return divmod(int(match["digits"]), 100) if _has_minutes(match) else (int(match["digits"]), 0)


def _offset(match: re.Match[str]) -> int:
    words = match["offset"] or match["half"] or "0"
    minutes = 30 if words == "half" else 15 if words.endswith("quarter") else _number(words)
    return -minutes if match["way"] in ("to", "before") else minutes


def _is_a_range(match: re.Match[str], hour: int) -> bool:
    """Whether an "X to Y" may be a range.

    "Ten to six" is one time, but "five to six", "nine to five" and "10 to 6" may well be two.
    """
    words = match["offset"]
    if match["way"] != "to" or match["unit"] or words.endswith("quarter"):
        return False
    is_idiom = words in ("five", "ten", "twenty", "twenty five", "twenty-five", "25") and _number(words) > hour
    return not is_idiom or match.string.endswith(("from ", "between "), 0, match.start())


def _is_24_hour(match: re.Match[str], hour: int) -> bool:
    if match["named"] or not 1 <= hour <= 12:
        return True
    digits, is_in_hours = match["digits"] or "", match["suffix"] in ("hours", "hrs", "hr", "h")
    is_padded = bool(match["oh"]) or digits.startswith("0")
    return _has_minutes(match) and (is_padded or (is_in_hours and hour >= 10))


def _value(match: re.Match[str], parts: list[str], message: Message) -> tuple[str, Doubt | None]:
    (hour, minute), offset = _hour_and_minute(match), _offset(match)
    minutes = hour * 60 + minute + offset
    if _is_a_range(match, hour):
        return match[0], "hedged"
    if minute > 59 or abs(offset) > 59 or hour * 60 + minute > DAY:
        return match[0], "out_of_range"
    # "17" may be any number, and "17h" in English is as likely a duration.
    is_a_number = not (parts or offset or match["named"] or _has_minutes(match)) and (
        not 1 <= hour <= 12 and (not match["suffix"] or (match["suffix"] == "h" and message.lexicon.code == "en"))
    )
    is_malformed = len(match["minutes"] or "00") != 2 or match["seconds"] not in (None, "00") or (offset and minute)
    # "Quarter to twelve pm" is said of both 11:45 and 23:45.
    is_on_the_edge = hour == 12 and offset < 0 and parts in (["am"], ["pm"]) and not match["named"]
    if is_a_number or is_malformed or is_on_the_edge:
        return match[0], "imprecise"
    if not parts:
        return (standard(minutes), None) if _is_24_hour(match, hour) else (standard(minutes) + EITHER, "imprecise")
    choices = [minutes] if match["named"] or not 1 <= hour <= 12 else [minutes, minutes + NOON]
    fitting = [time for time in map(standard, choices) if all(is_in(part, time) for part in parts)]
    return (fitting[0], None) if fitting else (match[0], "imprecise")


def is_in(part: str, time: str) -> bool:
    _, first, last = PARTS[part]
    return (int(time[:2]) - first) % 24 < last - first


def _doubt_shifted_times(found: list[Mention[str]], message: Message) -> Iterator[Mention[str]]:
    """Marks a time imprecise if an unread amount stands beside it, as in "an hour before 5pm".

    Its span takes the amount in, so that no number field reads it.
    """
    text, used = message.without(each.span for each in found).text, 0
    for each in found:
        before = SHIFT_BEFORE.search(text, max(used, each.start - 40), each.start)
        after = SHIFT_AFTER.match(text, each.end)
        start, used = before.start() if before else each.start, after.end() if after else each.end
        yield (
            replace(each, start=start, end=used, value=message.text[start:used], doubt="imprecise")
            if (before or after)
            else each
        )
