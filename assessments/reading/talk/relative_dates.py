"""Finding dates as people give them in a request: "tomorrow", "next Monday", "in two weeks", "the 14th", "4-8 March".

Babel has the names of weekdays and the ways to count days. The few words that it lacks are in `lexicons/figures/`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache

from babel.dates import get_day_names

from assessments.reading.lexicon import Lexicon, table
from assessments.reading.message import Message, unaccented
from assessments.reading.typed.date import READER
from assessments.reading.typed.numerals import numerals
from assessments.reading.typed.stance import Mention

DAYS_IN = {"day": 1, "week": 7}
# Long enough to reach a 29 February.
FURTHEST = 4 * 366
LEAP_YEAR = 2000
WITHOUT_YEAR = re.compile(r"(?<![\d/.,])(\d{1,2})(?:\.(\d{1,2})\.|/(\d{1,2})|\.(0\d))(?![\d/]|[.,]\d)")
DAY_NUMBER = r"(?<![\w:/,])(?<!\d\.)(?P<day>0?[1-9]|[12]\d|3[01])(?![.,:/]?\d)"
# The end of "March 14-18" would otherwise be read as a year.
BETWEEN_DAYS = re.compile(r"[^\W\d] \d{1,2}(-)\d{1,2}(?![\d/]|[.-]\d)")


@dataclass(frozen=True)
class Day:
    """As much of a date as was said."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None

    @classmethod
    def of(cls, whole: date) -> "Day":
        return cls(whole.year, whole.month, whole.day)

    def fits(self, whole: date) -> bool:
        parts = zip((self.year, self.month, self.day), (whole.year, whole.month, whole.day), strict=True)
        return all(said in (None, part) for said, part in parts) and self.weekday in (None, whole.weekday())

    def first_from(self, since: date, is_past: bool = False) -> date | None:
        """The first date that fits, from `since` on, or going back from it."""
        if self.year and self.month and self.day:
            return date(self.year, self.month, self.day)
        start, step = since.toordinal(), -1 if is_past else 1
        numbers = (start + step * count for count in range(FURTHEST))
        days = (date.fromordinal(number) for number in numbers if 1 <= number <= date.max.toordinal())
        return next(filter(self.fits, days), None)


def days_in(message: Message, today: date, with_bare_days: bool = True) -> list[Mention[Day]]:
    """Every date in a message, in order. A bare day is one with no month, as in "the 2nd"."""
    found = _longest([*_by_calendar(message), *_without_year(message), *_counted(message, today)])
    found = _longest([*found, *(other for each in found for other in _sharing_its_month(message, each))])
    if with_bare_days:
        found = _longest([*found, *_bare_days(message.without(each.span for each in found))])
    for weekday in _weekdays(message.without(each.span for each in found), today):
        described = next((each for each in found if _only_describes(message, weekday, each)), None)
        found = [each for each in found if each is not described]
        found.append(replace(described, start=weekday.start) if described else weekday)
    return sorted(found, key=lambda each: each.start)


def _longest(found: list[Mention[Day]]) -> list[Mention[Day]]:
    """Of those that overlap, as "tomorrow" does with "the day after tomorrow"."""
    kept: list[Mention[Day]] = []
    for each in sorted(found, key=lambda each: each.start - each.end):
        if not any(each.start < other.end and other.start < each.end for other in kept):
            kept.append(each)
    return kept


def _by_calendar(message: Message) -> Iterator[Mention[Day]]:
    assert READER.values
    for each in READER.values(message.without(match.span(1) for match in BETWEEN_DAYS.finditer(message.text))):
        year, month, day = (int(part) if part.isdigit() else None for part in each.value.split("-"))
        if day and each.doubt != "out_of_range":
            yield Mention(*each.span, Day(year, month, day), each.doubt if year else None)


def _without_year(message: Message) -> Iterator[Mention[Day]]:
    """Dates in figures, such as "4.1." and "4/1". The reader of whole dates knows which way round they are."""
    for match in WITHOUT_YEAR.finditer(message.text):
        is_a_decimal = match[4] and message.lexicon.code == "en"
        if match[2] or not (is_a_decimal or _counts_something(message, match.end())):
            whole = Message.of(f"{match[1]}/{match[match.lastindex or 2]}/{LEAP_YEAR}", str(message.lexicon.locale))
            for each in _by_calendar(whole):
                yield Mention(*match.span(), replace(each.value, year=None), each.doubt)


def _counts_something(message: Message, end: int) -> bool:
    """Whether the number that ends here belongs to the word after it, as in "3 days"."""
    lexicon, rest = message.lexicon, message.text[end:].lstrip(" ")
    word = re.match(r"[^\W\d]+", rest)
    goes_on = any(lexicon.opens(name, rest) for name in ("through", "period_end", "padding", "negator", "only"))
    return word is not None and lexicon.is_content(word[0]) and not goes_on


def _day_number(lexicon: Lexicon) -> str:
    return rf"{DAY_NUMBER}(?P<ending>{lexicon.sources['day_ending']}|[.°])?(?!\w)"


def _sharing_its_month(message: Message, known: Mention[Day]) -> Iterator[Mention[Day]]:
    """The other day in "4 to 8 March" and "March 4-8"."""
    words, number, whole = message.lexicon.sources, _day_number(message.lexicon), known.value
    joint = rf" ?(?:-|{words['through']}|{words['period_end']}|{words['or']}) ?(?:(?:{words['before_day']}) )?"
    if not re.search(r"\d", message.text[known.start : known.end]):
        return
    if before := re.search(rf"({number}){joint}$", message.text[: known.start]):
        day = int(before["day"])
        yield Mention(*before.span(1), Day(month=whole.month, day=day) if day <= (whole.day or 0) else Day(day=day))
    after = re.compile(rf"{joint}({number})").match(message.text, known.end)
    if after and (after["ending"] or not _counts_something(message, after.end())):
        yield Mention(*after.span(1), Day(day=int(after["day"])))


def _bare_days(message: Message) -> Iterator[Mention[Day]]:
    lexicon = message.lexicon
    for match in re.finditer(rf"(?:\b(?P<the>{lexicon.sources['before_day']}) )?{_day_number(lexicon)}", message.text):
        is_ordinal = match["ending"] not in (None, ".") or (match["the"] and match["ending"])
        is_alone = not _counts_something(message, match.end())
        if (match["the"] and is_ordinal) or (is_alone and (match["the"] or is_ordinal)):
            yield Mention(*match.span(), Day(day=int(match["day"])))


def _counted(message: Message, today: date) -> Iterator[Mention[Day]]:
    lexicon = message.lexicon
    for start, end, days in lexicon.values["named_days"].within(message.text):
        yield Mention(start, end, Day.of(today + timedelta(int(days))))
    counts = {each.span: each.value for each in numerals(message) if not each.doubt and 0 < each.value < 1000}
    for pattern, days_in_unit in _stretches(lexicon):
        for match in pattern.finditer(message.text):
            said = match["count"]
            if count := (counts.get(match.span("count")) or lexicon.values["one_of"].of(said)) if said else 1:
                yield Mention(*match.span(), Day.of(today + timedelta(int(count * days_in_unit))))


@cache
def _stretches(lexicon: Lexicon) -> list[tuple[re.Pattern[str], int]]:
    """Babel's wordings, such as "in {0} weeks" and "{0} days ago", each with the days that one of its units adds."""
    found, words = [], lexicon.sources
    for unit, days in DAYS_IN.items():
        for tense, sign in (("future", 1), ("past", -1)):
            # Babel offers these only filled in.
            forms = lexicon.locale._data["date_fields"][unit][tense]
            lead = Message.of(forms["other"].partition("{0}")[0], lexicon.code).text
            for plural, form in forms.items():
                rest = Message.of(form, lexicon.code).text.removeprefix(lead)
                before, name = re.escape(lead), re.escape(rest.removeprefix("{0} "))
                # The singular may go without its count. Arabic's dual always does.
                is_singular = plural == ("one" if "{0}" in forms.get("one", "") else "other")
                count = r"(?:(?P<count>\w+) )" + ("?" if is_singular else "") if "{0}" in rest else "(?P<count>)"
                ways = [f"{before}{count}{name}"]
                if sign > 0:
                    ways += [f"(?:{words['ahead']}) {count}{name}", f"{count}{name} (?:{words['from_now']})"]
                size = sign * days * (2 if plural == "two" and "{0}" not in rest else 1)
                found += [(re.compile(rf"\b{way}\b"), size) for way in ways]
    return found


@cache
def _weekday_names(lexicon: Lexicon) -> dict[str, int]:
    names = {unaccented(name): number for number, name in get_day_names("wide", locale=lexicon.locale).items()}
    return names | {name: int(number) for name, number in table("weekdays", lexicon.code).items()}


def _weekdays(message: Message, today: date) -> Iterator[Mention[Day]]:
    lexicon, text = message.lexicon, message.text
    for word in re.finditer(r"\w+(?:-feira)?", text):
        # The Portuguese "a segunda" is the second option.
        is_a_place = word[0] in lexicon.words["ordinals"] and text[: word.start()].strip() in lexicon.words["articles"]
        if (number := _weekday_names(lexicon).get(unaccented(word[0]))) is not None and not is_a_place:
            yield _weekday(message, Mention(*word.span(), Day(weekday=number)), number - today.weekday(), today)


def _weekday(message: Message, named: Mention[Day], ahead: int, today: date) -> Mention[Day]:
    """ "Next Friday" is that of next week. People differ on it, which is why the date is said back."""
    lexicon, coming = message.lexicon, ahead % 7 or 7
    days_to = {source: ahead + 7 * int(weeks) for weeks, source in lexicon.values["named_weeks"].rows.items()}
    kinds = {"coming_weekday": coming, "this_weekday": ahead % 7, "next_weekday": ahead + 7}
    kinds |= {"last_weekday": -(-ahead % 7 or 7), "week_on": coming + 7}
    for source, days in (days_to | {lexicon.sources[kind]: days for kind, days in kinds.items()}).items():
        before = re.search(rf"\b(?:{source}),? (?:\w{{1,2}} )?$", message.text[: named.start])
        # In "Monday last day Friday" the word belongs to what follows it.
        after = re.compile(rf" (?:{source})\b").match(message.text, named.end)
        after = after if after and (source in days_to or not _counts_something(message, after.end())) else None
        if before or after:
            start, end = before.start() if before else named.start, after.end() if after else named.end
            return Mention(start, end, Day.of(today + timedelta(days)))
    return named


def _only_describes(message: Message, weekday: Mention[Day], other: Mention[Day]) -> bool:
    """As the weekday does in "Monday the 14th"."""
    between = message.text[weekday.end : other.start].strip(" ,")
    is_next = weekday.end <= other.start and (not between or message.lexicon.lists("before_day", between))
    return is_next and any(map(str.isdigit, message.text[other.start : other.end]))
