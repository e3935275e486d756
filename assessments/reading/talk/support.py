"""Whether a text supports one of the coach's statements."""

import re
from math import log, log1p

import numpy as np

from assessments.reading.message import Message
from assessments.reading.scoring import heads
from assessments.reading.scoring.heads import Evidence
from assessments.reading.typed.tokens import stems, tokens
from coaching.core.text.plain import sentences
from documents.encoders import Models

SENTENCES_TO_READ = 3


def evidence_of(claim: str, text: str, models: Models) -> Evidence:
    parts = sentences(text) or [text]
    vectors = models.embedder.embed([claim, *parts])
    cosines = vectors[1:] @ vectors[0]
    premise = " ".join(parts[place] for place in sorted(np.argsort(-cosines)[:SENTENCES_TO_READ]))
    [judged] = models.entailer.judge([(premise, claim)])
    said, known = (stems(Message.of(each, "en")) for each in (claim, premise))
    features = {
        "entails": judged.entails,
        "log_entails": log(judged.entails + 1e-4),
        "log_contradicts": log(judged.contradicts + 1e-4),
        "similarity": float(cosines.max()),
        "words_known": len(said & known) / max(1, len(said)),
        "words_unknown": log1p(len(said - known)),
        "is_personal": float(bool(re.search(r"\b(?:i|my|me|you|your)\b", claim.lower()))),
        "is_question": float("?" in claim),
    }
    return Evidence(features)


def figures_in(text: str) -> set[str]:
    return {
        token.form.replace(",", "")
        for token in tokens(Message.of(text, "en"))
        if token.form[0].isdigit() and token.word != "one"
    }


def support(claim: str, text: str, models: Models) -> float:
    """The probability that the text supports the claim.

    It is at most 0.1 if the claim has a figure that the text lacks.
    """
    probability = heads.shipped("statements").head("supported").chance(evidence_of(claim, text, models))
    return probability if figures_in(claim) <= figures_in(text) else min(probability, 0.1)
