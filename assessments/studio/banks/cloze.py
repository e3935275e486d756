"""Moodle's cloze questions. A gap looks like GIFT, but only `~` separates answers, and `=` counts only at the start."""

import re
from decimal import Decimal

from assessments.studio.banks import building
from assessments.studio.banks.building import BLANK, Answer, Field, Item, Skip

GAP = re.compile(r"\{\d*:([A-Z_]+):(.*?)(?<!\\)\}", re.S)
ANSWER = re.compile(r"\s*(?:(=)|%(-?[\d.,]+)%)?(.*?)(?:(?<!\\)#.*)?", re.S)
MINDS_CASE = ("SHORTANSWER_C", "SAC", "MWC")


def field_of(item: Item) -> Field:
    gaps, item.ask = GAP.findall(item.ask), GAP.sub(BLANK, item.ask)
    fields = [_gap_field(item, kind, body) for kind, body in gaps]
    if len(fields) == 1:
        return fields[0]
    if not fields or any(
        "tolerance" in each or (isinstance(each["expect"], list) and each["type"] == "choice") for each in fields
    ):
        raise Skip("its gaps can't be asked as one list")
    if any("match_case" in each for each in fields):
        raise Skip("a gap is case-sensitive, which an item of a list can't be")
    right = [[each["expect"]] if isinstance(each["expect"], str) else each["expect"] for each in fields]
    spare = [option for each in fields for option in each.get("options", ())]
    return building.in_order(
        item, right, spare, "Fill in the blanks, in order.", all("options" in each for each in fields)
    )


def _gap_field(item: Item, kind: str, body: str) -> Field:
    given = [answer for part in re.split(r"(?<!\\)~", body) if (answer := _answer_in(part)).text]
    if kind in ("NUMERICAL", "NM"):
        return building.number(item, given)
    if kind.startswith(("SHORTANSWER", "SA", "MW")):
        return building.short_answer(item, given, match_case=kind in MINDS_CASE)
    return building.choice(item, given, several=kind.startswith(("MULTIRESPONSE", "MR")))


def _answer_in(part: str) -> Answer:
    found = ANSWER.fullmatch(part)
    assert found
    weight = building.amount(found[2]) if found[2] else Decimal(100 if found[1] else 0)
    return Answer(" ".join(re.sub(r'\\([}#~/"\\])', r"\1", found[3]).split()), weight)
