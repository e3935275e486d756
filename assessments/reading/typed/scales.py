"""Words that multiply the number before them: million, lakh, Mio., 万."""

import re
from decimal import Decimal
from functools import cache

from rapidfuzz.distance import OSA

from assessments.reading.lexicon import Lexicon, table
from assessments.reading.message import SPACED_LETTER, WORD_END, Message
from assessments.reading.phrase_patterns import any_of
from assessments.reading.typed.number_words import value_of
from assessments.reading.typed.units import everyday_names

WORD = re.compile(r"[ -]?([^\W\d_]+)")
SPELT_SCALES = (100, 1000, 10**6, 10**9)


@cache
def _listed(lexicon: Lexicon) -> dict[str, int]:
    """The words of Babel's compact formats, such as "00 thousand" for 10,000, and the lexicon's."""
    found = {"k": 1000}
    for plurals in lexicon.locale.compact_decimal_formats.values():
        for patterns in plurals.values():
            for magnitude, pattern in patterns.items():
                if written := re.fullmatch(r"(0+)\s*(\D+)", pattern.pattern.replace("'", "")):
                    found[Message.of(written[2], lexicon.code).text] = int(magnitude) // 10 ** (len(written[1]) - 1)
    found |= {word: int(factor) for word, factor in table("scales", lexicon.code).items()}
    return found | {word.removesuffix("."): factor for word, factor in found.items()}


@cache
def _pattern(lexicon: Lexicon) -> re.Pattern[str]:
    # A letter or a unit's symbol is more often that: "5 L", "3 mi".
    unsafe = {word for word in _listed(lexicon) if re.fullmatch(SPACED_LETTER, word)} - {"k"}
    return re.compile(rf"[ -]?({any_of(_listed(lexicon).keys() - unsafe - everyday_names(lexicon).keys())}){WORD_END}")


def scale_at(message: Message, at: int) -> tuple[int, Decimal] | None:
    """Where the scale word at a place ends, and its factor."""
    if (word := _pattern(message.lexicon).match(message.text, at)) and message.cased[at : word.end()] != " K":
        return word.end(), Decimal(_listed(message.lexicon)[word[1]])
    word = WORD.match(message.text, at)
    factor = word and value_of(word[1], message.lexicon.code)
    return (word.end(), Decimal(factor)) if word and factor and factor in SPELT_SCALES else None


def resembles_a_scale(word: str, lexicon: Lexicon) -> bool:
    """Whether a word that was not read as a scale may be one, cut short or misspelt."""
    return any(
        word == name or (len(word) > 2 and name.startswith(word)) or OSA.distance(word, name) <= (len(name) - 1) // 3
        for name in _listed(lexicon)
    )
