"""Bytes to text."""

import re
import unicodedata

from charset_normalizer import CharsetMatch, from_bytes

# In order of preference, for bytes that read equally well in several.
ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_32", "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp1257", "cp874", "koi8_r", "iso8859_2", "mac_roman", "cp932", "euc_jp", "gb18030", "big5", "cp949"),
]
# By how much another code page must read more like a language than the commonest one.
USUAL = 0.1
CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode(data: bytes) -> str | None:
    """The text with plain line ends, or None if the bytes are not text."""
    match = min(from_bytes(data, cp_isolation=ENCODINGS, threshold=10), key=_preference, default=None)
    text = str(match).rstrip("\x00\x1a")
    if match is None or len(CONTROLS.findall(text)) > max(1, len(text) // 100):
        return None
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)).lstrip("\ufeff")


def _preference(match: CharsetMatch) -> tuple[bool, float, float, int]:
    """Ranks a candidate encoding, lowest first.

    The library's own `best` takes "très" for Czech and a UTF-8 "€" for Japanese.
    """
    rank = min(map(ENCODINGS.index, match.could_be_from_charset))
    return (
        rank >= ENCODINGS.index("cp1252"),
        match.chaos,
        -match.coherence - (USUAL if ENCODINGS[rank] == "cp1252" else 0),
        rank,
    )
