"""Whether a reply to a summary is a yes. It is classified by meaning, and doubt means that it is not."""

import re
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from assessments.engine.observations import Consent
from assessments.reading.message import TAKEN, Message
from assessments.reading.talk.linear import Weights, words_of
from assessments.reading.typed import boolean
from assessments.reading.typed.stance import is_negative
from assessments.reading.typed.tokens import tokens
from documents import encoders
from documents.encoders import embedder, second_reader
from documents.encoders.runtime import ANSWER_MARK, Vectors

COEFFICIENTS = Path(__file__).with_name("consent.json")
# A yes with a condition or a question is none, however it is worded.
RESERVED = re.compile(r"\?|\b(?:but|however|except|unless|if|instead|although|though|as long as|provided|until)\b")
BETWEEN_CLAUSES = re.compile(r"[,.;:!\n]|\s-+\s|\band\b")
MOST_CLAUSES, LONGEST = 6, 300
SURE, SURELY_OFF, LIKELY = 0.75, 0.7, 0.5
# The reader's inner state has thousands of numbers, which would otherwise drown the rest.
STATE_SCALE = 0.07


class Coefficients(BaseModel):
    embedder: str
    reader: str
    # By label: yes, no, stop, unsure and courtesy.
    labels: dict[str, Weights]


@cache
def coefficients() -> Coefficients:
    return Coefficients.model_validate_json(COEFFICIENTS.read_text(encoding="utf-8"))


def features_of(texts: list[str]) -> Vectors:
    judged = second_reader().judge(
        [(f"Question: Shall I go ahead? {ANSWER_MARK} {text}", "The answer is yes.") for text in texts]
    )
    odds = np.log(np.array([[each.entails, each.contradicts] for each in judged]) + 1e-3) / 8
    states = np.array([each.hidden for each in judged]) * STATE_SCALE
    return np.hstack([embedder().embed(texts), odds, states], dtype=np.float32)


def chances_of(text: str, features: Vectors, labels: dict[str, Weights]) -> dict[str, float]:
    odds = {label: float(np.exp(weights.logit(features, words_of(text)))) for label, weights in labels.items()}
    return {label: each / sum(odds.values()) for label, each in odds.items()}


def parts_of(text: str) -> list[str]:
    """The whole text, and then its clauses if it has several."""
    clauses = [each.strip() for each in BETWEEN_CLAUSES.split(text) if re.search(r"\w", each)]
    return [text, *clauses] if clauses[1:] else [text]


def decided(text: str, whole: dict[str, float], clauses: list[dict[str, float]]) -> Consent:
    if whole["no"] + whole["stop"] >= LIKELY and "?" not in text:
        return "stop" if whole["stop"] >= SURELY_OFF else "no"
    adds_nothing = all(each["yes"] + each["courtesy"] >= LIKELY for each in clauses)
    is_yes = whole["yes"] >= SURE or (whole["yes"] >= LIKELY and any(each["yes"] >= SURE for each in clauses))
    return "yes" if is_yes and adds_nothing and not RESERVED.search(text) else "unsure"


def read_consent(message: Message) -> Consent:
    """The values that the reply repeats must already be out of `message`."""
    models, fitted = encoders.configured(), coefficients()
    if message.lexicon.code != "en" or (fitted.embedder, fitted.reader) != (models["embedder"], models.get("reader")):
        return _by_words_alone(message)
    text = " ".join(message.text.replace(TAKEN, " ").split())
    if not text or len(text) > LONGEST or len(parts := parts_of(text)) > MOST_CLAUSES + 1:
        return "unsure"
    rows = zip(parts, features_of(parts), strict=True)
    whole, *clauses = (chances_of(part, features, fitted.labels) for part, features in rows)
    return decided(text, whole, clauses)


def _by_words_alone(message: Message) -> Consent:
    found = boolean.outright(message)
    if any(not mention.value for mention in found):
        return "no"
    is_bare = not any(
        message.lexicon.is_content(each.word) for each in tokens(message.without(each.span for each in found))
    )
    is_plain = (
        not is_negative(message) and not message.lexicon.finds("contrast", message.text) and "?" not in message.text
    )
    return "yes" if found and is_bare and is_plain else "unsure"
