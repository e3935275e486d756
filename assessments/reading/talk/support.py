"""Whether a text supports one of the coach's statements."""

import json
import re
from functools import cache
from math import log, log1p
from pathlib import Path

import numpy as np

from assessments.reading.explanation.grader import sigmoid
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stems, tokens
from coaching.core.text.plain import sentences
from documents.encoders import embedder, entailer

COEFFICIENTS = Path(__file__).with_name("support.json")
SENTENCES_TO_READ = 3


def features(claim: str, text: str) -> list[float]:
    parts = sentences(text) or [text]
    vectors = embedder().embed([claim, *parts])
    cosines = vectors[1:] @ vectors[0]
    premise = " ".join(parts[place] for place in sorted(np.argsort(-cosines)[:SENTENCES_TO_READ]))
    [judged] = entailer().judge([(premise, claim)])
    said, known = (stems(Message.of(each, "en")) for each in (claim, premise))
    is_personal = bool(re.search(r"\b(?:i|my|me|you|your)\b", claim.lower()))
    return [
        judged.entails,
        log(judged.entails + 1e-4),
        log(judged.contradicts + 1e-4),
        float(cosines.max()),
        len(said & known) / max(1, len(said)),
        log1p(len(said - known)),
        float(is_personal),
        float("?" in claim),
    ]


@cache
def _fitted() -> list[float]:
    """The support model's bias, and then its weights."""
    return list(json.loads(COEFFICIENTS.read_text(encoding="utf-8")))


def figures_in(text: str) -> set[str]:
    return {
        token.form.replace(",", "")
        for token in tokens(Message.of(text, "en"))
        if token.form[0].isdigit() and token.word != "one"
    }


def support(claim: str, text: str) -> float:
    """The probability that the text supports the claim.

    It is at most 0.1 if the claim has a figure that the text lacks.
    """
    bias, *weights = _fitted()
    probability = float(sigmoid(bias + float(np.dot(weights, features(claim, text)))))
    return probability if figures_in(claim) <= figures_in(text) else min(probability, 0.1)
