"""Figures that name something and count nothing. As a number, section 4.10 would be section 4.1."""

import re

from assessments.studio.banks.building import Field, Item, Skip

FIGURES = re.compile(r"\+?\d+(?:[.,Ee +-]+\d+)*\.?")
PHONE_NUMBER = re.compile(r"\+\d[\d ]{6,}")
CUT_SHORT = re.compile(r"\d[.,]\d+E\+\d\d")
LOSES_A_ZERO = re.compile(r"\d+[.,][1-9]0")
NAMED_BY_FIGURES = (
    r"(?:(?:sub-?)?(?:section|clause|paragraph)|chapter|article|rule|step|version|release|edition|revision|code|pin|"
    r"(?:tele)?phone|extension|abschnitt|kapitel|absatz|artikel|chapitre|paragraphe|secci.n|apartado|cap.tulo|"
    r"art.culo|versi.n|sec?..o|vers.o|rozdzia\w+|sekcj\w+|wersj\w+)"
)
WHICH = r"(?:which|welche\w?|quel(?:le)?|cu.l|qual|któr\w+)"
ASKS_FOR_A_NAME = re.compile(
    rf"\b(?:{WHICH}|what|name|give|state|qué|que|jak\w+)(?:(?: is| was|['’]s)? the)?(?: (?!does\b)[\w'’-]+)? "
    rf"{NAMED_BY_FIGURES}\b(?! ?\d)|\b{NAMED_BY_FIGURES} (?:number\b|no\.|_{{2,}})|"
    r"\bnumber (?:\w+ ){0,3}(?:call|dial|ring)\b|\b(?:telefon|versions)nummer\b",
    re.I,
)
ASKS_FOR_A_PLACE = re.compile(rf"\b(?:{WHICH}|where|wo|où|dónde|onde|gdzie)\b", re.I)
ASKS_FOR_AN_AMOUNT = re.compile(
    r"\b(?:how (?!d[oi])\w+|costs?|price|fee|rate|wie ?viele?|kostet|combien|cuánt\w+|quant\w+|ile)\b|[$€£%]", re.I
)


def is_a_code(key: str, ask: str) -> bool:
    """Whether the question asks for a section, a version or the like. A plain whole number loses nothing as one."""
    if PHONE_NUMBER.fullmatch(key):
        return True
    return bool(FIGURES.fullmatch(key) and not key.isdigit() and ASKS_FOR_A_NAME.search(ask)) and not (
        ASKS_FOR_AN_AMOUNT.search(ask) and not re.search(rf"\b{WHICH} {NAMED_BY_FIGURES}", ask, re.I)
    )


def code_in(item: Item, key: str) -> Field | None:
    """A term, if the key is figures that must stay as they are written."""
    if is_a_code(key, item.ask):
        if CUT_SHORT.fullmatch(key):
            raise Skip(f"“{key}” seems to be a long code that the spreadsheet has rounded; enter it as text")
        return {"type": "term", "expect": [key.removesuffix(".")]}
    if _may_lose_a_zero(key, item.ask) and ASKS_FOR_A_PLACE.search(item.ask):
        item.notes.append(
            f"“{key}” is taken as written, like a section's number. For an amount, set its Type to number."
        )
        return {"type": "term", "expect": [key]}
    return None


def with_its_zero(item: Item, key: str, field: Field) -> Field:
    """Where nothing shows that a figure like 4.10 is an amount, keeps it as written and says how it is marked."""
    if not _may_lose_a_zero(key, item.ask) or key.replace(",", ".").rstrip("0") != field["expect"]:
        return field
    item.notes.append(
        f"“{key}” is taken as a number, so {key.rstrip('0')} is right too. If it is a section, set its Type to term."
    )
    return field | {"expect": key.replace(",", ".")}


def _may_lose_a_zero(key: str, ask: str) -> bool:
    return bool(LOSES_A_ZERO.fullmatch(key)) and not ASKS_FOR_AN_AMOUNT.search(ask)
