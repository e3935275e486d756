"""A message in the plain form that readers search, from which every quote maps back to the learner's own characters."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from assessments.reading.lexicon import Lexicon, lexicon
from coaching.core.text.plain import TYPOGRAPHY, Span

# Stands where another reader has already used the words. It ends a clause, as a comma does.
TAKEN = "\x01"
CLAUSE_END = re.compile(rf"[;!?¿¡\n(){TAKEN}]|[,.:](?!\d)|(?<!\d)[,:]|\s-+\s|--")
# Languages that are often typed without their marks. Messages lose them, so the lexicons are written without.
UNMARKED = ("ar", "pl", "pt")
ARABIC = str.maketrans(
    "أإآٱىیکة،؛؟٪٫٬٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹",
    "ااااييكه,;?%.,01234567890123456789",
    "".join(map(chr, [0x640, *range(0x64B, 0x656), 0x670])),
)
# The Portuguese "é" (is) and "à" keep their accents, which tell them from "e" (and) and the letter of an option.
MARKED = re.compile(r"(?!\b[éàÉÀ]\b)[À-ž\u0600-\u06ff]")
# Scripts that put no space between words.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
# The edges of a word that may touch a number. Korean has spaces, but none around a number's own words.
SPACED_LETTER = rf"[^\W\d_{UNSPACED}\uac00-\ud7af]"
WORD_START, WORD_END = f"(?<!{SPACED_LETTER})", rf"(?!{SPACED_LETTER}|[\u0900-\u0963])"
RUN_ON = re.compile(r"[\u0621-\u064a](?=\d)")


@dataclass(frozen=True)
class Message:
    original: str
    cased: str
    # For each character of `cased`, where it stood in the original.
    places: tuple[Span, ...]
    lexicon: Lexicon

    @classmethod
    def of(cls, original: str, language: str) -> "Message":
        chars = [(char, span) for span in _clusters(original) for char in _plain(original[span[0] : span[1]])]
        if lexicon(language).code in UNMARKED:
            marked = {found.start() for found in MARKED.finditer("".join(char for char, _ in chars))}
            chars = [
                (new, span) for at, (old, span) in enumerate(chars) for new in (_bare(old) if at in marked else old)
            ]
            # Arabic words are often typed hard against a number, which would hide a "not".
            joints = {found.start() for found in RUN_ON.finditer("".join(char for char, _ in chars))}
            chars = [
                (new, span) for at, (old, span) in enumerate(chars) for new in (f"{old} " if at in joints else old)
            ]
        kept = [(char, span) for at, (char, span) in enumerate(chars) if not (at and char == chars[at - 1][0] == " ")]
        return cls(original, "".join(char for char, _ in kept), tuple(span for _, span in kept), lexicon(language))

    @cached_property
    def text(self) -> str:
        return "".join(char.lower()[0] for char in self.cased)

    def quote(self, start: int, end: int) -> str:
        return self.original[self.places[start][0] : self.places[end - 1][1]].strip() if start < end else ""

    def without(self, spans: Iterable[Span]) -> "Message":
        chars = list(self.cased)
        for start, end in spans:
            chars[start:end] = TAKEN * (end - start)
        return replace(self, cased="".join(chars))

    def longest_part(self) -> str:
        """The longest run of the learner's own words that no other reader has used."""
        parts = (self.quote(*span) for span in pieces_between(re.compile(TAKEN), self.text))
        return max(parts, key=len, default="")

    def clauses(self) -> Iterator[Span]:
        return pieces_between(CLAUSE_END, self.text)


def pieces_between(separator: re.Pattern[str], text: str) -> Iterator[Span]:
    start = 0
    for end, following in [*(match.span() for match in separator.finditer(text)), (len(text), 0)]:
        piece = text[start:end]
        if piece.strip():
            yield end - len(piece.lstrip()), start + len(piece.rstrip())
        start = following


def _clusters(text: str) -> Iterator[Span]:
    """Each character with the accents that follow it."""
    starts = [place for place, char in enumerate(text) if not place or not unicodedata.combining(char)]
    return zip(starts, [*starts[1:], len(text)], strict=False)


def _plain(cluster: str) -> str:
    first = cluster[0]
    if first in "\r\n":
        return "\n"
    if first.isspace():
        return " "
    if first in "´`ʼ′":
        return "'"
    if first in "″ʺ":
        return '"'
    if first in "º˚♯":
        return "#" if first == "♯" else "°"
    if first == "—":
        return " - "
    if unicodedata.category(first) in ("Cf", "Cc", "Cs"):
        return ""
    kind = unicodedata.decomposition(first)
    if kind.startswith("<super>") and first.isdigit():
        # NFKC would make 10² into 102.
        return cluster
    text = unicodedata.normalize("NFKC", cluster).translate(TYPOGRAPHY)
    return " " + text.replace("⁄", "/") if kind.startswith("<fraction>") else text


def _bare(char: str) -> str:
    if char < "\u0600":
        return {"ł": "l", "Ł": "L"}.get(char) or unicodedata.normalize("NFD", char)[0]
    return char.translate(ARABIC)


def unaccented(word: str) -> str:
    """Casefolds a word and strips accents from Latin and Greek letters, and Arabic's optional marks.

    Elsewhere a mark makes another letter.
    """
    plain = "".join(unicodedata.normalize("NFD", char)[0] if char < "\u0400" else char for char in word.casefold())
    return plain.translate(ARABIC)
