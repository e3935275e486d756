"""Spotting a goal from its description and a few examples, or from the library, with the second reader."""

from collections.abc import Sequence
from functools import cache
from math import log
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from assessments.engine.goals import Goal
from assessments.engine.library import LIBRARY
from assessments.reading.explanation.evidence import fixed_vector
from assessments.reading.explanation.grader import sigmoid
from assessments.reading.message import Message
from assessments.reading.talk.linear import Weights, words_of
from assessments.reading.typed.tokens import stems
from documents import encoders
from documents.encoders import embedder, second_reader
from documents.encoders.runtime import ANSWER_MARK, Entailment, Vectors

COEFFICIENTS = Path(__file__).with_name("skills.json")
LONGEST = 600
# Taken off an objective's log-odds: a learner's message shows it less often than the fitted lines do.
CAUTION = 0.3
SAME_WORDS, NOT_REVERSED = 0.93, 0.3
# Below these log-odds by its words and meaning alone, the second reader is not asked about a skill of the library.
NOT_WORTH_ASKING = -2.5


class Coefficients(BaseModel):
    embedder: str
    reader: str
    objective: Weights
    beat: Weights
    # For each skill of the library: by words and meaning, and then that together with `objective`.
    first: dict[str, Weights]
    both: dict[str, Weights]


@cache
def coefficients() -> Coefficients:
    return Coefficients.model_validate_json(COEFFICIENTS.read_text(encoding="utf-8"))


def is_available() -> bool:
    """The coefficients mean nothing to other models."""
    models = encoders.configured()
    return (models["embedder"], models.get("reader")) == (coefficients().embedder, coefficients().reader)


def pair_for(goal: Goal, text: str, question: str = "") -> tuple[str, str]:
    if question:
        return f"Question: {question} {ANSWER_MARK} {text[:LONGEST]}", f"The answer {goal.in_a_sentence}."
    return f'The speaker says: "{text[:LONGEST]}"', f"The speaker {goal.in_a_sentence}."


def features_of(goal: Goal, text: str, vector: Vectors, question: str, judged: Entailment) -> Vectors:
    def likeness(texts: Sequence[str]) -> float:
        return max(float(fixed_vector(each, embedder().name) @ vector) for each in texts)

    examples, said = goal.examples or (goal.description,), stems(Message.of(text, "en"))
    asked = stems(Message.of(question or goal.description, "en"))
    own = [
        log((judged.entails + 1e-4) / (1 - judged.entails + 1e-4)),
        likeness(examples),
        likeness([goal.description]),
        likeness([question or goal.description]),
        len(said & asked) / max(1, len(said)),
        log(1 + len(said - asked)),
        ("?" in text) == any("?" in each for each in examples),
    ]
    return np.concatenate([own, judged.hidden], dtype=np.float32)


def _logit(goal: Goal, text: str, vector: Vectors, question: str = "") -> float:
    [judged] = second_reader().judge([pair_for(goal, text, question)])
    weights = coefficients().beat if question else coefficients().objective
    return weights.logit(features_of(goal, text, vector, question, judged))


def chance_of_goal(goal: Goal, text: str, vector: Vectors, question: str = "") -> float:
    """The chance that a message shows the goal. `question` is a beat's own, if the message answers that."""
    chance = float(sigmoid(_logit(goal, text, vector, question) - (0 if question else CAUTION)))
    shown, against = (
        max((float(fixed_vector(each, embedder().name) @ vector) for each in texts), default=0.0)
        for texts in (goal.examples, goal.counter_examples)
    )
    # What is nearly one of the trainer's own lines is judged as they judged it.
    if max(shown, against) >= SAME_WORDS:
        return max(chance, 0.98) if shown > against and chance >= NOT_REVERSED else min(chance, 0.1)
    return chance


def library_goal(name: str) -> Goal:
    return Goal(description=LIBRARY[name].description)


def first_look(name: str, text: str, vector: Vectors) -> float:
    return coefficients().first[name].logit(vector, words_of(text))


def chance_of_skill(name: str, text: str, vector: Vectors, first: float) -> float:
    """The chance that a message shows a skill or conduct of the library, given its `first_look`."""
    if first < NOT_WORTH_ASKING:
        return 0.0
    both = np.array([first, _logit(library_goal(name), text, vector)], np.float32)
    return float(sigmoid(coefficients().both[name].logit(both)))
