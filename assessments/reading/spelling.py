"""Correcting spelling and text-speak before a model weighs an answer. A real word is never turned into another."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from math import log

from jellyfish import metaphone
from rapidfuzz.distance import OSA

from assessments.reading.lexicon import lexicon
from assessments.reading.typed.phrases import RESPELT, SPELLINGS
from coaching.core.text.dictionaries import dictionary

# Not part of an address, a code or a path, nor the first half of a "doesn t".
WORD = re.compile(r"(?<![\w@/'])(?<!\w\.)[a-z][a-z\d]{0,24}(?:'[a-z]{1,2})?(?![\w@/]|\.\w|\Wt\b)", re.I)
COMMONEST = 30_000
# In the units of a word's log frequency: what an edit costs, and what speaks for a candidate.
EDIT, SOUNDS_ALIKE, IN_CONTEXT = 3.0, 3.5, 6.0


class Speller:
    """Corrects the spelling and text-speak of an English answer.

    `context` is what the trainer wrote. Its words are spelt right, and are the likeliest to be meant.
    """

    def __init__(self, context: Iterable[str], language: str) -> None:
        self.lexicon = lexicon(language)
        self.context = frozenset(word.lower() for text in context for word in WORD.findall(text.replace("’", "'")))

    def corrected(self, text: str) -> str:
        # Sounds are compared by the rules of English.
        return WORD.sub(self.corrected_word, text.replace("’", "'")) if self.lexicon.code == "en" else text

    def corrected_word(self, found: re.Match[str]) -> str:
        typed, word = found[0], found[0].lower()
        is_acronym = typed.isupper() and len(typed) <= 5 and not found.string.isupper()
        is_name = typed.istitle() and found.start() > 0
        if is_acronym or word in self.context:
            return typed
        if spelt_out := self.lexicon.shorthand.get(word):
            return spelt_out
        if is_name or len(word) < 3 or not word.isalpha() or _is_dictionary_word(word):
            return typed
        return _likeliest(word, self.context) or typed


def _is_dictionary_word(word: str) -> bool:
    known = dictionary("en")
    assert known
    return word in known or SPELLINGS.sub(lambda found: RESPELT[found[0]], word) in known


@lru_cache(maxsize=20_000)
def _likeliest(word: str, context: frozenset[str]) -> str | None:
    known, sound = dictionary("en"), metaphone(word)
    assert known

    def score(other: str) -> float:
        is_slight = _is_shortened(word, other) or sorted(word) == sorted(other)
        edits = OSA.distance(word, other.replace("'", "")) * (0.4 if is_slight else 1)
        bonus = (SOUNDS_ALIKE if metaphone(other) == sound else 0) + (IN_CONTEXT if other in context else 0)
        return log(known[other] + 1000) - EDIT * edits + bonus

    candidates = {*known.known(known.edit_distance_1(word)), *by_sound().get(sound, ()), *context}
    return max(sorted(other for other in candidates if _could_mean(word, other)), key=score, default=None)


def _could_mean(word: str, other: str) -> bool:
    """Whether `word` may be `other` with one slip, or spelt by ear.

    "Hyperkalemia" is neither for "hypokalemia", nor "atonal" for "tonal".
    """
    if other.endswith("'s"):
        return word == other.replace("'", "")
    other = other.replace("'", "")
    edits = OSA.distance(word, other)
    if metaphone(word) == metaphone(other):
        return edits <= max(2, len(other) // 2) or _is_shortened(word, other)
    starts_alike = word[0] == other[0] or word[1::-1] == other[:2]
    return edits == 1 and starts_alike and (len(word) > 3 or len(other) > 3 or sorted(word) == sorted(other))


def _is_shortened(word: str, other: str) -> bool:
    """Whether `word` is `other` with its vowels left out, as in "mngr"."""
    return word == other[0] + re.sub("[aeiou']", "", other[1:])


@cache
def by_sound() -> dict[str, list[str]]:
    known, words = dictionary("en"), defaultdict(list)
    assert known
    for word, _ in Counter(known.word_frequency.dictionary).most_common(COMMONEST):
        words[metaphone(word)].append(word)
    return dict(words)
