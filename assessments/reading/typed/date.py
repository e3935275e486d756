"""Reading date fields. The language decides what 03/04/2025 is."""

import datetime
import re
from collections.abc import Iterator
from functools import cache

from babel import Locale
from babel.dates import get_date_format, get_month_names
from text_to_num import alpha2digit

from assessments.engine.fields.date import DateField
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import Lexicon
from assessments.reading.message import Message, unaccented
from assessments.reading.typed import stance
from assessments.reading.typed.number_words import spelt_numbers
from assessments.reading.typed.phrases import is_typo
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.stance import Mention
from coaching.core.text import Span

NUMERIC = re.compile(r"(?<![\d/.-])(\d{1,4}) ?([-/.年]) ?(\d{1,2}) ?(?:\2|月) ?(\d{4}|\d{1,2})(?![\d/]|[.-]\d)")
WORD = re.compile(r"[^\W\d_]{3,}")
DAY = r"(?P<day>\d{1,2}(?!\d)(?:st|nd|rd|th|er|\.|[º°]|-?go)?|(?:(?:twenty|thirty)[ -])?[a-z]+(?:st|nd|rd|th))"
DAY_BEFORE = re.compile(rf"(?<![\w.]){DAY}(?: (?:day )?of| de)?[ /-]?$")
DAY_AFTER = re.compile(rf"\.?[ /-]?(?:the )?{DAY}(?!\w)")
YEAR_GAP = re.compile(r"\.?,?(?: of| in| de| del| عام| سنه)?[ /-]?")
ANOTHER_DAY = re.compile(
    r"(?<![\d/.-])\d{1,2}(?:st|nd|rd|th|\.)? ?(?:-|/|or|to|and|oder|bis|ou|o|lub|albo|czy|do|او|الي|,)(?: the)? ?$"
)
BOUND = re.compile(r"\b(before|after|antes|depois|apos|przed|po|قبل|بعد)(?: the| d[eo])?(?: dia| dniem| dniu| يوم)? $")
# Two-digit years below this are in the 2000s.
PIVOT = 69


def _read(field: DateField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    found = _with_corrected_day(message, _mentions(message))
    asked = {mention.value for mention in _mentions(context.asked)}
    hedges = len(found) > 1 and message.lexicon.finds("alternative", message.text[found[0].end : found[-1].start])
    offered = found if hedges else [mention for mention in found if mention.value not in asked] or found
    chosen = stance.single(message, offered, context)
    if not isinstance(chosen, str):
        before = stance.lead_in(message, chosen.start)
        if ANOTHER_DAY.search(before) or stance.is_offered_with_another(message, chosen):
            chosen = "hedged"
        elif (bound := BOUND.search(before)) and bound[1] not in context.cited.text:
            chosen = "imprecise"
    return stance.as_reading(message, chosen), [mention.span for mention in found]


def _with_corrected_day(message: Message, found: list[Mention[str]]) -> list[Mention[str]]:
    """Adds the date meant by a corrected day: in "12 March 2026, sorry, the 13th" the month and year carry over."""
    day = re.compile(r"(?<![\d:/.-])(\d{1,2})(?:st|nd|rd|th)?\b").search(message.text, found[-1].end) if found else None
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
    try:
        return Mention(
            start, end, datetime.date(year + (2000 if year < PIVOT else 1900) * (year < 100), month, day).isoformat()
        )
    except ValueError:
        return Mention(start, end, f"{year}-{month}-{day}", "out_of_range")


def _in_numbers(match: re.Match[str], lexicon: Lexicon) -> Mention[str]:
    first, second, third = int(match[1]), int(match[3]), int(match[4])
    order = re.sub(r"[^dMy]", "", get_date_format("short", lexicon.locale).pattern)
    if len(match[1]) == 4 or (order.startswith("y") and len(match[4]) < 4):
        return _mention(*match.span(), first, second, third)
    month_first = second > 12 or (order.startswith("M") and first <= 12)
    return _mention(*match.span(), third, *((first, second) if month_first else (second, first)))


@cache
def _month_names(lexicon: Lexicon) -> dict[str, int]:
    names = {"sept": 9}
    for locale in (Locale("en"), lexicon.locale):
        for table in (
            get_month_names("wide", locale=locale),
            get_month_names("abbreviated", locale=locale),
            get_month_names("wide", "stand-alone", locale),
        ):
            names |= {unaccented(name).rstrip("."): number for number, name in table.items()}
    return names


def _month_of(word: str, lexicon: Lexicon) -> int | None:
    names, plain = _month_names(lexicon), unaccented(word)
    return names.get(plain) or next(
        (month for name, month in names.items() if len(name) > 4 and is_typo(plain, name, lexicon.code)), None
    )


def _with_month_names(message: Message) -> Iterator[Mention[str]]:
    text, used = message.text, 0
    years = {start: (end, int(value)) for start, end, value in spelt_numbers(message) if 1000 <= value <= 9999}
    for word in WORD.finditer(text):
        if not (month := _month_of(word[0], message.lexicon)):
            continue
        (start, end), day = word.span(), None
        if word[0] == "sie" and not DAY_BEFORE.search(text, max(0, start - 30), start):
            # The Polish "się", and not August.
            continue
        if (before := DAY_BEFORE.search(text, max(used, start - 30), start)) and (day := _day_number(before["day"])):
            start = before.start()
        elif (after := DAY_AFTER.match(text, end)) and (day := _day_number(after["day"])):
            end = after.end()
        end, year = _year_after(text, end, years)
        if year is None and (lead := re.search(r"\b(\d{4}),? $", text[max(used, start - 7) : start])):
            start, year = start - len(lead[0]), int(lead[1])
        # With no number beside it, "may" is a verb.
        if day or year or len(word[0]) > 3:
            used = end
            yield _mention(start, end, year, month, day)


def _day_number(word: str) -> int | None:
    digits = re.match(r"\d+", word if word[0].isdigit() else alpha2digit(word, "en", threshold=0))
    return int(digits[0]) if digits else None


def _year_after(text: str, end: int, spelt: dict[int, tuple[int, int]]) -> tuple[int, int | None]:
    gap = YEAR_GAP.match(text, end)
    at = gap.end() if gap else end
    if digits := re.match(r"(\d{4})(?!\d)|'?(\d\d)(?=\W*$)", text[at : at + 12]):
        return at + digits.end(), int(digits[1] or digits[2])
    return spelt.get(at, (end, None))


READER = FieldReader(_read, order=10, values=_mentions)
