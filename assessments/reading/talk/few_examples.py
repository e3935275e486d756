"""Spotting a goal from its description and a few examples, or from the library, with the second reader."""

from collections.abc import Sequence
from math import log

from assessments.engine.goals import Goal
from assessments.engine.library import LIBRARY
from assessments.reading.claims import about_speaker
from assessments.reading.message import Message
from assessments.reading.scoring import heads
from assessments.reading.scoring.chances import log_odds, sigmoid
from assessments.reading.scoring.heads import Evidence, Weights
from assessments.reading.scoring.learning import words_of_line
from assessments.reading.typed.tokens import stems
from documents.encoders import Models
from documents.encoders.runtime import ANSWER_MARK, Vectors

LONGEST = 600
# Taken off an objective's log-odds: a learner's message shows it less often than the fitted lines do.
CAUTION = 0.3
SAME_WORDS, NOT_REVERSED = 0.93, 0.3
# Below these log-odds by its words and meaning alone, the second reader is not asked about a skill of the library.
NOT_WORTH_ASKING = -2.5


def _likeness(vector: Vectors, texts: Sequence[str], models: Models) -> float:
    return max((float(models.vector(each) @ vector) for each in texts), default=0.0)


def evidence_of(goal: Goal, text: str, vector: Vectors, question: str, models: Models) -> Evidence:
    if question:
        pair = f"Question: {question} {ANSWER_MARK} {text[:LONGEST]}", f"The answer {goal.in_a_sentence}."
    else:
        pair = about_speaker(text[:LONGEST], goal.in_a_sentence)
    assert models.second_reader
    [judged] = models.second_reader.judge([pair])
    examples, said = goal.examples or (goal.description,), stems(Message.of(text, "en"))
    asked = stems(Message.of(question or goal.description, "en"))
    features = {
        "log_odds": log_odds(judged.entails, 1e-4),
        "like_examples": _likeness(vector, examples, models),
        "like_description": _likeness(vector, [goal.description], models),
        "like_question": _likeness(vector, [question or goal.description], models),
        "words_asked": len(said & asked) / max(1, len(said)),
        "new_words": log(1 + len(said - asked)),
        "asks_as_examples_do": float(("?" in text) == any("?" in each for each in examples)),
    }
    return Evidence(features, judged.hidden)


def library_goal(name: str) -> Goal:
    return Goal(description=LIBRARY[name].description)


class FittedSpotter:
    """By the heads that `plumbline fit_coach skills` writes."""

    def __init__(self, weights: Weights, models: Models) -> None:
        self.weights, self.models = weights, models

    def logit(self, head: str, evidence: Evidence) -> float:
        return self.weights.head(head, self.models.embedder_name, self.models.reader_name).logit(evidence)

    def chance_of_goal(self, goal: Goal, text: str, vector: Vectors, question: str) -> float:
        """The chance that a message shows the goal. `question` is a beat's own, if the message answers that."""
        evidence = evidence_of(goal, text, vector, question, self.models)
        logit = self.logit("beat", evidence) if question else self.logit("objective", evidence) - CAUTION
        chance = float(sigmoid(logit))
        shown, against = (_likeness(vector, texts, self.models) for texts in (goal.examples, goal.counter_examples))
        # What is nearly one of the trainer's own lines is judged as they judged it.
        if max(shown, against) >= SAME_WORDS:
            return max(chance, 0.98) if shown > against and chance >= NOT_REVERSED else min(chance, 0.1)
        return chance

    def by_words(self, skill: str, text: str, vector: Vectors) -> float:
        """The log-odds of a skill or conduct of the library, by a message's words and embedding alone."""
        return self.logit(f"{skill}/words", Evidence(state=vector, words=words_of_line(text)))

    def chance_of_skill(self, skill: str, text: str, vector: Vectors, by_words: float) -> float:
        if by_words < NOT_WORTH_ASKING:
            return 0.0
        as_objective = self.logit("objective", evidence_of(library_goal(skill), text, vector, "", self.models))
        return float(sigmoid(self.logit(skill, Evidence({"by_words": by_words, "as_objective": as_objective}))))


def is_available(models: Models) -> bool:
    """The shipped heads mean nothing to other models."""
    return heads.shipped("skills").find("objective", models.embedder_name, models.reader_name) is not None


def shipped(models: Models) -> FittedSpotter:
    return FittedSpotter(heads.shipped("skills"), models)
