"""Bytes to text, in whichever encoding they were saved."""

import codecs
import re
import unicodedata

from charset_normalizer import from_bytes

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
COMMON_ENCODINGS = [
    *(f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949)),
    "euc_jp",
    "gb18030",
    "big5",
    "koi8_r",
    "iso8859_2",
    "mac_roman",
]
# Accents that the Western languages use, beside typographic marks. A text that keeps to them is taken as Windows-1252.
WESTERN = re.compile(r"[\x00-\x7fàáâãäåæçèéêëíîïñòóôõöøùúûüìßœ‘’‚“”„–—…•€£§©®™°±«»×÷·½¼¾²µ¿¡ªº\xa0\xad]*", re.I)


def decode(data: bytes, declared: str | None = None) -> str | None:
    """The text with plain line ends, or None if the bytes are not text."""
    text = decode_marked(data)
    if text is None:
        text = strictly(data, "utf-8") or (strictly(data, declared) if declared else None) or guess(data)
    if text is None:
        return None
    text = text.rstrip("\x00\x1a")
    if len(CONTROLS.findall(text)) > max(1, len(text) // 100):
        return None
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).lstrip("\ufeff")


def decode_marked(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # UTF-16 without a mark shows as a NUL in every other byte.
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > min(len(data), 2000) / 20 and min(even, odd) <= max(even, odd) / 20:
        return strictly(data, "utf-16-le" if odd > even else "utf-16-be")
    return None


def strictly(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError):
        return None


def guess(data: bytes) -> str | None:
    lenient = data.decode("utf-8", errors="replace")
    broken = lenient.count("\ufffd")
    if sum(not char.isascii() for char in lenient[:100_000]) > 5 * broken:
        return lenient
    western = strictly(data, "cp1252")
    # The detector often takes Western text for Central European, so that reading is tried first.
    if western and looks_western(western):
        return western
    best = from_bytes(data, cp_isolation=COMMON_ENCODINGS).best()
    return str(best) if best else western


def looks_western(text: str) -> bool:
    runs_of_accents = len(re.findall(r"[À-ÿ]{3,}", text))
    return bool(WESTERN.fullmatch(text)) and runs_of_accents <= len(text) / 2000
