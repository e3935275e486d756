"""Everything that the grader weighs about one key point: similarity, entailment and words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log

import numpy as np

from assessments.reading.explanation.excerpts import Excerpt, excerpt_for
from assessments.reading.explanation.words import is_a_wording, word_evidence
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stem, stems, tokens
from documents.encoders import embedder, entailer
from documents.encoders.runtime import Entailment, Vectors

Judge = Callable[[Sequence[tuple[str, str]]], list[Entailment]]

# An answer often leans on its question ("It would leak"), so entailment reads the question's last words before it.
QUESTION_WORDS = 45
SAME_SUBJECT = 0.6
AVOIDING = re.compile(
    r"\b(?:otherwise|or else|in case|if not|(?:to|it|that) (?:stop|avoid|prevent)s?|so (?:\w+ ){0,3}(?:no\w*|"
    r"never|\w+n't|cannot))\b"
)
GUESSES = re.compile(r"\b(?:or (?:maybe|perhaps|possibly|because|else it)|either because|one of (?:these|those))\b")


@dataclass(frozen=True)
class Signals:
    """What a fitted scorer weighs: named features, and a model's state."""

    features: dict[str, float]
    hidden: Vectors


@dataclass(frozen=True)
class Evidence(Signals):
    """About one key point. Its state is the entailment model's, less that for the question alone."""

    quote: str
    excerpt: str
    # What the model read: the excerpt with its spelling mended, and the wording of the point that is closest to it.
    weighed: str
    wording: str
    # The answer may hold the point, but as one guess of several, as loose words, or beside its opposite.
    wavers: bool
    # It is one of the point's wordings, give or take small words and those of the question.
    is_the_key: bool = False


def judge_now(pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
    return entailer().judge(pairs)


def gather(
    question: str,
    typed: Sequence[str],
    points: Sequence[Sequence[str]],
    language: str,
    judge: Judge = judge_now,
    mend: Callable[[str], str] = str,
) -> list[Evidence]:
    """Gathers the evidence for each key point.

    `typed` is the answer's sentences, and each of `points` one key point's wordings.
    """
    as_typed = {mend(sentence): sentence for sentence in typed}
    said = list(as_typed)
    texts = list(dict.fromkeys([*said, " ".join(said)]))
    vectors = {
        text: fixed_vector(text, embedder().name) for text in (question, *(each for point in points for each in point))
    }
    vectors |= dict(zip(texts, embedder().embed(texts), strict=True))
    excerpts = [
        excerpt_for(point, [each for other in points if other is not point for each in other], said, vectors)
        for point in points
    ]
    lead = lead_of(question)
    found = []
    for point, excerpt, judged in zip(
        points, excerpts, judge([(f"{lead} {each.text}", each.wording) for each in excerpts]), strict=True
    ):
        unaided = _baseline(lead, excerpt.wording, judge, entailer().name)
        asked, answer, key = (Message.of(text, language) for text in (question, excerpt.text, excerpt.wording))
        vector = vectors[excerpt.text] if excerpt.text in vectors else embedder().embed([excerpt.text])[0]
        features = _similarities(vectors[question], vector, vectors[excerpt.wording]) | word_evidence(
            asked, answer, key
        )
        features |= _odds(judged, "") | _odds(unaided, "question_")
        features |= _avoidance_features(answer, key, judged)
        wavers = (
            bool(GUESSES.search(answer.text)) or _is_word_heap(answer, key) or _affirms_and_contradicts(excerpt, judge)
        )
        quote, whole = as_typed[excerpt.closest[0][0]], " ".join(as_typed[each] for each, _ in excerpt.sentences)
        hidden = judged.hidden - unaided.hidden
        is_the_key = any(is_a_wording(answer, Message.of(each, language), asked) for each in point)
        found.append(Evidence(features, hidden, quote, whole, excerpt.text, excerpt.wording, wavers, is_the_key))
    return found


def lead_of(question: str) -> str:
    return " ".join(question.split()[-QUESTION_WORDS:])


@lru_cache(maxsize=5000)
def fixed_vector(text: str, model: str) -> Vectors:
    vector: Vectors = embedder().embed([text])[0]
    return vector


@lru_cache(maxsize=5000)
def _baseline(question: str, wording: str, judge: Judge, model: str) -> Entailment:
    return judge([(question, wording)])[0]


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
    is_turned = float(bool(AVOIDING.search(answer.text)) != bool(AVOIDING.search(key.text)))
    return {
        "turned": is_turned,
        "turned_and_contradicts": is_turned * judged.contradicts,
        "turned_and_not_entailed": is_turned * -log(judged.entails + 1e-3),
    }


def _is_word_heap(answer: Message, key: Message) -> bool:
    """Whether the answer is the key's words with no grammar between them, and not in its order."""
    lexicon = answer.lexicon
    words, order = tokens(answer), [stem(token.form, lexicon.code) for token in tokens(key)]
    links = [token for token in words if token.word in lexicon.words["links"]]
    places = [order.index(word) for token in words if (word := stem(token.form, lexicon.code)) in order]
    return len(words) >= 4 and not links and len(stems(answer)) >= 2 and places != sorted(places)


def _affirms_and_contradicts(excerpt: Excerpt, judge: Judge) -> bool:
    near = [sentence for sentence, cosine in excerpt.closest[:2] if cosine >= SAME_SUBJECT]
    if len(near) < 2:
        return False
    judged = judge([(sentence, excerpt.wording) for sentence in near])
    return max(each.contradicts for each in judged) > 0.9 and max(each.entails for each in judged) > 0.9
