"""Finding numbers in a message, in digits or in words, as the language writes them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from babel.numbers import get_decimal_symbol

from assessments.reading.message import Message
from assessments.reading.typed.number_words import spelt_numbers, value_of
from assessments.reading.typed.scales import scale_at
from assessments.reading.typed.stance import Mention, lead_in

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
ARITHMETIC = r"[⁰¹²³⁴⁵⁶⁷⁸⁹]|e[+-]?\d|\s*(?:\*+|[x×^+÷/]|{words})\s*\d|'?s\b(?<=0s)|'s\b(?<=0's)"
# What may follow a fraction: the end of the word, or the rest of a compound such as "Vierteljahr".
END_OR_COMPOUND = r"(?![^\W\d]{1,2}\b)"
MOST_DIGITS = 24


def numerals(message: Message) -> list[Numeral]:
    found: list[Numeral] = []
    # The scale word that ended the last numeral, below which the next one may go on.
    room = Decimal(0)
    for numeral in sorted([*_in_digits(message), *_in_words(message)], key=lambda each: (each.start, -each.end)):
        rest = _beyond(message, numeral, found[-1].end) if found else numeral
        if rest is None:
            continue
        scaled, scale = _scaled(message, rest)
        if found and _continues(message, found[-1], scaled, room, scale):
            last = found[-1]
            value = last.value + scaled.value.copy_sign(last.value)
            found[-1] = replace(last, end=scaled.end, value=value, doubt=last.doubt or scaled.doubt)
        else:
            found.append(_signed(message, scaled))
        room = scale
    return found or list(_ordinals(message))


def _beyond(message: Message, numeral: Numeral, used: int) -> Numeral | None:
    """What is left of a numeral after a place: once "2 mil" is read, the "quinientos" of "mil quinientos"."""
    if numeral.start >= used:
        return numeral
    words = message.text[used : numeral.end].lstrip(" -").removeprefix(f"{message.lexicon.word('and')} ")
    value = value_of(words.replace("-", " "), message.lexicon.code) if words else None
    return Mention(numeral.end - len(words), numeral.end, Decimal(value)) if value else None


def _continues(message: Message, first: Numeral, second: Numeral, room: Decimal, scale: Decimal) -> bool:
    """Whether two numerals are one number, as in "1 lakh 50 thousand". The 3 of "2 million 3 years ago" is apart."""
    lexicon, between = message.lexicon, message.text[first.end : second.start].strip(" ")
    is_a_range = lexicon.closes("between", message.text[max(0, first.start - 20) : first.start])
    is_joined = not between or (between == lexicon.word("and") and not is_a_range)
    is_a_part = scale or second.value >= 100 or message.text[second.start].isalpha()
    return room >= 100 and is_joined and bool(is_a_part) and second.value < room


def added_fraction(message: Message, at: int) -> tuple[int, Decimal] | None:
    """Where the "and a half" or the like at a place ends, and what it adds."""
    added = message.lexicon.values["added"]
    found = re.compile(rf" ?({added.source})\b").match(message.text, at)
    return (found.end(), added.of(found[1]) or Decimal(0)) if found else None


def before_units(message: Message) -> Iterator[Numeral]:
    """The words that are a number only if a unit or a scale follows, as "media" is in "media hora"."""
    for start, end, value in message.lexicon.values["before_unit"].within(message.text, END_OR_COMPOUND):
        if value < 1 or not message.text[end : end + 1].isalpha():
            yield Mention(start, end, value)


def _ordinals(message: Message) -> Iterator[Numeral]:
    """Finds ordinals, as in "on the third floor". They count only where there is no other number."""
    names, words = message.lexicon.words["ordinals"], message.lexicon.sources
    ordinal = rf"(?:^|(?:{words['before_ordinal']}) )({'|'.join(names)})\b(?! (?:{words['after_ordinal']})\b|,)"
    for found in re.finditer(ordinal, message.text):
        yield Mention(*found.span(1), Decimal(names.index(found[1]) + 1))


def _in_digits(message: Message) -> Iterator[Numeral]:
    point, words = get_decimal_symbol(message.lexicon.locale), message.lexicon.sources
    arithmetic = re.compile(ARITHMETIC.format(words=words["arithmetic"]))
    for match in POWER_OF_TEN.finditer(message.text):
        if (factor := decimal(match["factor"] or "1", point)) is not None:
            power = int(unicodedata.normalize("NFKC", match["power"].lstrip("^* ")))
            yield Mention(*match.span(), Decimal(f"{factor.scaleb(power):f}"))
    for match in DIGITS.finditer(message.text):
        start, end = match.span()
        if match["top"] and (
            article := re.match(rf" (?:{words['of_unit']})(?:(?= )|(?<='))", message.text[end : end + 9])
        ):
            end += article.end()
        value = _fraction(match) if match["top"] else decimal(match[0], point)
        if len(match[0]) > MOST_DIGITS:
            yield Mention(start, end, Decimal(0), "out_of_range")
        elif value is None or (arithmetic.match(message.text, end) and not _is_seconds(message, match)):
            yield Mention(start, end, value or Decimal(0), "imprecise")
        else:
            yield Mention(start, end, value)


def _is_seconds(message: Message, match: re.Match[str]) -> bool:
    """Whether an "s" after digits means seconds: "30s" is half a minute, but "the 30s" or "1930s" is a decade."""
    is_a_decade = len(match[0]) == 4 or message.lexicon.closes("before_ordinal", lead_in(message, match.start()))
    return message.text[match.end()] == "s" and not is_a_decade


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
    pronouns = [found.span() for found in lexicon.patterns["not_a_count"].finditer(text)]
    for start, end, value in spelt_numbers(message):
        is_pronoun = value == 1 and any(a <= start and end <= b for a, b in pronouns)
        is_article = text[start:end] in lexicon.words["articles"] and not _is_number_one(message, end)
        if not is_pronoun and not is_article:
            yield Mention(start, end, value)
    yield from (Mention(*each) for each in lexicon.values["amounts"].within(text))
    yield from (each for each in before_units(message) if each.value < 1 and scale_at(message, each.end))
    yield from _compounds(message)
    for article in re.finditer(rf"\b(?:{lexicon.values['one_of'].source})(?= )", text):
        # "A million" needs no help, and "a grand total" is no number.
        if (scale := scale_at(message, article.end())) and scale[1] > 1000:
            yield Mention(*article.span(), Decimal(1))
    for vague in lexicon.patterns["vague_amount"].finditer(text):
        yield Mention(*vague.span(), Decimal(0), "imprecise")


def _is_number_one(message: Message, end: int) -> bool:
    """Whether an article counts, as in "um milhão" and "una y media"."""
    added = added_fraction(message, end)
    is_added = added and message.text[end : added[0]].lstrip().startswith(message.lexicon.word("and"))
    return bool(is_added or scale_at(message, end))


def _compounds(message: Message) -> Iterator[Numeral]:
    """Finds numbers that are one word with their fraction, such as "zweieinhalb"."""
    for word in re.finditer(rf"\b([^\W\d]{{3,30}}?)(?=(?:{message.lexicon.values['added'].source})\b)", message.text):
        if whole := value_of(word[1], message.lexicon.code):
            yield Mention(*word.span(), Decimal(whole))


def _scaled(message: Message, numeral: Numeral) -> tuple[Numeral, Decimal]:
    """Extends a numeral over a following "and a half", "k" or "million". Also gives the scale that it ends in, or 0."""
    words = message.text[numeral.start : numeral.end]
    inner = scale_at(message, numeral.start + words.rfind(" ") + 1)
    end, value, scale = numeral.end, numeral.value, inner[1] if inner and inner[0] == numeral.end else Decimal(0)
    if not scale and (added := added_fraction(message, end)):
        end, value = added[0], value + added[1]
    while value.adjusted() <= MOST_DIGITS and (word := scale_at(message, end)):
        end, value, scale = word[0], value * word[1], (scale or 1) * word[1]
    # "A million and a half" adds half a million.
    if scale and (added := added_fraction(message, end)):
        end, value, scale = added[0], value + added[1] * scale, Decimal(0)
    return replace(numeral, end=end, value=value), scale


def _signed(message: Message, numeral: Numeral) -> Numeral:
    before, words = message.text[max(0, numeral.start - 16) : numeral.start], message.lexicon.sources
    sign = re.search(rf"(?:(?:^|[\s(=:$€£])-[$€£]?|\b(?:{words['negative']}) )$", before)
    if sign and not re.search(r"\d\s*$", before[: sign.start() + 1]):
        return replace(numeral, start=numeral.start - len(sign[0].lstrip(" \n(=:")), value=-numeral.value)
    if message.lexicon.code == "ar" and re.match(r"-(?! ?\d)", message.text[numeral.end : numeral.end + 3]):
        # Typed after the digits, a dash shows to their left, where a minus would.
        return replace(numeral, doubt="imprecise")
    if below := re.match(
        rf"(?: ?°\w?| (?:{words['degrees']})(?: \w+)?)? (?:{words['below_zero']})",
        message.text[numeral.end : numeral.end + 40],
    ):
        return replace(numeral, end=numeral.end + below.end(), value=-numeral.value)
    return numeral
