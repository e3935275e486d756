"""Scores how a message sounds (hesitant, confused, terse...) from its text alone. Each signal runs from 0 to 1."""

import re

from django.conf import settings

from assessments.reading.message import Message
from assessments.reading.scoring import heads
from assessments.reading.scoring.chances import sigmoid
from assessments.reading.scoring.heads import Evidence
from documents.encoders import Models
from documents.encoders.runtime import Vectors

TONES = ("frustration", "anxiety")
CUES = {
    "hesitation": r"\b(?:u+m+|e+r+m*|hm+|maybe|perhaps|i guess|i suppose|not (?:really )?sure|kind of|sort of"
    r"|don'?t know|dunno|no idea)\b|\.\.\.",
    "confusion": r"\b(?:confus\w+|i'?m lost|(?:don'?t|do not|didn'?t) (?:really |quite )?(?:understand|get|follow)"
    r"|makes? no sense|what does .{1,30} mean|not sure what)\b",
    "frustration": r"\b(?:annoy\w+|ridiculous|stupid|fed up|pointless|waste of|hate|sick of|damn|ugh|wtf|hell)\b|!!",
    "anxiety": r"\b(?:nervous|anxious|worr(?:y|ied)|scared|afraid|panic\w*|stress\w*)\b",
    "asking": r"\?",
}
DEFENSIVE = re.compile(
    r"\b(?:not (?:my|our) (?:fault|problem|job)|your (?:own )?fault|you should(?:'ve| have)|calm down|"
    r"nothing (?:i|we) can do|don'?t blame|i just work here)\b"
)
TERSE_WORDS, VERBOSE_WORDS, CLEAR_WORDS = 4, 100, 12


def evidence_of(message: Message, vector: Vectors) -> Evidence:
    return Evidence({name: float(bool(re.search(cue, message.text))) for name, cue in CUES.items()}, vector)


def read_signals(message: Message, vector: Vectors, models: Models) -> dict[str, float]:
    words, evidence = len(message.text.split()), evidence_of(message, vector)
    signals = {
        name: min(0.9, 0.6 * len(re.findall(cue, message.text))) for name, cue in CUES.items() if name != "asking"
    }
    for name in signals:
        if head := heads.shipped("signals").find(name, models.embedder_name):
            signals[name] = max(signals[name], float(sigmoid(head.logit(evidence))))
    signals |= {"terseness": TERSE_WORDS / (TERSE_WORDS + words), "verbosity": words / (VERBOSE_WORDS + words)}
    is_muddled = max(signals["hesitation"], signals["confusion"]) >= 0.5
    signals["clarity"] = 0.0 if is_muddled else min(1.0, words / (2 * CLEAR_WORDS))
    return {name: round(value, 3) for name, value in signals.items() if settings.READ_TONE or name not in TONES}


def quality_of(message: Message, signals: dict[str, float]) -> str:
    if DEFENSIVE.search(message.text):
        return "defensive"
    return next(
        (quality for signal, quality in (("terseness", "curt"), ("hesitation", "hesitant")) if signals[signal] >= 0.5),
        "engaged",
    )
