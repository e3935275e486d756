"""Splits a message into tokens for matching, where case, accents, apostrophes and number words make no difference."""

import re
import threading
from dataclasses import dataclass
from functools import lru_cache

import snowballstemmer
from babel import Locale

from assessments.reading.message import UNSPACED, Message, unaccented
from assessments.reading.typed.number_words import spelt_numbers

# An address or a decimal is one token. Scripts without spaces have a token for each character.
LETTER = rf"(?:[^\W_{UNSPACED}]|[\u0900-\u0dff])"
TOKEN = re.compile(
    rf"[\w.+-]{{1,64}}@\w+(?:[.-]\w+)+|(?:[\w-]{{2,64}}\.)+(?:com|org|net|gov|edu|io|uk|de|eu)(?:[./][\w-]+)*\b"
    rf"|[{UNSPACED}]|{LETTER}+(?:(?:'|(?<=\d)[.,:](?=\d)){LETTER}+)*(?:\+\+|[+#](?!\w))?|&"
)
CONTRACTION = re.compile(
    r"(\w+)n't|(i|it|you|we|they|he|she|that|there|what|who)'(s|d|ll|m|re|ve)|(l|d|c|j|n|qu)'(\w+)"
)
STEMMING = threading.Lock()


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    # As typed, in lower case, and as compared.
    word: str
    form: str


def tokens(message: Message) -> list[Token]:
    spelt = {start: (end, value) for start, end, value in spelt_numbers(message)}
    found: list[Token] = []
    for match in TOKEN.finditer(message.text):
        start, end, word = *match.span(), match[0]
        if found and start < found[-1].end:
            continue
        if start in spelt and spelt[start][0] >= end:
            end, value = spelt[start]
            found.append(Token(start, end, message.text[start:end], f"{value:f}"))
        else:
            found += [Token(start, end, part, unaccented(part).replace("'", "")) for part in _parts_of(word)]
    return found


def _parts_of(word: str) -> list[str]:
    if word == "&":
        return ["and"]
    if word == "cannot":
        return ["can", "not"]
    if not (short := CONTRACTION.fullmatch(word)):
        return [word]
    return (
        [{"ca": "can", "wo": "will"}.get(short[1], short[1]), "not"] if short[1] else list(filter(None, short.groups()))
    )


@lru_cache(maxsize=50_000)
def stem(word: str, language: str) -> str:
    name = (Locale(language).english_name or "").lower()
    with STEMMING:
        return str(snowballstemmer.stemmer(name).stemWord(word)) if name in snowballstemmer.algorithms() else word


def content(message: Message) -> list[Token]:
    return [token for token in tokens(message) if message.lexicon.is_content(token.word)]


def stems(message: Message) -> set[str]:
    return {stem(token.form, message.lexicon.code) for token in content(message)}
