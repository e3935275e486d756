"""Which words of a text are a query's, in any of their forms. PostgreSQL's stemmers decide, as they do in search."""

from collections.abc import Iterable

import regex
from django.db import connection

from documents.viewing.locating import UNSPACED

# Some text, and whether it is a match. It stays text, for a template to escape.
Stretch = tuple[str, bool]
# Whole, with its vowel signs: a mark that ended within an Arabic word would break the joins of its letters.
WORD = regex.compile(rf"(?V1)\d+(?:[.,]\d+)+|[\w--[{UNSPACED}]]+")
UNSPACED_RUN = regex.compile(f"[{UNSPACED}]+")
STEMS = "SELECT word, tsvector_to_array(to_tsvector(%s::regconfig, word)) FROM unnest(%s::text[]) AS word"
NO_STEMMER = "simple"
SHORTEST_FRAGMENT = 4


class Asked:
    def __init__(self, query: str, config: str) -> None:
        self.query, self.config = query, config
        self.stems: dict[str, set[str]] = {}
        words = WORD.findall(query)
        self._learn(words)
        self.wanted = {stem for word in words for stem in self.stems[word]}
        # Where there is no stemmer, or no space between words, a word is looked for within longer ones.
        self.runs: list[str] = UNSPACED_RUN.findall(query)
        self.inner = [each.lower() for each in words if config == NO_STEMMER and len(each) >= SHORTEST_FRAGMENT]
        self.fragments = [*self.runs, *words] if self.runs or self.inner else []

    def marked(self, text: str) -> list[Stretch]:
        stretches, done = [], 0
        for start, end in self._spans_in(text):
            if start >= done:
                stretches += [(text[done:start], False), (text[start:end], True)]
                done = end
        return [each for each in [*stretches, (text[done:], False)] if each[0]]

    def count_in(self, text: str) -> int:
        """How many different words match."""
        return len({text[start:end].lower() for start, end in self._spans_in(text)})

    def _spans_in(self, text: str) -> list[tuple[int, int]]:
        words = list(WORD.finditer(text))
        self._learn(word[0] for word in words)
        spans = [word.span() for word in words if self._matches(word[0])]
        return sorted(spans + [each.span() for run in self.runs for each in regex.finditer(run, text)])

    def _matches(self, word: str) -> bool:
        return bool(self.stems[word] & self.wanted) or any(each in word.lower() for each in self.inner)

    def _learn(self, words: Iterable[str]) -> None:
        if unknown := list(set(words) - self.stems.keys()):
            with connection.cursor() as cursor:
                cursor.execute(STEMS, [self.config, unknown])
                self.stems |= {word: set(stems) for word, stems in cursor.fetchall()}
