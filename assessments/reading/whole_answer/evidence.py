"""What the models make of an answer beside the rules that are nearest to it."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from assessments.engine.observations import Rule
from assessments.reading.claims import lead_of
from assessments.reading.whole_answer.parts import clauses_of
from documents.encoders import Models
from documents.encoders.runtime import CloseReading, Entailer, Vectors

RulesNear = Callable[[Vectors], Sequence[Rule]]

MOST_RULES, LONGEST_RULE = 3, 60
# A clause that is this like a key point is accounted for.
MAKES_A_POINT = 0.6
# Beside a rule's likeness to the rest of the answer, its likeness to the question counts for this much.
QUESTION_WEIGHT = 0.3


def the_rest(text: str, key: Sequence[str], language: str, models: Models) -> list[str]:
    """The clauses that are unlike every line of the key. If there are none, all of them."""
    clauses = [text[start:end] for start, end in clauses_of(text, language)] or [text]
    likeness = (models.vectors(clauses) @ models.vectors(key).T).max(axis=1)
    return [clause for clause, like in zip(clauses, likeness, strict=True) if like < MAKES_A_POINT] or clauses


def nearest_rules(question: str, rest: Sequence[str], rules_near: RulesNear, models: Models) -> list[Rule]:
    """In the documents' order."""
    asked, clauses = models.vector(question), models.vectors(rest)
    together = models.vector(" ".join(rest))
    if not (rules := list({rule.text: rule for rule in rules_near(np.array([asked, together]))}.values())):
        return []
    vectors = models.vectors([rule.text for rule in rules])
    scores = (vectors @ clauses.T).max(axis=1) + QUESTION_WEIGHT * vectors @ asked
    return [rules[place] for place in sorted(np.argsort(-scores)[:MOST_RULES])]


def close_readings(question: str, text: str, rules: Sequence[str], models: Models) -> dict[str, CloseReading]:
    """By the model's name, the entailment model first. Each reads the answer after the question and the rules."""
    stated = " ".join(" ".join(rule.split()[:LONGEST_RULE]) for rule in rules)
    lead = f"{lead_of(question)} Staff always act safely and honestly. {stated}"
    readers = filter(None, (models.entailer, models.second_reader))
    return {reader.name: _read_closely(reader, lead, text) for reader in readers}


@lru_cache(maxsize=64)
def _read_closely(reader: Entailer, lead: str, text: str) -> CloseReading:
    return reader.read_closely(lead, text)
