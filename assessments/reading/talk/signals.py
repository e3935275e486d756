"""Scores how a message sounds (hesitant, confused, terse...) from its text alone. Each signal runs from 0 to 1."""

import json
import re
from functools import cache
from pathlib import Path

import numpy as np
from django.conf import settings

from assessments.reading.explanation.grader import sigmoid
from assessments.reading.message import Message
from documents.encoders import embedder
from documents.encoders.runtime import Vectors

COEFFICIENTS = Path(__file__).with_name("signals.json")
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


def features(message: Message, vector: Vectors) -> Vectors:
    return np.array([*(float(bool(re.search(cue, message.text))) for cue in CUES.values()), *vector], np.float32)


@cache
def _fitted() -> dict[str, list[float]]:
    """For each signal, its bias and then its weights. Another embedder can use only the cues."""
    found = json.loads(COEFFICIENTS.read_text(encoding="utf-8"))
    return dict(found["signals"]) if found["embedder"] == embedder().name else {}


def read_signals(message: Message, vector: Vectors) -> dict[str, float]:
    words, inputs = len(message.text.split()), features(message, vector)
    signals = {
        name: min(0.9, 0.6 * len(re.findall(cue, message.text))) for name, cue in CUES.items() if name != "asking"
    }
    for name, (bias, *weights) in _fitted().items():
        signals[name] = max(signals[name], float(sigmoid(bias + float(inputs @ np.array(weights)))))
    signals |= {"terseness": TERSE_WORDS / (TERSE_WORDS + words), "verbosity": words / (VERBOSE_WORDS + words)}
    signals["clarity"] = min(1.0, words / (2 * CLEAR_WORDS)) * (max(signals["hesitation"], signals["confusion"]) < 0.5)
    return {name: round(value, 3) for name, value in signals.items() if settings.READ_TONE or name not in TONES}


def quality_of(message: Message, signals: dict[str, float]) -> str:
    if DEFENSIVE.search(message.text):
        return "defensive"
    return next(
        (quality for signal, quality in (("terseness", "curt"), ("hesitation", "hesitant")) if signals[signal] >= 0.5),
        "engaged",
    )
