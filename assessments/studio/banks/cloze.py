"""Moodle's cloze questions. A gap looks like GIFT, but only `~` separates answers, and `=` counts only at the start."""

import re
from dataclasses import replace
from decimal import Decimal

from assessments.studio.banks import building
from assessments.studio.banks.building import ANYTHING, BLANK, NO_PLACE, Answer, Field, Item, Skip
from assessments.studio.banks.instructions import FILL_IN
from coaching.core.text.lines import say

GAP = re.compile(r"\{\d*:([A-Z_]+):(.*?)(?<!\\)\}", re.S)
ANSWER = re.compile(r"\s*(?:(=)|%(-?[\d.,]+)%)?(.*?)(?:(?<!\\)#(.*))?", re.S)
NO_TOLERANCE = re.compile(r"(?<=\d):0$")
FIGURE = re.compile(r"\d")
# A wildcard or a range.
NO_ONE_ANSWER = re.compile(r"[*:]|\.\.")
MINDS_CASE = ("SHORTANSWER_C", "SAC", "MWC")


def field_of(item: Item) -> Field:
    gaps, item.ask = GAP.findall(item.ask), GAP.sub(BLANK, item.ask)
    if len(gaps) == 1:
        return _gap_field(item, gaps[0][0], _answers_in(gaps[0][1]))
    answers = [_answers_in(body) for _, body in gaps]
    # What is said of one gap's answer is no feedback on the whole question.
    fields = [
        _gap_field(item, kind, [replace(each, feedback="") for each in given])
        for (kind, _), given in zip(gaps, answers, strict=True)
    ]
    if not fields or any(
        "tolerance" in each or (isinstance(each["expect"], list) and each["type"] == "choice") for each in fields
    ):
        return _in_parts(item, fields, answers)
    if any("match_case" in each for each in fields):
        raise Skip("a gap is case-sensitive, which an item of a list can't be")
    right = [[each["expect"]] if isinstance(each["expect"], str) else each["expect"] for each in fields]
    field = building.blanks(item, right, [each.get("options", ()) for each in fields])
    told = [replace(each, text=NO_TOLERANCE.sub("", each.text)) for given in answers for each in given if each.feedback]
    if any(ANYTHING in each.text for each in told):
        item.notes.append(NO_PLACE)
    return building.with_feedback_on_blanks(item, field, [each for each in told if ANYTHING not in each.text])


def _in_parts(item: Item, fields: list[Field], answers: list[list[Answer]]) -> Field:
    """Gives the item a field for each gap. They are answered in one message, so each must want something different."""
    kinds = {each["type"] for each in fields}
    texts = [
        answer.text for each, given in zip(fields, answers, strict=True) if each["type"] != "number" for answer in given
    ]
    if len(fields) != 2 or len(kinds) != 2 or "number" not in kinds or any(map(FIGURE.search, texts)):
        raise Skip("its gaps can't be asked as one list")
    for number, (field, given) in enumerate(zip(fields, answers, strict=True), 1):
        told = {NO_TOLERANCE.sub("", each.text): each.feedback for each in given if each.feedback}
        placed = {
            text: words for text, words in told.items() if field["type"] == "choice" or not NO_ONE_ANSWER.search(text)
        }
        if placed != told:
            item.notes.append(NO_PLACE)
        label = say("first blank") if number == 1 else say("second blank")
        item.parts[f"blank_{number}"] = building.with_feedback(field, placed) | {"label": label}
    item.ask += f"\n{say(FILL_IN)}"
    return item.parts["blank_1"]


def _answers_in(body: str) -> list[Answer]:
    return [answer for part in re.split(r"(?<!\\)~", body) if (answer := _answer_in(part)).text]


def _gap_field(item: Item, kind: str, given: list[Answer]) -> Field:
    if kind in ("NUMERICAL", "NM"):
        return building.number(item, given)
    if kind.startswith(("SHORTANSWER", "SA", "MW")):
        return building.short_answer(item, given, match_case=kind in MINDS_CASE)
    return building.choice(item, given, several=kind.startswith(("MULTIRESPONSE", "MR")))


def _answer_in(part: str) -> Answer:
    found = ANSWER.fullmatch(part)
    assert found
    weight = building.amount(found[2]) if found[2] else Decimal(100 if found[1] else 0)
    return Answer(_unescaped(found[3]), weight, _unescaped(found[4] or ""))


def _unescaped(text: str) -> str:
    return " ".join(re.sub(r'\\([}#~/"\\])', r"\1", text).split())
