"""Bytes to text."""

import re
import unicodedata
from dataclasses import dataclass

from charset_normalizer import CharsetMatch, from_bytes

# In order of preference, for bytes that read equally well in several.
ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_32", "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp1257", "cp874", "koi8_r", "iso8859_2", "mac_roman", "cp932", "euc_jp", "gb18030", "big5", "cp949"),
]
# By how much another code page must read more like a language than the commonest one.
USUAL = 0.1
CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Letters, and any other character that may be a letter in another code page: "Michał" can come out as "Micha³".
WORD = re.compile("(?:[A-Za-z]|[^\x00-\x7f\u2010-\u203a\xa0°®™«»])+")
LONGEST_SAMPLE = 30


@dataclass(frozen=True)
class Decoded:
    text: str
    # Empty, unless the encoding is only a guess and some letters depend on it.
    warning: str


def decode(data: bytes) -> str | None:
    """As `decoded`, for a caller that has no one to warn."""
    return found.text if (found := decoded(data)) else None


def decoded(data: bytes) -> Decoded | None:
    """The text with plain line ends, or None if the bytes are not text."""
    match = min(from_bytes(data, cp_isolation=ENCODINGS, threshold=10), key=_preference, default=None)
    text = str(match).rstrip("\x00\x1a")
    if match is None or len(CONTROLS.findall(text)) > max(1, len(text) // 100):
        return None
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)).lstrip("\ufeff")
    encoding = ENCODINGS[_rank(match)]
    return Decoded(text, "" if match.bom or encoding in ("ascii", "utf_8") else _warning_of_guess(text, encoding))


def _warning_of_guess(text: str, encoding: str) -> str:
    words = (found[0] for found in WORD.finditer(text))
    sample = next((word for word in words if not word.isascii() and any(map(str.isalpha, word))), "")
    name = encoding.replace("cp", "Windows-").replace("_", "-")
    return sample and (
        f"The file is not in UTF-8, so its encoding was guessed as {name}, which gives “{sample[:LONGEST_SAMPLE]}”. "
        "If any letters are wrong, save it as UTF-8."
    )


def _rank(match: CharsetMatch) -> int:
    return min(map(ENCODINGS.index, match.could_be_from_charset))


def _preference(match: CharsetMatch) -> tuple[bool, float, float, int]:
    """Ranks a candidate encoding, lowest first.

    The library's own `best` takes "très" for Czech and a UTF-8 "€" for Japanese.
    """
    rank = _rank(match)
    return (
        rank >= ENCODINGS.index("cp1252"),
        match.chaos,
        -match.coherence - (USUAL if ENCODINGS[rank] == "cp1252" else 0),
        rank,
    )
