"""Trying a goal on lines that should not show it, to set its threshold and to warn its trainer."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import median

from pydantic import BaseModel

from assessments.engine.goals import Goal
from assessments.reading.talk.spotting import Said, Sought, Spotter
from documents.encoders import Models

# A model wrote these. A goal may truly be shown by a few of them, as "Greets the caller" would be.
ORDINARY = tuple(Path(__file__).with_name("ordinary.txt").read_text(encoding="utf-8").splitlines())
# Each costs a call of the reader. Of the ordinary lines, those most like the goal are tried.
OWN_TO_TRY, RIVALS_TO_TRY, ORDINARY_TO_TRY = 3, 4, 8
# How many of the other lines may be found to show a wanted goal, and a forbidden one.
ALLOWED, ALLOWED_IF_FORBIDDEN = 3, 1
# A line this like an example is one more example.
SAME_AS_AN_EXAMPLE = 0.75
MOST_CAUTION = 3.0


class Trial(BaseModel):
    # Taken off the goal's log-odds.
    caution: float = 0.0
    # Other lines that it was found in, where there are too many. The surest is first.
    found_in: list[str] = []
    # The goal's own examples, if most of them were not recognised.
    missed: list[str] = []


def try_out(goal: Goal, spotter: Spotter, rivals: Sequence[str], heard: str, language: str, models: Models) -> Trial:
    """`rivals` are the examples of the node's other wanted goals. Every line is taken to answer `heard`."""

    @cache
    def said(text: str) -> Said:
        return Said.line(heard, text, language, models)

    def logit(text: str, sought: Sought = spotter.sought) -> float:
        return Spotter(sought, spotter.head).logit(said(text), text)

    # An example would otherwise be recognised by its likeness to itself.
    own = {text: logit(text, Sought.of(_without(goal, text), language)) for text in goal.examples[:OWN_TO_TRY]}
    nearest = [
        *_most_like(spotter.sought, rivals, models)[:RIVALS_TO_TRY],
        *_most_like(spotter.sought, ORDINARY, models)[:ORDINARY_TO_TRY],
    ]
    counter_examples = goal.counter_examples[:OWN_TO_TRY]
    others = {text: logit(text) for text in (*nearest, *counter_examples)}
    ranked = sorted(others, key=lambda text: -others[text])
    too_many = ranked[ALLOWED_IF_FORBIDDEN if goal.is_forbidden else ALLOWED :][:1]
    # Of these the trainer has told us: what they hold up as good is surely not forbidden.
    too_many += [text for text in ranked if text in counter_examples or (text in rivals and goal.is_forbidden)]
    excess = max([0.0, *(others[text] for text in too_many)])
    typical = median(own.values()) if own else MOST_CAUTION
    # Two good examples may be unlike each other, so here each counts as it would in a play.
    missed = [text for text in own if logit(text) < 0]
    return Trial(
        # It must not come at the cost of the goal's own examples.
        caution=round(max(0.0, min(excess, typical, MOST_CAUTION)), 2),
        found_in=[text for text in ranked if others[text] > 0] if excess else [],
        missed=missed if 2 * len(missed) > len(own) else [],
    )


def _without(goal: Goal, example: str) -> Goal:
    return goal.model_copy(update={"examples": tuple(each for each in goal.examples if each != example)})


def _most_like(sought: Sought, lines: Sequence[str], models: Models) -> list[str]:
    examples = models.vectors(sought.examples)
    likeness = {text: float((examples @ models.vector(text)).max()) for text in lines}
    return sorted((text for text in likeness if likeness[text] < SAME_AS_AN_EXAMPLE), key=lambda text: -likeness[text])
