"""Finding numbers in a message, in digits or in words, as the language writes them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from babel.numbers import get_decimal_symbol

from assessments.reading.message import Message
from assessments.reading.typed.number_words import spelt_numbers, value_of
from assessments.reading.typed.stance import Mention

Numeral = Mention[Decimal]

DIGITS = re.compile(
    r"(?<![\w.,])(?P<whole>\d{1,9} )?(?P<top>\d{1,3})/(?P<bottom>\d{1,3})(?![\d/])"
    r"|(?<![\d.,])\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?(?!\d)"
    r"|\d+(?:[.,:]\d+)*|(?<![\w.,])\.\d+"
)
POWER_OF_TEN = re.compile(
    r"(?<![\w.,])(?:(?P<factor>\d{1,6}(?:[.,]\d{1,12})?)(?:e(?=[+-]?\d)| ?[x×*·] ?10)|10)"
    r"(?P<power>(?: ?\^ ?|\*\*|(?<=e))[+-]?[01]?[0-9]|-?[⁰¹]?[⁰¹²³⁴-⁹])(?![\w^*]|[.,]\d)"
)
MINUS = re.compile(
    r"(?:(?:^|[\s(=:$€£])-[$€£]?|\b(?:minus|negative|moins"
    r"|(?<!pelo )(?<!ao )(?<!ou )(?<!al )menos|سالب|(?<!\w )ناقص) )$"
)
AND_A_HALF = re.compile(r" (?:and a half|e mei[ao]\b|i pol\b|و ?نصف?\b)")
ARITHMETIC = re.compile(
    r"[⁰¹²³⁴⁵⁶⁷⁸⁹]|e[+-]?\d|\s*(?:\*+|[x×^+÷/]|plus|times|minus|divided by)\s*\d|'?s\b(?<=0s)|'s\b(?<=0's)"
)
SCALE = re.compile(r" ?([^\W\d_]+)")
SHORT_SCALES = {"k": 1000, "grand": 1000, "bn": 10**9, "mio": 10**6, "dozen": 12}
ENGLISH_AMOUNTS = {
    r"half a dozen": "6",
    r"a dozen": "12",
    r"three[ -]quarters(?: of an?)?": "0.75",
    r"(?:a|one)[ -]quarter(?: of an?)?|quarter of an?": "0.25",
    r"(?<!and )(?<!and a )(?:(?:a|one)[ -])?half(?: of)?(?: an?)?": "0.5",
    r"twice": "2",
    r"(?<!at )once(?= an? | per | every |\W*$)": "1",
    r"^\W*(?:none|nil)(?=\W*$)": "0",
}
NOT_A_COUNT = re.compile(
    r"\b(?:this|that|the|no|which|any|each|every|\w+ly|last|next|first|hard|good|easy|tough|tricky) $"
)
MOST_DIGITS = 24


def numerals(message: Message) -> list[Numeral]:
    found: list[Numeral] = []
    for numeral in sorted([*_in_digits(message), *_in_words(message)], key=lambda each: (each.start, -each.end)):
        if not found or numeral.start >= found[-1].end:
            found.append(_signed(message, _scaled(message, numeral)))
    return found or list(_ordinals(message))


def _ordinals(message: Message) -> Iterator[Numeral]:
    """Finds ordinals, as in "on the third floor". They count only where there is no other number."""
    names = message.lexicon.words["ordinals"]
    for found in re.finditer(
        rf"(?:^|(?<=the ))({'|'.join(names)})\b(?! (?:of|thing|one|time|question|i)\b|,)", message.text
    ):
        yield Mention(*found.span(), Decimal(names.index(found[1]) + 1))


def _in_digits(message: Message) -> Iterator[Numeral]:
    point = get_decimal_symbol(message.lexicon.locale)
    for match in POWER_OF_TEN.finditer(message.text):
        if (factor := decimal(match["factor"] or "1", point)) is not None:
            power = int(unicodedata.normalize("NFKC", match["power"].lstrip("^* ")))
            yield Mention(*match.span(), Decimal(f"{factor.scaleb(power):f}"))
    for match in DIGITS.finditer(message.text):
        start, end = match.span()
        if match["top"] and (article := re.match(r" (?:of )?an?(?= )", message.text[end : end + 7])):
            end += article.end()
        value = _fraction(match) if match["top"] else decimal(match[0], point)
        if len(match[0]) > MOST_DIGITS:
            yield Mention(start, end, Decimal(0), "out_of_range")
        elif value is None or (ARITHMETIC.match(message.text, end) and not _is_seconds(message.text, match)):
            yield Mention(start, end, value or Decimal(0), "imprecise")
        else:
            yield Mention(start, end, value)


def _is_seconds(text: str, match: re.Match[str]) -> bool:
    """Whether an "s" after digits means seconds: "30s" is half a minute, but "the 30s" or "1930s" is a decade."""
    return text[match.end()] == "s" and len(match[0]) != 4 and not text[: match.start()].endswith("the ")


def _fraction(match: re.Match[str]) -> Decimal | None:
    top, bottom = int(match["top"]), int(match["bottom"])
    # "14/30" offers two answers.
    if not 0 < top < bottom or bottom not in (2, 3, 4, 5, 8, 10, 16, 32):
        return None
    return Decimal(match["whole"] or 0) + Decimal(top) / bottom


def decimal(digits: str, point: str) -> Decimal | None:
    """Parses digits, given the language's decimal mark. None where the marks fit no way of writing a number in it."""
    group = "," if point == "." else "."
    digits = re.sub("[ ']", "", digits)
    mark, gap = re.escape(point), re.escape(group)
    if re.fullmatch(rf"(?:\d*|[1-9]\d{{0,2}}(?:{gap}\d{{2,3}})*{gap}\d{{3}})(?:{mark}\d+)?", digits):
        return Decimal(digits.replace(group, "").replace(point, "."))
    # Where the mark is a comma, "2.5" can still mean only one thing. In English "2,5" may be two guesses.
    return Decimal(digits) if point == "," and re.fullmatch(r"\d*\.\d+", digits) else None


def _in_words(message: Message) -> Iterator[Numeral]:
    text, lexicon = message.text, message.lexicon
    for start, end, value in spelt_numbers(message):
        is_pronoun = text[start:end] == "one" and (
            NOT_A_COUNT.search(text[max(0, start - 20) : start])
            or re.match(r" (?:of|can|must|has|should)\b", text[end:])
        )
        if not is_pronoun and text[start:end] not in lexicon.words["articles"]:
            yield Mention(start, end, value)
    if lexicon.code == "en":
        for pattern, amount in ENGLISH_AMOUNTS.items():
            yield from (Mention(*match.span(), Decimal(amount)) for match in re.finditer(rf"\b(?:{pattern})\b", text))
        vague = (
            r"\b(?:(?:a few|several|many|a couple(?: of)?) (?:hundred|thousand|million|dozen)|(?:twent|"
            r"thirt|fort|fift)y[ -]something)"
        )
        yield from (Mention(*match.span(), Decimal(0), "imprecise") for match in re.finditer(vague, text))


def _scaled(message: Message, numeral: Numeral) -> Numeral:
    """Extends a numeral over a following "and a half", "k" or "million", and adjusts its value."""
    if half := AND_A_HALF.match(message.text, numeral.end):
        numeral = replace(numeral, end=half.end(), value=numeral.value + Decimal("0.5"))
    while word := SCALE.match(message.text, numeral.end):
        factor = SHORT_SCALES.get(word[1]) or value_of(word[1], message.lexicon.code)
        is_scale = word[1] in SHORT_SCALES or factor in (100, 1000, 10**6, 10**9)
        if (
            not factor
            or not is_scale
            or numeral.value.adjusted() > MOST_DIGITS
            or message.cased[numeral.end : word.end()] == " K"
        ):
            break
        numeral = replace(numeral, end=word.end(), value=numeral.value * factor)
    return numeral


def _signed(message: Message, numeral: Numeral) -> Numeral:
    before = message.text[max(0, numeral.start - 12) : numeral.start]
    sign = MINUS.search(before)
    if sign and not re.search(r"\d\s*$", before[: sign.start() + 1]):
        return replace(numeral, start=numeral.start - len(sign[0].lstrip(" \n(=:")), value=-numeral.value)
    if message.lexicon.code == "ar" and re.match(r"-(?! ?\d)", message.text[numeral.end : numeral.end + 3]):
        # Typed after the digits, a dash shows to their left, where a minus would.
        return replace(numeral, doubt="imprecise")
    if below := re.match(
        rf"(?: ?°\w?| (?:degr|grad|grau|stopni|درج)\w*(?: \w+)?)? (?:{message.lexicon.sources['below_zero']})",
        message.text[numeral.end : numeral.end + 40],
    ):
        return replace(numeral, end=numeral.end + below.end(), value=-numeral.value)
    return numeral
