"""What the readers of every format share: from a question's parts to a node."""

import dataclasses
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from assessments.engine.fields.choice import PAIRED
from assessments.studio.banks import instructions
from coaching.core.text.lines import say

Field = dict[str, Any]
# By language, and then by text, as in the format.
Translations = dict[str, dict[str, list[str]]]
BLANK = "____"
MOST_OPTIONS = 26
TRUE_OR_FALSE = f"{instructions.TRUE_OR_FALSE} "
# Other systems have no dates or times, so an export asks for a text in one form. These lines give the type back.
FORMS = {"date": "Write the date as YYYY-MM-DD.", "time": "Write the time as HH:MM, on the 24-hour clock."}
# Stands for an asterisk that is no wildcard.
STAR = "\U000f1002"

# As a short or numerical answer, it stands for anything else.
ANYTHING = "*"
NO_PLACE = "Some of its feedback is for answers that can't be told apart here, and is left out."
NO_HINTS = "Its hints are left out."


class Skip(Exception):
    """The question can't be imported. The message says why."""


@dataclass
class Item:
    """One question of a bank."""

    place: str
    name: str = ""
    ask: str = ""
    # What the import has put before the question's own words.
    opening: str = ""
    # None for a text that is only said.
    field: Field | None = None
    # Every field by its name, if the question has several.
    parts: dict[str, Field] = dataclasses.field(default_factory=dict)
    # A choice's options in the file's order, where the field has them sorted.
    unsorted_options: list[str] = dataclasses.field(default_factory=list)
    translations: Translations = dataclasses.field(default_factory=dict)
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
    if several and not asks_for_several(item.ask):
        item.ask = instructions.followed_by(item.ask, say(instructions.ALL_THAT_APPLY))
    field = {"type": "choice", "options": [answer.text for answer in answers], "expect": right if several else right[0]}
    return with_feedback(field, {answer.text: answer.feedback for answer in answers})


def asks_for_several(ask: str) -> bool:
    return bool(re.search(r"\ball that\b", ask, re.I)) or say(instructions.ALL_THAT_APPLY) in ask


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
    if "" in wordings and any(answer.text == ANYTHING and answer.weight >= 100 for answer in answers):
        item.notes.append("Any answer at all earned full marks, and here only those that it names do.")
    field = term(item, [text.replace(STAR, "*") for text in usable], match_case)
    by_answer = {}
    for answer in with_own_feedback(item, answers):
        text = answer.text.replace(r"\*", STAR).strip("* ")
        is_mistaken_for_right = answer.weight < 100 and text in usable
        if not text or "*" in text or is_mistaken_for_right or field["type"] != "term":
            item.notes.append(NO_PLACE)
        else:
            by_answer[text.replace(STAR, "*")] = answer.feedback
    return with_feedback(field, by_answer)


def with_own_feedback(item: Item, answers: Sequence[Answer]) -> list[Answer]:
    """Takes what is said of every right answer, and of anything else, for the question's. Returns the other answers."""
    on_right = {answer.feedback for answer in answers if answer.weight >= 100}
    others = []
    for answer in (answer for answer in answers if answer.feedback):
        if answer.weight >= 100 and len(on_right) == 1:
            item.feedback["right"] = answer.feedback
        elif answer.text == ANYTHING:
            item.feedback["wrong"] = answer.feedback
        else:
            others.append(answer)
    return others


def term(item: Item, wordings: list[str], match_case: bool) -> Field:
    for kind, request in FORMS.items():
        if len(wordings) == 1 and item.ask.endswith(f"\n{request}"):
            item.ask = item.ask.removesuffix(f"\n{request}")
            return {"type": kind, "expect": wordings[0]}
    has_case = any(text.lower() != text.upper() for text in wordings)
    return {"type": "term", "expect": wordings} | ({"match_case": True} if match_case and has_case else {})


def ask_true_or_false(item: Item) -> None:
    if not instructions.asks_true_or_false(item.ask):
        item.opening = say(instructions.TRUE_OR_FALSE) + " "
        item.ask = item.opening + item.ask


def number(item: Item, answers: Sequence[Answer]) -> Field:
    """Builds a number field. Each answer is `value`, `value:tolerance` or `low..high`."""
    # For its note on those that earned part of the marks.
    in_full(item, [dataclasses.replace(answer, text=_in_words(answer.text)) for answer in answers])
    if not (right := [answer.text for answer in answers if answer.weight >= 100 and answer.text.strip("* ")]):
        raise Skip("no number earns full marks")
    if len(right) > 1:
        item.notes.append(f"Only the first of its {len(right)} right numbers is taken.")
    value, tolerance = _range_of(right[0])
    # Section 4.10 is not section 4.1.
    keeps_its_zero = not tolerance and re.fullmatch(r"\d+\.\d*[1-9]0", f"{value:f}")
    field = {"type": "number", "expect": f"{value:f}" if keeps_its_zero else written(value)}
    by_answer = {}
    for answer in with_own_feedback(item, answers):
        if answer.text == right[0]:
            item.feedback["right"] = answer.feedback
        elif answer.weight < 100 and (exact := re.fullmatch(r"(-?\d+(?:\.\d+)?)(?::[0.]*)?", answer.text)):
            by_answer[exact[1]] = answer.feedback
        else:
            item.notes.append(NO_PLACE)
    return with_feedback(field | ({"tolerance": written(tolerance)} if tolerance else {}), by_answer)


def _in_words(answer: str) -> str:
    given, _, allowed = (each.strip() for each in answer.partition(":"))
    return f"{given} ± {allowed}" if allowed.strip("0.,") else re.sub(r" ?\.\. ?", " to ", given)


def _range_of(answer: str) -> tuple[Decimal, Decimal]:
    """Its middle, and how far that is from either end."""
    if ".." in answer:
        low, high = map(amount, answer.split("..", 1))
        return (low + high) / 2, abs(high - low) / 2
    given, _, allowed = answer.partition(":")
    return amount(given), abs(amount(allowed.strip() or "0"))


def blanks(item: Item, wordings: Sequence[list[str]], options: Sequence[Sequence[str]]) -> Field:
    """Builds the field for several gaps. `options` has each gap's, and none for a gap that is typed."""
    field = in_order(
        item, wordings, [each for offered in options for each in offered], instructions.FILL_IN, all(options)
    )
    for place, offered in enumerate([] if all(options) else options, 1):
        if offered:
            item.ask += f" {instructions.choose_for_blank(place, sorted(offered, key=str.casefold))}"
    return field


def with_feedback_on_blanks(item: Item, field: Field, answers: Sequence[Answer]) -> Field:
    """A list knows which items were named, but not for which blank."""
    wordings = [each if isinstance(each, list) else [each] for each in field["expect"]]
    items = {text.casefold(): each[0] for each in wordings for text in each}
    by_answer: dict[str, str] = {}
    for answer in (answer for answer in answers if answer.feedback):
        is_right_elsewhere = answer.weight < 100 and answer.text.casefold() in items
        name = items.get(answer.text.casefold(), answer.text)
        if is_right_elsewhere or by_answer.setdefault(name, answer.feedback) != answer.feedback:
            item.notes.append(NO_PLACE)
    return with_feedback(field, by_answer)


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
    item.ask += f"\n{say(request)}"
    if show:
        item.ask += f" {instructions.choose_from(shown)}"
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
        offered = [f"{stem}{PAIRED}{answers[(answers.index(answer) + step) % len(answers)]}" for step in range(each)]
        item.unsorted_options += offered
        options += sorted(offered)
    item.ask += f"\n{say(instructions.RIGHT_PAIRS)}"
    item.notes.append("It is asked as a choice among right and wrong pairs.")
    return {
        "type": "choice",
        "options": list(dict.fromkeys(options)),
        "expect": [f"{stem}{PAIRED}{answer}" for stem, answer in asked],
    }
