"""What of a person's text can be printed on a certificate, and in which direction and language it is set."""

import unicodedata

import regex

from coaching.core.text import lines
from coaching.programmes import certificate_fonts

# A letter with its marks.
CLUSTER = regex.compile(r"\X")
# Joiners, direction marks and the like. They guide shaping, and need no glyph.
INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# These would print letters in another order than they are stored in.
DIRECTION_OVERRIDES = regex.compile("[\u202a-\u202e\u2066-\u2069]")
# Marks of text that was decoded wrongly, and private codes. A font's glyph for one is not what was meant.
MEANINGLESS = regex.compile(r"[\p{Control}\p{Private_Use}\p{Surrogate}\ufffc\ufffd]")
LETTER_OR_DIGIT = regex.compile(r"[\p{Letter}\p{Number}]")
MARK = regex.compile(r"\p{Mark}")
KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
HANGUL = regex.compile(r"\p{Hangul}")


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", DIRECTION_OVERRIDES.sub("", text)).split())


def _unprintable_in(text: str) -> list[str]:
    if text.isascii() and text.isprintable():
        return []
    visible = {cluster: INVISIBLE.sub("", cluster) for cluster in CLUSTER.findall(text)}
    missing = certificate_fonts.missing_among([each for each in visible.values() if not MEANINGLESS.search(each)])
    return [cluster for cluster, drawn in visible.items() if drawn in missing or MEANINGLESS.search(drawn)]


def _codes_of(cluster: str) -> str:
    return " ".join(f"U+{ord(each):04X}" for each in cluster)


def fault_in_name(name: str) -> str:
    """Why nobody could read it on a certificate, in words for staff. Empty if they could."""
    name = _tidy(name)
    if damaged := MEANINGLESS.search(name):
        return f"it holds {_codes_of(damaged[0])}, which is no letter, so it may have been read in the wrong encoding"
    if missing := _unprintable_in(name):
        return f"no font has “{missing[0]}” ({_codes_of(missing[0])})"
    return "" if LETTER_OR_DIGIT.search(INVISIBLE.sub("", name)) else "it has no letters"


def printable(text: str) -> str:
    """A title can't be corrected once it is on a certificate, so a character with no glyph is given by its code."""
    text = _tidy(text)
    codes = {each: f"[{_codes_of(each)}]" for each in _unprintable_in(text)}
    return "".join(codes.get(each, each) for each in CLUSTER.findall(text))


def runs_right_to_left(text: str) -> bool:
    """By its first letter, as a browser decides it."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def has_marks(text: str) -> bool:
    return bool(MARK.search(text))


def language_of(text: str) -> str:
    """Chinese, Japanese and Korean draw the same characters differently. Other scripts hardly mind."""
    if KANA.search(text):
        return "ja"
    if HANGUL.search(text):
        return "ko"
    return "ja" if lines.base_of(lines.chosen()) == "ja" else lines.language()
