"""Plain text: making it storable, splitting it into sentences, and finding quotes in it."""

import re
import unicodedata
from collections.abc import Iterator

Span = tuple[int, int]

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
SENTENCE_END = re.compile(r"""(?<=[.!?])["”’')\]]*(?=\s)|(?<=[。！？])|(?=\n)""")
ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|approx|vs|cf|mrs?|ms|dr|fig|incl|z\.\s?b|bzw|ca)|\b[a-z]\.[a-z]|^\s*\d+)\.$", re.I
)
TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "„": '"', "–": "-", "—": "-", "‐": "-", "−": "-"})


def storable(text: str) -> str:
    """Replaces NUL and lone surrogates. PostgreSQL refuses both, and tokenizers the latter."""
    return UNSTORABLE.sub("\ufffd", text)


def as_xml_text(text: str) -> str:
    """Puts a space for each character that XML forbids, even escaped."""
    return NOT_XML.sub(" ", text)


def sentence_spans(text: str) -> list[Span]:
    spans, start = [], 0
    for end in [*(match.end() for match in SENTENCE_END.finditer(text)), len(text)]:
        piece = text[start:end]
        if ABBREVIATION.search(piece[-12:]) and text[end : end + 1] == " ":
            continue
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
        start = end
    return spans


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


class Haystack:
    """A text in which quotes are found in spite of case, ligatures, hyphens, spacing and emphasis marks."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.places: list[int] = []
        kept = []
        for place, char in _significant(text):
            self.places.append(place)
            kept.append(char)
        self.squeezed = "".join(kept)

    def find(self, quote: str) -> Iterator[Span]:
        needle = "".join(char for _, char in _significant(quote)).strip(".\"'")
        at = self.squeezed.find(needle) if needle else -1
        while at >= 0:
            start, end = self.places[at], self.places[at + len(needle) - 1] + 1
            if not splits_a_word(self.text, start) and not splits_a_word(self.text, end):
                yield start, end
            at = self.squeezed.find(needle, at + 1)


def _significant(text: str) -> Iterator[tuple[int, str]]:
    for place, char in enumerate(text):
        plain = char.lower() if char.isascii() else unicodedata.normalize("NFKD", char).casefold().translate(TYPOGRAPHY)
        if plain == "-" and text[place - 1 : place].isdigit() and text[place + 1 : place + 2].isdigit():
            yield place, plain
            continue
        for part in plain:
            if not (part.isspace() or part in "-*_|`\\" or unicodedata.category(part) == "Cf"):
                yield place, part


def splits_a_word(text: str, place: int) -> bool:
    """Whether a position is inside a word or number, so that "30 days" is in neither "130 days" nor "1.30 days"."""
    before, after = text[max(0, place - 2) : place], text[place : place + 2]
    if re.search(r"\d[.,]$", before) and after[:1].isdigit():
        return True
    if before[-1:].isdigit() and re.match(r"[.,]\d", after):
        return True
    pair = before[-1:] + after[:1]
    return len(pair) == 2 and pair.isalnum() and all(unicodedata.east_asian_width(char) != "W" for char in pair)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
