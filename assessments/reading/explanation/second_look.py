"""The second reader: a larger model, which is asked whether the answer to this question says the key point."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import log

from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import Evidence, Judge, fixed_vector, gather, judge_now, lead_of
from coaching.core.text.plain import sentences
from documents.encoders import embedder, is_multilingual, second_reader
from documents.encoders.runtime import ANSWER_MARK, Entailment

# How sure the second reader must be that a sentence of the passage says the key point.
RESTATES = 0.9


def ask_second_reader(pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
    return second_reader().judge(pairs)


def says(question: str, answer: str, wording: str, judge: Judge) -> Entailment:
    return ask(question, answer, claim_of(wording), judge)


def claim_of(wording: str) -> str:
    return f"The answer says: {wording}"


def log_odds(judged: Entailment) -> float:
    return log((judged.entails + 1e-6) / (1 - judged.entails + 1e-6))


def ask(question: str, answer: str, claim: str, judge: Judge) -> Entailment:
    """Judges a claim about an answer. The question goes with it, so that a fragment is read as its answer."""
    return judge([(f"Question: {lead_of(question)} {ANSWER_MARK} {answer}", claim)])[0]


def look_again(question: str, first: Evidence, judge: Judge = ask_second_reader) -> Evidence:
    """Adds the second reader's evidence to the first's."""
    judged = says(question, first.weighed, first.wording, judge)
    features = first.features | {"second_entails": judged.entails, "second_log_odds": log_odds(judged)}
    return replace(first, features=features, hidden=judged.hidden)


def against_passage(
    context: QuestionContext, earlier: Evidence, first: Judge = judge_now, second: Judge = ask_second_reader
) -> Evidence | None:
    """Evidence for the same answer against the document's own wording of the point.

    None if the passage has no other, and outside English, where this has not been measured.
    """
    wording = None if is_multilingual() else restatement(context.question, earlier.wording, context.passage, second)
    if wording is None:
        return None
    [found] = gather(context.question, [earlier.weighed], [[wording]], context.language, first)
    found = look_again(context.question, found, second)
    return replace(found, quote=earlier.quote, excerpt=earlier.excerpt, wavers=earlier.wavers)


@lru_cache(maxsize=5000)
def restatement(question: str, wording: str, passage: str, judge: Judge) -> str | None:
    key, model = fixed_vector(wording, embedder().name), embedder().name
    closest = max(sentences(passage), key=lambda sentence: float(fixed_vector(sentence, model) @ key), default=wording)
    is_other = closest.strip(". ").casefold() != wording.strip(". ").casefold()
    return closest if is_other and says(question, closest, wording, judge).entails >= RESTATES else None
