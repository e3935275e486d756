"""Whether a reply to a summary is a yes. It is classified by meaning, and doubt means that it is not."""

import re
from collections.abc import Sequence
from math import exp, log

import numpy as np

from assessments.engine.observations import Consent
from assessments.reading.lexicon import Lexicon
from assessments.reading.message import TAKEN, Message
from assessments.reading.scoring import heads
from assessments.reading.scoring.heads import Evidence, Head
from assessments.reading.scoring.learning import words_of_line
from assessments.reading.typed import boolean
from assessments.reading.typed.stance import is_negative
from assessments.reading.typed.tokens import tokens
from documents.encoders import Models
from documents.encoders.runtime import ANSWER_MARK

BETWEEN_CLAUSES = re.compile(r"[,.;:!\n]|\s-+\s|\band\b")
MOST_CLAUSES, LONGEST = 6, 300
SURELY_OFF, LIKELY = 0.7, 0.5
# The chance that a yes needs, and that each of its clauses does. The multilingual models are more easily misled.
ENGLISH_BARS, OTHER_BARS = (0.75, LIKELY), (0.9, 0.75)
# The reader's inner state has thousands of numbers, which would otherwise drown the rest.
STATE_SCALE = 0.07
LABELS = ("yes", "no", "stop", "unsure", "courtesy")


def evidence_of(texts: list[str], language: str, models: Models) -> list[Evidence]:
    pairs = [(f"Question: Shall I go ahead? {ANSWER_MARK} {text}", "The answer is yes.") for text in texts]
    judgements = (models.second_reader or models.entailer).judge(pairs)
    # One head serves several languages, and the Polish "no" is no refusal.
    prefix = f"{language}:" if models.is_multilingual else ""
    return [
        Evidence(
            {"entails": log(judged.entails + 1e-3) / 8, "contradicts": log(judged.contradicts + 1e-3) / 8},
            np.concatenate([vector, judged.hidden * STATE_SCALE]),
            [prefix + word for word in words_of_line(text, language)],
        )
        for text, judged, vector in zip(texts, judgements, models.embedder.embed(texts), strict=True)
    ]


def names_of(models: Models) -> list[str]:
    """The models that the evidence comes from."""
    return [models.embedder_name, models.entailer_name if models.is_multilingual else models.reader_name]


def chances_of(evidence: Evidence, labels: Sequence[Head]) -> dict[str, float]:
    """By label: yes, no, stop, unsure and courtesy."""
    odds = {head.name: exp(head.logit(evidence)) for head in labels}
    return {label: each / sum(odds.values()) for label, each in odds.items()}


def parts_of(text: str) -> list[str]:
    """The whole text, and then its clauses if it has several."""
    clauses = [each.strip() for each in BETWEEN_CLAUSES.split(text) if re.search(r"\w", each)]
    return [text, *clauses] if clauses[1:] else [text]


def decided(text: str, lexicon: Lexicon, whole: dict[str, float], clauses: list[dict[str, float]]) -> Consent:
    if whole["no"] + whole["stop"] >= LIKELY and "?" not in text:
        return "stop" if whole["stop"] >= SURELY_OFF else "no"
    sure, harmless = ENGLISH_BARS if lexicon.code == "en" else OTHER_BARS
    adds_nothing = all(each["yes"] + each["courtesy"] >= harmless for each in clauses)
    is_yes = whole["yes"] >= sure or (whole["yes"] >= LIKELY and any(each["yes"] >= sure for each in clauses))
    return "yes" if is_yes and adds_nothing and not _is_reserved(text, lexicon) else "unsure"


def _is_reserved(text: str, lexicon: Lexicon) -> bool:
    """A yes with a condition or a question is none, however it is worded."""
    return "?" in text or lexicon.finds("reservation", text)


def read_consent(message: Message, models: Models) -> Consent:
    """The values that the reply repeats must already be out of `message`."""
    lexicon, weights = message.lexicon, heads.shipped("consent")
    fitted = [head for label in LABELS if (head := weights.find(label, *names_of(models)))]
    if not fitted or not (lexicon.native if models.is_multilingual else lexicon.code == "en"):
        return _by_words_alone(message)
    text = " ".join(message.text.replace(TAKEN, " ").split())
    if not text or len(text) > LONGEST or len(parts := parts_of(text)) > MOST_CLAUSES + 1:
        return "unsure"
    whole, *clauses = (chances_of(each, fitted) for each in evidence_of(parts, lexicon.code, models))
    return decided(text, lexicon, whole, clauses)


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
