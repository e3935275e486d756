"""Cells that stand where a key or a question should be, and are none."""

import re
from collections.abc import Mapping

from assessments.studio.banks.building import Item, Skip
from coaching.core.files.cells import ERROR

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


def check_for_errors(row: Mapping[str, list[str]]) -> None:
    """`row` has the cells of each kind."""
    for kind, cells in row.items():
        if error := next(filter(ERROR.fullmatch, cells), ""):
            raise Skip(f"its {kind} is the spreadsheet error {error}")


def check_key(item: Item, key: str) -> None:
    # In a sentence, these words may be what is taught.
    is_unfinished = UNFINISHED.match(key) or (UNFINISHED.search(key) and (len(key.split()) < 7 or key.endswith(")")))
    if is_unfinished or NO_ANSWER.fullmatch(key):
        raise Skip(f"its answer “{key}” seems to be a placeholder; give the answer, or leave the cell empty")
    if DOUBTFUL.fullmatch(key):
        item.notes.append(f"“{key}” is taken as the right answer. Check that it is no placeholder.")


def check_right_option(option: str) -> None:
    """An option may well be "N/A" or a dash."""
    if UNFINISHED.fullmatch(option):
        raise Skip(f"its right option “{option}” seems to be a placeholder")
