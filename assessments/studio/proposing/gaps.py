"""What in a sentence is worth asking for: its figures, dates, addresses, roles and named things."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from babel.numbers import NumberFormatError, parse_decimal

from assessments.reading.lexicon import lexicon
from assessments.reading.typed import units

NUMBER_WORDS = dict(
    zip(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"],
        range(1, 13),
        strict=True,
    )
) | {
    "fourteen": 14,
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
    "ninety": 90,
}
MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]
MONTH, DAY = "|".join(MONTHS), r"(?P<day>[0-3]?\d)(?:st|nd|rd|th|\.)?"
DATES = [
    re.compile(rf"\b{DAY} (?:of )?(?P<month>{MONTH})\b(?:,? (?P<year>\d{{4}})\b)?"),
    re.compile(rf"\b(?P<month>{MONTH}) {DAY}\b(?:,? (?P<year>\d{{4}})\b)?"),
    re.compile(r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)\b"),
]
FIGURE = re.compile(
    rf"(?<![\w.,:/#-])(?P<sign>[$€£])?(?P<number>\d+(?:[.,]\d+)*|(?i:{'|'.join(NUMBER_WORDS)})\b)(?: "
    rf"\(\d+\))?(?![\d:/+]|-\d|st\b|nd\b|rd\b|th\b)"
)
SCALED = re.compile(
    r" ?(?:[kmb]\b|million|billion|thousand|hundred|[ap]\.?m\b|o'clock|-(?:one|two|three|four|five|six|seven|"
    r"eight|nine))",
    re.I,
)
LABELLED = re.compile(
    r"\b(?:section|chapter|page|step|figure|table|version|order|form|no\.|item|article|appendix|part|rule|"
    r"level|room|floor|rev\.?) $",
    re.I,
)
SPANNED = re.compile(r"\d ?[–—-] ?$|^ ?[–—] ?\d")
CURRENCY_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP"}
EVERYDAY_MEASURES = {*" ".join(units.EVERYDAY.values()).split(), "degree_Celsius", "degree_Fahrenheit", "metric_ton"}
ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(
    r"\b(?:call|dial|phone|ring|extension|hotline)\b[^.\d]{0,40}?(?P<term>\+?\d[\d -]{1,14}\d)\b(?! "
    r"?(?:[a-z]+s\b|:|%))",
    re.I,
)
CODE = re.compile(r"\b(?:[Cc]ode|[Ff]orm) (?P<term>[A-Z]{0,4}-?\d[\w-]*)")
NAME = r"[A-Z][\w&.]*\w(?:['’]s)?(?: (?:(?:of|and|&) )?[A-Z][\w&]*\w){0,4}"
ROLE_NOUN = (
    r"(?:manager|supervisor|lead|leader|director|officer|specialist|coordinator|administrator|team|desk|"
    r"department|committee|office|partner|representative|warden|owner|nurse|engineer|counsel|board)"
)
TURNING_TO = re.compile(
    r"\b(?i:(?:contact|notify|tell|inform|call|ask|consult|alert|email|(?:talk|speak) (?:to|with)|reach out "
    r"to|\w+ed (?:only )?by|"
    r"(?:approval|permission|consent|sign-off|instructions?|authori[sz]ation) (?:from|of)|(?:report(?:ed)?|"
    r"escalated?|submit(?:ted)?|sen[dt])(?: \w+){0,3} to)"
    rf"(?: (?:the|your|a|an|their))?) (?P<term>{NAME}(?: \([A-Z]+\))?(?: {ROLE_NOUN}\b)?|(?:[a-z-]+ "
    rf"){{0,2}}{ROLE_NOUN}\b)"
)
IN_CHARGE = re.compile(
    rf"^(?:Only )?(?:[Tt]he|[Yy]our|[Aa]n?) (?P<term>(?:[\w-]+ ){{0,3}}(?i:{ROLE_NOUN})) (?:is responsible|"
    rf"can|may|must|approves|decides|signs)\b"
)
SOLELY = re.compile(r"^Only (?:the|your|an?) (?P<term>(?:[\w-]+ ){0,2}[\w-]+) (?:can|may)\b")
CALLED = re.compile(
    rf"\b(?:called|known as|marked as|referred to as|named|termed|labell?ed) (?:an? |the "
    rf")?(?:[“\"](?P<quoted>[^”\"]{{3,40}}?)[.,]?[”\"]|(?P<term>{NAME}))"
)
DEFINED = re.compile(
    rf"^(?:An? |The )?(?:[“\"](?P<quoted>[^”\"]{{3,40}})[”\"](?: or [“\"](?P<also>[^”\"]+)[”\"])?|"
    rf"(?P<term>{NAME}(?: or [A-Z]\w+)?)) (?:means|refers to|is defined as|is (?:a|an|the))\b"
)
THE_ONLY = re.compile(
    rf"(?:^|, )(?:[Tt]he )?(?P<term>{NAME}) (?:is|are) (?:the|our) (?:only|preferred|official|approved)\b"
)
USED = re.compile(
    rf"\b(?:use|using|in|via|through|under|include|to|for|request|complete|submit|on) (?:the |an? |your "
    rf")?(?P<term>{NAME})"
)
WHICH_ONE = re.compile(
    r"\b(?:only|must|always|use|using|include|enter(?:ed)?|submit(?:ted)?|required?|request|apply)\b", re.I
)


@dataclass(frozen=True)
class Gap:
    start: int
    end: int
    field: dict[str, Any]
    kind: str
    # How likely a trainer is to want it asked, from 0 to about 3.
    worth: float


def gaps_in(text: str, language: str) -> list[Gap]:
    """Finds the parts of a sentence that could be left blank. Of two that overlap, the one found first is kept."""
    found: list[Gap] = []
    for gap in (*_dates(text), *_exact_terms(text), *_figures(text, language), *_names(text)):
        if all(gap.end <= other.start or gap.start >= other.end for other in found):
            found.append(gap)
    return found


def _term(match: re.Match[str], wordings: list[str], kind: str, worth: float, group: str = "term") -> Gap:
    return Gap(*match.span(group), {"type": "term", "expect": list(dict.fromkeys(wordings))}, kind, worth)


def _dates(text: str) -> Iterator[Gap]:
    for match in (match for pattern in DATES for match in pattern.finditer(text)):
        month = MONTHS.index(match["month"]) + 1 if match["month"] in MONTHS else int(match["month"])
        try:
            day = date(int(match["year"] or 2000), month, int(match["day"]))
        except ValueError:
            continue
        name, number = MONTHS[month - 1], day.day
        ordinal = f"{number}{'th' if 3 < number < 21 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
        wordings = [
            f"{number} {name}",
            f"{name} {number}",
            f"{ordinal} {name}",
            f"{name} {ordinal}",
            f"{ordinal} of {name}",
        ]
        field = {"type": "date", "expect": day.isoformat()} if match["year"] else {"type": "term", "expect": wordings}
        is_due = re.search(
            r"\b(?:by|before|until|due|deadline|ends?|starts?|begins?|effective|from|expires?)\b", text, re.I
        )
        is_filing = re.search(r"\b(?:updated|revised|reviewed|published|dated|version)\b", text, re.I)
        yield Gap(*match.span(), field, "date", 0 if is_filing else 2 if is_due else 1)


def _exact_terms(text: str) -> Iterator[Gap]:
    if addresses := list(ADDRESS.finditer(text)):
        listed = [address[0] for address in addresses]
        field = {"type": "list" if listed[1:] else "term", "expect": listed}
        if (
            addresses[-1].end() - addresses[0].start() <= sum(map(len, listed)) + 7 * len(listed)
            and " or " not in text[addresses[0].start() : addresses[-1].end()]
        ):
            yield Gap(addresses[0].start(), addresses[-1].end(), field, "address", 1.3)
    yield from (_term(match, [match["term"]], "code", 1.6) for match in PHONE.finditer(text))
    yield from (_term(match, [match["term"]], "code", 1.1) for match in CODE.finditer(text))


def _figures(text: str, language: str) -> Iterator[Gap]:
    for match in FIGURE.finditer(text):
        before, after, written = text[: match.start()], text[match.end() :], match["number"].lower()
        if LABELLED.search(before) or SCALED.match(after) or SPANNED.search(before) or SPANNED.match(after):
            continue
        try:
            amount = NUMBER_WORDS.get(written) or parse_decimal(written, lexicon(language).locale, strict=True)
        except NumberFormatError:
            continue
        unit, worth = (CURRENCY_SIGNS[match["sign"]], 2.0) if match["sign"] else unit_in(after, language)
        is_a_year = re.fullmatch(r"(?:19|20)\d\d", written) and worth < 2
        # "____ hour" could only be one, so there the unit is left blank too.
        singular = re.match(r" (?:\w+ )?(?:second|minute|hour|day|week|month|year)\b", after) if amount == 1 else None
        if (
            unit
            and not is_a_year
            and not (written == "one" and (worth < 2 or re.search(r"\b(?:from|any|each|the) $", before)))
        ):
            yield Gap(
                match.start("number"),
                match.end() + (singular.end() if singular else 0),
                {"type": "number", "unit": unit, "expect": str(amount)},
                "figure",
                worth,
            )


def unit_in(after: str, language: str) -> tuple[str, float]:
    """The unit that follows a number, perhaps after a word or two, as in "240 annual leave hours"."""
    words, known = re.findall(r"[^\W\d]+|%|°\w?", re.match(r"[ -]?(?:[^\W\d]|[ %°])*", after)[0])[:3], lexicon(language)  # type: ignore[index]
    for place, word in enumerate(words):
        for said in (" ".join(words[place : place + 2]), word):
            unit = next(iter(units.readings(said, known)), None)
            is_sure = (
                unit
                and (unit.kind != "measure" or unit.name in EVERYDAY_MEASURES)
                and (known.is_content(word) or not word.isalpha())
            )
            if unit and is_sure and (len(said) > 1 or said == "%"):
                return unit.name, 2.0
        if not known.is_content(word.lower()):
            break
        if word.islower() and word.endswith("s") and not word.endswith(("ss", "us")):
            return word, 0.9
    return "", 0


def _names(text: str) -> Iterator[Gap]:
    for pattern, kind, worth in (
        (TURNING_TO, "role", 1.7),
        (IN_CHARGE, "role", 1.7),
        (SOLELY, "role", 1.7),
        (THE_ONLY, "name", 1.7),
        (CALLED, "name", 1.5),
        (DEFINED, "definition", 1.5),
        (USED, "name", 0.9),
    ):
        for match in pattern.finditer(text):
            groups = match.groupdict()
            group = "quoted" if groups.get("quoted") else "term"
            # With one of several left blank, any of the others that the text doesn't show would be as right.
            is_one_of_several = re.match(r",? (?:and|or) (?:the |your )?[A-Z]|, [A-Z]| \d", text[match.end() :])
            if (
                is_one_of_several
                or not _is_a_name(match[group], kind)
                or (pattern is USED and not WHICH_ONE.search(text))
            ):
                continue
            gap = _term(match, [*_wordings_of(match[group]), *filter(None, [groups.get("also")])], kind, worth, group)
            yield Gap(gap.start, match.end("also"), gap.field, kind, worth) if groups.get("also") else gap


def _is_a_name(words: str, kind: str) -> bool:
    first, known = words.split()[0], lexicon("en")
    is_calendar = first in MONTHS or first.removesuffix("s").endswith("day")
    return (
        known.is_content(first.lower())
        and not is_calendar
        and not words.endswith(("'s", "’s"))
        and words not in ("team", "office")
    )


def _wordings_of(name: str) -> list[str]:
    """Lists a name's wordings: without its abbreviation, as that alone, and without a leading owner like "Acme's"."""
    plain = re.sub(r" \([A-Z]+\)", "", name)
    short = re.sub(r".*\(([A-Z]+)\)", r"\1", name)
    trimmed = re.sub(r"^(?:[A-Z]{3,5}(?:['’]s)? (?=\w+ \w)|(?:immediate|direct|own|local) )", "", plain)
    return [plain, short, trimmed]
