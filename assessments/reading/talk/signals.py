"""Scores how a message sounds (hesitant, confused, terse...) from its text alone. Each signal runs from 0 to 1."""

import re

from django.conf import settings

from assessments.reading.message import Message
from assessments.reading.options import ReadingOptions
from assessments.reading.scoring import heads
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
TERSE_WORDS, VERBOSE_WORDS, CLEAR_WORDS = 4, 100, 12


def evidence_of(message: Message, vector: Vectors) -> Evidence:
    return Evidence({name: float(bool(re.search(cue, message.text))) for name, cue in CUES.items()}, vector)


def score_of(name: str, message: Message, vector: Vectors, models: Models) -> float:
    by_cues = min(0.9, 0.6 * len(re.findall(CUES[name], message.text)))
    head = heads.shipped("signals").find(name, models.embedder_name)
    return max(by_cues, head.chance(evidence_of(message, vector))) if head else by_cues


def read_manner(message: Message, vector: Vectors, models: Models) -> dict[str, float]:
    words = len(message.text.split())
    signals = {name: score_of(name, message, vector, models) for name in ("hesitation", "confusion")}
    is_muddled = max(signals.values()) >= 0.5
    signals |= {"terseness": TERSE_WORDS / (TERSE_WORDS + words), "verbosity": words / (VERBOSE_WORDS + words)}
    signals["clarity"] = 0.0 if is_muddled else min(1.0, words / (2 * CLEAR_WORDS))
    return {name: round(value, 3) for name, value in signals.items()}


def sounds_strained(message: Message, vector: Vectors, options: ReadingOptions) -> bool:
    """Whether it sounds frustrated or anxious. The guess is right about half of the time, so no score is kept."""
    return settings.READ_TONE and any(
        score_of(name, message, vector, options.models) >= getattr(options.thresholds, name) for name in TONES
    )
