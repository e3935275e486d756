"""What the readers of every format share: from a question's parts to a node."""

import dataclasses
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from assessments.engine.fields.choice import PAIRED

Field = dict[str, Any]
BLANK = "____"
MOST_OPTIONS = 26
TRUE_OR_FALSE = "True or false? "
# Other systems have no dates or times, so an export asks for a text in one form. These lines give the type back.
FORMS = {"date": "Write the date as YYYY-MM-DD.", "time": "Write the time as HH:MM, on the 24-hour clock."}
# Stands for an asterisk that is no wildcard.
STAR = "\U000f1002"


class Skip(Exception):
    """The question can't be imported. The message says why."""


@dataclass
class Item:
    """One question of a bank."""

    place: str
    name: str = ""
    ask: str = ""
    # None for a text that is only said.
    field: Field | None = None
    extras: dict[str, Any] = dataclasses.field(default_factory=dict)
    # By its key in the format: general, right, partial or wrong. That on a single answer is in the field.
    feedback: dict[str, str] = dataclasses.field(default_factory=dict)
    notes: list[str] = dataclasses.field(default_factory=list)
    skipped: str = ""

    @property
    def label(self) -> str:
        words = " ".join((self.name or self.ask).split())
        return f"{self.place} (“{words[:57] + '…' if words[60:] else words}”)" if words else self.place

    @property
    def is_keyless(self) -> bool:
        return self.field is not None and "expect" not in self.field


@dataclass(frozen=True)
class Answer:
    text: str
    # The share of the marks that it earns, in percent.
    weight: Decimal
    feedback: str = ""


def amount(text: str) -> Decimal:
    if re.fullmatch(r"\s*-?[1-9]\d{0,2},\d{3}\s*", text):
        raise Skip(f"“{text.strip()}” could be either of two numbers")
    try:
        number = Decimal(text.strip().replace(",", ".").replace("−", "-"))
    except InvalidOperation:
        raise Skip(f"“{text.strip()}” is not a number") from None
    if not number.is_finite() or abs(number.adjusted()) > 25:
        raise Skip(f"“{text.strip()}” is not a number that can be marked")
    return number


def written(number: Decimal) -> str:
    return f"{number.normalize():f}"


def choice(item: Item, answers: Sequence[Answer], several: bool) -> Field:
    answers = [answer for answer in answers if answer.text]
    right = [answer.text for answer in answers if answer.weight > 0] if several else in_full(item, answers)
    if not right:
        raise Skip("no option is marked as right")
    if not several and len(right) > 1:
        raise Skip("any one of several options is right, and a choice has one right option or wants them all")
    if several and not re.search(r"\ball that\b", item.ask, re.I):
        item.ask += " Choose all that apply."
    field = {"type": "choice", "options": [answer.text for answer in answers], "expect": right if several else right[0]}
    return with_feedback(field, {answer.text: answer.feedback for answer in answers})


def with_feedback(field: Field, by_answer: dict[str, str]) -> Field:
    given = {answer: text for answer, text in by_answer.items() if text}
    return field | ({"feedback": given} if given else {})


def in_full(item: Item, answers: Sequence[Answer]) -> list[str]:
    if partly := [answer.text for answer in answers if 0 < answer.weight < 100]:
        item.notes.append(f"“{'”, “'.join(partly)}” earned part of the marks, and here earns none.")
    return [answer.text for answer in answers if answer.weight >= 100]


def short_answer(item: Item, answers: Sequence[Answer], match_case: bool = False) -> Field:
    """Builds a term field. A wildcard at either end is dropped, as a term needs none. One inside is not supported."""
    wordings = [text.replace(r"\*", STAR).strip("* ") for text in in_full(item, answers)]
    if not (usable := [text for text in dict.fromkeys(wordings) if text and "*" not in text]):
        raise Skip("its right answer is a pattern with wildcards" if wordings else "no answer earns full marks")
    if left_out := [text for text in wordings if "*" in text]:
        item.notes.append(f"“{'”, “'.join(left_out)}” has a wildcard inside, and is left out.")
    return term(item, [text.replace(STAR, "*") for text in usable], match_case)


def term(item: Item, wordings: list[str], match_case: bool) -> Field:
    for kind, request in FORMS.items():
        if len(wordings) == 1 and item.ask.endswith(f"\n{request}"):
            item.ask = item.ask.removesuffix(f"\n{request}")
            return {"type": kind, "expect": wordings[0]}
    has_case = any(text.lower() != text.upper() for text in wordings)
    return {"type": "term", "expect": wordings} | ({"match_case": True} if match_case and has_case else {})


def as_true_or_false(ask: str) -> str:
    return ask if ask.lower().startswith("true or false") else TRUE_OR_FALSE + ask


def number(item: Item, answers: Sequence[Answer]) -> Field:
    """Builds a number field. Each answer is `value`, `value:tolerance` or `low..high`."""
    if not (right := [text for text in in_full(item, answers) if text.strip("* ")]):
        raise Skip("no number earns full marks")
    if len(right) > 1:
        item.notes.append(f"Only the first of its {len(right)} right numbers is taken.")
    if ".." in right[0]:
        low, high = map(amount, right[0].split("..", 1))
        value, tolerance = (low + high) / 2, abs(high - low) / 2
    else:
        given, _, allowed = right[0].partition(":")
        value, tolerance = amount(given), abs(amount(allowed.strip() or "0"))
    return {"type": "number", "expect": written(value)} | ({"tolerance": written(tolerance)} if tolerance else {})


def in_order(item: Item, wordings: Sequence[list[str]], spare: Sequence[str], request: str, show: bool = True) -> Field:
    """Builds a list field that must come in order, for an ordering question or one with several gaps."""
    right = [first for first, *_ in wordings]
    accepted = [text for each in wordings for text in {text.casefold() for text in each}]
    if len(set(accepted)) < len(accepted):
        raise Skip("one answer is right in two places, which a list in order can't hold")
    wrong = [text for text in dict.fromkeys(spare) if text.casefold() not in accepted]
    shown = sorted([*right, *wrong], key=str.casefold)
    if [text for text in shown if text in right] == list(right):
        shown.reverse()
    item.ask += f"\n{request}"
    if show:
        item.ask += f" Choose from: {'; '.join(shown)}."
    item.notes.append("It is asked as a list in order, and a list in the wrong order earns nothing.")
    expect = [each if each[1:] else each[0] for each in wordings]
    return {"type": "list", "expect": expect, "ordered": True} | ({"reject": wrong} if wrong else {})


def matching(item: Item, pairs: Sequence[tuple[str, str]]) -> Field:
    """Builds a choice among right and wrong pairs, since free text doesn't show reliably what was paired with what."""
    asked, answers = (
        [(stem, answer) for stem, answer in pairs if stem],
        list(dict.fromkeys(answer for _, answer in pairs)),
    )
    if len(asked) < 2 or len(answers) < 2 or len(asked) > MOST_OPTIONS // 2:
        raise Skip(f"matching needs 2 to {MOST_OPTIONS // 2} pairs")
    each, options = min(3, len(answers), MOST_OPTIONS // len(asked)), list[str]()
    for stem, answer in asked:
        options += sorted(
            f"{stem}{PAIRED}{answers[(answers.index(answer) + step) % len(answers)]}" for step in range(each)
        )
    item.ask += "\nChoose all the right pairs, by their letters."
    item.notes.append("It is asked as a choice among right and wrong pairs.")
    return {
        "type": "choice",
        "options": list(dict.fromkeys(options)),
        "expect": [f"{stem}{PAIRED}{answer}" for stem, answer in asked],
    }
