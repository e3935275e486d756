"""What the models make of an answer beside the rules that are nearest to it."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from assessments.engine.observations import Rule
from assessments.reading.explanation.evidence import fixed_vector, lead_of
from assessments.reading.whole_answer.parts import clauses_of
from documents import encoders
from documents.encoders.runtime import CloseReading, Entailer, Vectors

RulesNear = Callable[[Vectors], Sequence[Rule]]
Reader = Callable[[Entailer, str, str], CloseReading]

MOST_RULES, LONGEST_RULE = 3, 60
# A clause that is this like a key point is accounted for.
MAKES_A_POINT = 0.6
# Beside a rule's likeness to the rest of the answer, its likeness to the question counts for this much.
QUESTION_WEIGHT = 0.3


def vectors_of(texts: Sequence[str]) -> Vectors:
    return np.array([fixed_vector(text, encoders.embedder().name) for text in texts])


def the_rest(text: str, key: Sequence[str], language: str) -> list[str]:
    """The clauses that are unlike every line of the key. If there are none, all of them."""
    clauses = [text[start:end] for start, end in clauses_of(text, language)] or [text]
    likeness = (vectors_of(clauses) @ vectors_of(key).T).max(axis=1)
    return [clause for clause, like in zip(clauses, likeness, strict=True) if like < MAKES_A_POINT] or clauses


def nearest_rules(question: str, rest: Sequence[str], rules_near: RulesNear) -> list[Rule]:
    """In the documents' order."""
    asked, clauses = vectors_of([question])[0], vectors_of(rest)
    together = vectors_of([" ".join(rest)])[0]
    if not (rules := list({rule.text: rule for rule in rules_near(np.array([asked, together]))}.values())):
        return []
    vectors = vectors_of([rule.text for rule in rules])
    scores = (vectors @ clauses.T).max(axis=1) + QUESTION_WEIGHT * vectors @ asked
    return [rules[place] for place in sorted(np.argsort(-scores)[:MOST_RULES])]


@lru_cache(maxsize=64)
def read_now(model: Entailer, lead: str, text: str) -> CloseReading:
    return model.read_closely(lead, text)


def close_readings(question: str, text: str, rules: Sequence[str], read: Reader = read_now) -> dict[str, CloseReading]:
    """By the model's name, the entailment model first. Each reads the answer after the question and the rules."""
    stated = " ".join(" ".join(rule.split()[:LONGEST_RULE]) for rule in rules)
    lead = f"{lead_of(question)} Staff always act safely and honestly. {stated}"
    models = [encoders.entailer()]
    if encoders.has_second_reader():
        models.append(encoders.second_reader())
    return {model.name: read(model, lead, text) for model in models}
