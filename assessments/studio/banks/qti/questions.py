"""A question as every version of QTI has it: places to answer in, and a way to score answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from typing import Literal

from assessments.studio.banks.building import Skip

# What is given in one slot: the ids of the options that are picked, or one text. It is empty if nothing is.
Given = tuple[str, ...]
Response = Mapping[str, Given]
Kind = Literal["one", "many", "order", "text", "number", "integer"]

CALCULATED = "its numbers or words are drawn anew for each learner"
UPLOAD = "it is answered with a file"
PATTERN = "its right answer is a regular expression"
NOWHERE = "it is scored, but has nowhere to answer"


@dataclass
class Slot:
    """One place to answer in."""

    id: str
    kind: Kind
    # Each option's text, by its id.
    options: dict[str, str] = field(default_factory=dict)
    # The answers that the scoring mentions. They are only worth trying: any of them may be wrong.
    clues: list[Given] = field(default_factory=list)
    # In a matching question, what each option is paired with, by the option's id.
    stems: dict[str, str] = field(default_factory=dict)
    # Where options are dragged into gaps, the number of each option's gap.
    gaps: dict[str, int] = field(default_factory=dict)
    is_blank: bool = False


@dataclass
class Question:
    slots: list[Slot]
    score: Callable[[Response], Decimal]
    # The number of elements in its scoring, which is about what one trial costs.
    size: int
    # The full marks and the right answer, where the file states them beside the scoring.
    full: Decimal | None = None
    declared: Response = field(default_factory=dict)
    is_true_or_false: bool = False
    # Its range stands for "to so many digits", and so leaves out one end.
    is_rounded: bool = False


def unknown_scoring(part: object) -> Skip:
    return Skip(f"its scoring uses “{part}”, which has no equal here")


def figure(text: str) -> Decimal | None:
    """The number in a text, if it is written as XML writes numbers."""
    try:
        number = Decimal(text.strip())
    except InvalidOperation:
        return None
    return number if number.is_finite() and abs(number.adjusted()) < 100 else None
