"""Everything that the grader weighs about one key point: similarity, entailment and words."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from math import log

import numpy as np

from assessments.reading import claims
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.excerpts import Excerpt
from assessments.reading.explanation.words import is_a_wording, word_evidence
from assessments.reading.message import Message
from assessments.reading.scoring.chances import log_odds
from assessments.reading.scoring.heads import Evidence
from assessments.reading.typed.tokens import stem, stems, tokens
from documents.encoders import Models
from documents.encoders.runtime import Entailer, Entailment, Vectors

SAME_SUBJECT = 0.6
AVOIDING = re.compile(
    r"\b(?:otherwise|or else|in case|if not|(?:to|it|that) (?:stop|avoid|prevent)s?|so (?:\w+ ){0,3}(?:no\w*|"
    r"never|\w+n't|cannot))\b"
)
GUESSES = re.compile(r"\b(?:or (?:maybe|perhaps|possibly|because|else it)|either because|one of (?:these|those))\b")


@dataclass(frozen=True, kw_only=True)
class PointEvidence(Evidence):
    excerpt: Excerpt
    # The answer may hold the point, but as one guess of several, as loose words, or beside its opposite.
    wavers: bool
    # It is one of the point's wordings, give or take small words and those of the question.
    is_the_key: bool


def first_evidence(excerpts: list[Excerpt], context: QuestionContext, models: Models) -> list[PointEvidence]:
    """For each key point. The state is the entailment model's, less that for the question alone."""
    lead, found = claims.lead_of(context.question), []
    judgements = models.entailer.judge([(f"{lead} {each.text}", each.wording) for each in excerpts])
    for excerpt, judged in zip(excerpts, judgements, strict=True):
        answer, key = Message.of(excerpt.text, context.language), Message.of(excerpt.wording, context.language)
        question_alone = _question_alone(lead, excerpt.wording, models)
        features = (
            _similarities(models.vector(context.question), excerpt.vector, models.vector(excerpt.wording))
            | word_evidence(context.asked, answer, key, models)
            | _odds(judged, "")
            | _odds(question_alone, "question_")
            | _avoidance_features(answer, key, judged)
        )
        wavers = (
            bool(GUESSES.search(answer.text))
            or _is_word_heap(answer, key)
            or _affirms_and_contradicts(excerpt, models.entailer)
        )
        wordings = (Message.of(each, context.language) for each in excerpt.point)
        is_the_key = any(is_a_wording(answer, each, context.asked) for each in wordings)
        state = judged.hidden - question_alone.hidden
        found.append(PointEvidence(features, state, excerpt=excerpt, wavers=wavers, is_the_key=is_the_key))
    return found


def second_evidence(first: PointEvidence, question: str, reader: Entailer) -> PointEvidence:
    """Adds whether the second reader finds that the answer says the key point. The state is now that reader's."""
    judged = claims.ask(reader, question, first.excerpt.text, claims.says(first.excerpt.wording))
    features = first.features | {"second_entails": judged.entails, "second_log_odds": log_odds(judged.entails, 1e-6)}
    return replace(first, features=features, state=judged.hidden)


@lru_cache(maxsize=5000)
def _question_alone(question: str, wording: str, models: Models) -> Entailment:
    return models.entailer.judge([(question, wording)])[0]


def _similarities(question: Vectors, answer: Vectors, key: Vectors) -> dict[str, float]:
    new_in_answer, new_in_key = (vector - (vector @ question) * question for vector in (answer, key))
    beyond = new_in_answer @ new_in_key / (np.linalg.norm(new_in_answer) * np.linalg.norm(new_in_key) + 1e-6)
    cosines = {"similarity": answer @ key, "like_question": answer @ question, "key_like_question": key @ question}
    return {name: float(value) for name, value in (cosines | {"similarity_beyond_question": beyond}).items()}


def _odds(judged: Entailment, prefix: str) -> dict[str, float]:
    shares = {"entails": judged.entails, "neutral": judged.neutral, "contradicts": judged.contradicts}
    return {prefix + name: share for name, share in shares.items()} | {
        f"{prefix}log_{name}": log(share + 1e-6) for name, share in shares.items()
    }


def _avoidance_features(answer: Message, key: Message, judged: Entailment) -> dict[str, float]:
    """Features for when only one of the answer and the key is put as something to avoid.

    "So nobody slips" gives the reason "someone could slip", though as bare statements the two disagree.
    """
    is_turned = bool(AVOIDING.search(answer.text)) != bool(AVOIDING.search(key.text))
    features = {
        "turned": 1.0,
        "turned_and_contradicts": judged.contradicts,
        "turned_and_not_entailed": -log(judged.entails + 1e-3),
    }
    return features if is_turned else dict.fromkeys(features, 0.0)


def _is_word_heap(answer: Message, key: Message) -> bool:
    """Whether the answer is the key's words with no grammar between them, and not in its order."""
    lexicon = answer.lexicon
    words, order = tokens(answer), [stem(token.form, lexicon.code) for token in tokens(key)]
    links = [token for token in words if token.word in lexicon.words["links"]]
    places = [order.index(word) for token in words if (word := stem(token.form, lexicon.code)) in order]
    return len(words) >= 4 and not links and len(stems(answer)) >= 2 and places != sorted(places)


def _affirms_and_contradicts(excerpt: Excerpt, entailer: Entailer) -> bool:
    near = [each.corrected for each in excerpt.closest[:2] if each.likeness >= SAME_SUBJECT]
    if len(near) < 2:
        return False
    judged = entailer.judge([(sentence, excerpt.wording) for sentence in near])
    return max(each.contradicts for each in judged) > 0.9 and max(each.entails for each in judged) > 0.9
