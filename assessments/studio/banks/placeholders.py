"""Cells that stand where a key or a question should be, and are none."""

import re
from collections.abc import Mapping

from assessments.reading.lexicon import lexicon
from assessments.reading.message import Message
from assessments.reading.typed import numerals, units
from assessments.studio.banks.building import Item, Skip
from coaching.core.files.cells import ERROR
from coaching.core.text.lines import language

# A mark of unfinished work counts wherever it stands, as in "30 days (TBC)".
UNFINISHED = re.compile(r"\b(?:t\.?b\.?[acd]|to be (?:confirmed|decided|determined|advised|added|announced))\b", re.I)
NO_ANSWER = re.compile(
    r"[-–—?.…_ ]+|(?i:x{3,}|n/a|n\.a\.|fixme|lorem ipsum.*)|TO ?DO\b.*|[Tt]odo:.*|.*\?\?+|"
    r"[\[<{(](?i:insert|add|enter|(?:correct )?answer|todo)\b.*[\]>})]"
)
# These are sometimes the answer.
DOUBTFUL = re.compile(
    r"pending|unknown|not sure|to ?do|na|null|(?:answers? )?(?:will |may )?var(?:y|ies)|see .+|.+\?", re.I
)
# Signs that stand where figures should, as in £XX, 20XX and "? days".
MASK = r"(?:[xX]+|\?+|#+|_+|\.{3}|…)(?:[.,][xX]+)*"
MASKED_AMOUNT = re.compile(rf"[$€£] ?\d*{MASK}(?!\w)|(?<!\S){MASK} ?[$€£%°]")
MASK_AND_WORD = re.compile(rf"(?<!\S){MASK} (\w{{2,}})")
# These may be a form that is taught, or a Roman numeral.
MAY_BE_A_MASK = re.compile(r"(?<![^\W\d])(?:XX+|xx+)(?![^\W\d])|_{2,}|^\[[^\d]*\]$|^<[^\d]*>$")
ASKS_FOR_A_FIGURE = re.compile(
    r"\b(?:how (?:many|much|old)|what (?:percentage|temperature|year)|"
    r"wie ?viele?|combien|cuánt[oa]s?|quant[oa]s|ile|كم)\b",
    re.I,
)
# What is asked for is a person, a place, a time or a thing, and nothing to be done.
ASKS_FOR_A_FACT = re.compile(
    r"\W*(?:who|when|where|which|how (?:long|often|far)|what(?: is| are|['’]s))\b"
    r"(?!.*\b(?:steps?|actions?|first|next|to do|if)\b)",
    re.I,
)
TELLS_TO_FIND_OUT = re.compile(
    r"(?:please |(?:needs? )?to )?(?:ask|check|confirm|verify|refer|find out|look up|await(?:ing)?|waiting) [a-zA-Z]",
    re.I,
)


def check_for_errors(row: Mapping[str, list[str]]) -> None:
    """`row` has the cells of each kind."""
    for kind, cells in row.items():
        if error := next(filter(ERROR.fullmatch, cells), ""):
            raise Skip(f"its {kind} is the spreadsheet error {error}")


def check_key(item: Item, key: str) -> None:
    # In a sentence, these words may be what is taught.
    is_unfinished = UNFINISHED.match(key) or (UNFINISHED.search(key) and (len(key.split()) < 7 or key.endswith(")")))
    if is_unfinished or NO_ANSWER.fullmatch(key) or is_masked(key):
        raise Skip(f"its answer “{key}” seems to be a placeholder; give the answer, or leave the cell empty")
    if DOUBTFUL.fullmatch(key):
        item.notes.append(f"“{key}” is taken as the right answer. Check that it is no placeholder.")


def is_masked(key: str) -> bool:
    """Whether it is an amount without its figures. In a sentence, X may stand for any amount."""
    known = lexicon(language())
    has_a_unit = any(units.readings(word, known) for word in MASK_AND_WORD.findall(key) if word.islower())
    return len(key.split()) < 5 and not re.search(r"\d\s", key) and bool(has_a_unit or MASKED_AMOUNT.search(key))


def check_fits_the_question(item: Item) -> None:
    """Notes a key in words that is not the kind of thing that its question asks for."""
    if not item.field or item.field.get("type") not in ("term", "explanation"):
        return
    wordings = [each for each in item.field.get("expect", []) if isinstance(each, str)]
    if not wordings or any(map(DOUBTFUL.fullmatch, wordings)):
        return
    key = wordings[0]
    if MAY_BE_A_MASK.search(key):
        doubt = "looks like a blank to fill in"
    elif ASKS_FOR_A_FIGURE.search(item.ask) and not any(map(_has_a_figure, wordings)):
        doubt = "has no number, though the question asks for one"
    elif ASKS_FOR_A_FACT.match(item.ask) and TELLS_TO_FIND_OUT.match(key):
        doubt = "reads like a note to the author"
    else:
        return
    item.notes.append(f"Its answer “{key[:60]}” {doubt}. Check that it is no placeholder.")


def _has_a_figure(key: str) -> bool:
    return bool(re.search(r"\d", key) or numerals.numerals(Message.of(key, language())))


def check_right_option(option: str) -> None:
    """An option may well be "N/A" or a dash."""
    if UNFINISHED.fullmatch(option) or MASKED_AMOUNT.fullmatch(option):
        raise Skip(f"its right option “{option}” seems to be a placeholder")
