"""Writing as plain text what a file says by its formatting, since 10² written flat would be 102."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

RAISED = dict(zip("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", strict=True))
LOWERED = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
ORDINAL_ENDING = re.compile(r"st|nd|rd|th|e|er|re|ère|ème|tm|sm", re.I)
SYMBOL_FONT = re.compile(r"symbol|webdings|wingdings(?: [23])?", re.I)
# Office stores a symbol font's characters either as they are typed, or moved up by this much.
PRIVATE_USE = 0xF000
ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4,
    "i": 1,
}  # fmt: skip


@dataclass(frozen=True)
class Format:
    font: str = ""
    is_struck: bool = False
    is_raised: bool = False

    def applied_to(self, text: str) -> str:
        if self.is_struck:
            return ""
        text = in_font(text, self.font)
        return raised(text) if self.is_raised else text


def in_font(text: str, font: str) -> str:
    """The characters that a symbol font shows: its "m" is a µ. Text in any other font stays as it is."""
    if not SYMBOL_FONT.fullmatch(font):
        return text
    from mammoth.docx.dingbats import dingbats

    codes = (code - PRIVATE_USE if PRIVATE_USE <= code < PRIVATE_USE + 256 else code for code in map(ord, text))
    return "".join(chr(dingbats.get((font.title(), code), ord(char))) for char, code in zip(text, codes, strict=True))


def raised(text: str) -> str:
    bare = text.strip()
    if set(bare) <= RAISED.keys():
        return text.translate(str.maketrans(RAISED))
    if bare in ("o", "O", "∘"):
        return text.replace(bare, "°")
    is_a_mark = ORDINAL_ENDING.fullmatch(bare) or not re.search(r"\w", bare) or bare.startswith("[")
    return text if is_a_mark else text.replace(bare, f"^{grouped(bare)}")


def lowered(text: str) -> str:
    return text.translate(str.maketrans(LOWERED)) if set(text) <= LOWERED.keys() else f"_{grouped(text)}"


def grouped(text: str) -> str:
    """Puts brackets around anything but one number, one word or what has them already."""
    return text if re.fullmatch(r"[\d.,]+|[^\W\d]+|\([^()]*\)|", text) else f"({text})"


def list_label(number: int, style: str) -> str:
    """An item's number in one of HTML's styles of list: 1, a, A, i or I."""
    if style not in ("a", "A", "i", "I") or not 0 < number < 4000:
        return str(number)
    label = ascii_lowercase[(number - 1) % 26] * ((number + 25) // 26) if style in "aA" else roman(number)
    return label.upper() if style.isupper() else label


def roman(number: int) -> str:
    written = ""
    for letters, worth in ROMAN.items():
        times, number = divmod(number, worth)
        written += letters * times
    return written
