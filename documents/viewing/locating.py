"""Finding a stored passage among the words of a page, which may be hyphenated, ordered or labelled otherwise."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

import regex

from coaching.core.text.plain import sentences
from documents.parsing.blocks import CELL_GAP

# These scripts put no spaces between words, so each character counts as one.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# A figure keeps its point and commas, so that "5" is not found in "1.5".
WORD = re.compile(rf"[{UNSPACED}]|\d+(?:[.,]\d+)*|(?:[^\W\d_{UNSPACED}]|[\u0300-\u036f\u064b-\u065f])+")
COLUMN_NAME = re.compile(r"^[^:]{1,80}: ")
LIST_LABEL = re.compile(r"^\w{1,4}\. ")
# What belongs to a figure, as in "-€210" or "20 %". The first is matched backwards.
SIGNS_BEFORE = regex.compile(r"(?r)(?:\p{Currency_Symbol}\p{Zs}?|[-\p{Math_Symbol}]){0,3}")
SIGNS_AFTER = regex.compile(r"(?:\p{Zs}?[\p{Currency_Symbol}%‰٪％°](?!\d))?")
LEFT_OUT = "[…]"
# Of a passage's words, for a place where they don't all stand in order.
LEAST_SHARE = 0.8
FEWEST_WORDS = 4


def locate(passage: str, words: Sequence[str]) -> list[range]:
    """The runs of words that the passage stands for. A part that can't be placed is left unmarked."""
    page = Page(words)
    if LEFT_OUT not in passage and (whole := page.exactly(passage)):
        return [whole]
    lines = passage.replace(LEFT_OUT, "\n").split("\n")
    parts = [each for line in lines for each in ([line] if CELL_GAP in line else sentences(line))]
    found: list[range] = []
    for part in parts:
        start = found[-1].stop if found else 0
        # Alone, a word or two could be anywhere.
        is_telling = len(parts) == 1 or len(_keys_in(part)) >= FEWEST_WORDS
        if is_telling and (run := page.find(part, start) or page.find(part, 0)):
            found.append(run)
    return found


def span_with_signs(word: re.Match[str]) -> tuple[int, int]:
    """A figure is found without its signs, but marked with them."""
    if not word[0][0].isdigit():
        return word.span()
    before, after = SIGNS_BEFORE.match(word.string, 0, word.start()), SIGNS_AFTER.match(word.string, word.end())
    return before.start() if before else word.start(), after.end() if after else word.end()


def squeezed(text: str) -> str:
    """Only a text's letters and figures, in one case and without accents."""
    return "".join(_keys_in(text))


def runs_leftwards(text: str) -> bool:
    directions = [unicodedata.bidirectional(char) for char in text]
    return directions.count("R") + directions.count("AL") > directions.count("L")


def _keys_in(text: str) -> list[str]:
    return list(filter(None, map(_key_of, WORD.findall(text))))


def _key_of(word: str) -> str:
    if word.isascii():
        return word.lower()
    return "".join(char for char in unicodedata.normalize("NFKD", word).casefold() if char.isalnum() or char in ".,")


class Page:
    def __init__(self, words: Sequence[str]) -> None:
        self.keys = list(map(_key_of, words))
        self.text = "".join(self.keys)
        self.offsets = list(accumulate(map(len, self.keys), initial=0))
        self.word_at = {offset: index for index, offset in enumerate(self.offsets)}

    def find(self, part: str, start: int) -> range | None:
        """A page may have neither the column names that a row is stored with, nor a list's label as text."""
        cells = part.split(CELL_GAP)
        bare = " ".join(COLUMN_NAME.sub("", cell) for cell in cells) if cells[1:] else LIST_LABEL.sub("", part)
        return self.exactly(part, start) or self.exactly(bare, start) or self.loosely(bare, start)

    def exactly(self, passage: str, start: int = 0) -> range | None:
        """Spaces and hyphens don't count, but it must begin and end with a whole word."""
        needle = squeezed(passage)
        at = self.text.find(needle, self.offsets[start]) if needle else -1
        while at >= 0:
            if at in self.word_at and at + len(needle) in self.word_at:
                return range(self.word_at[at], self.word_at[at + len(needle)])
            at = self.text.find(needle, at + 1)
        return None

    def loosely(self, passage: str, start: int) -> range | None:
        """The shortest run that holds most of the passage's words in any order, and all of its figures."""
        wanted = Counter(map(_unordered, _keys_in(passage)))
        if wanted.total() < FEWEST_WORDS:
            return None
        figures = [key for key in wanted if key[0].isdigit()]
        width = wanted.total() + wanted.total() // 4 + 2
        hits = [(at, key) for at in range(start, len(self.keys)) if (key := _unordered(self.keys[at])) in wanted]
        held, first, matched = Counter[str](), 0, 0
        best, best_score = None, (LEAST_SHARE * wanted.total(), -width - 1)
        for at, key in hits:
            held[key] += 1
            matched += held[key] <= wanted[key]
            while at - hits[first][0] >= width or held[hits[first][1]] > wanted[hits[first][1]]:
                dropped = hits[first][1]
                matched -= held[dropped] <= wanted[dropped]
                held[dropped] -= 1
                first += 1
            run = range(hits[first][0], at + 1)
            if (matched, -len(run)) > best_score and all(held[figure] for figure in figures):
                best, best_score = run, (matched, -len(run))
        return best


def _unordered(key: str) -> str:
    """A PDF may hold the letters of an Arabic or Hebrew word in the order in which they are drawn."""
    return "".join(sorted(key)) if key and unicodedata.bidirectional(key[0]) in ("R", "AL") else key
