"""Reading an explanation field."""

from collections.abc import Mapping

from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.observations import PointReading, Reading
from assessments.reading.explanation.evidence import Evidence, fixed_vector, gather
from assessments.reading.explanation.excerpts import sentences_of
from assessments.reading.explanation.grader import Grader, grader, sigmoid
from assessments.reading.explanation.languages import is_covered
from assessments.reading.explanation.lessons import Lesson
from assessments.reading.message import Message
from assessments.reading.typed.setting import Setting
from assessments.reading.typed.tokens import stems
from documents.encoders import embedder

RECORDED = ("similarity", "entails", "contradicts", "new_key_words_said")
# An answer that wavers is at most in doubt, whatever else speaks for it.
WAVERING = 0.5
# Passing a contradiction is the worst mistake, so the chance of one counts this many times against a point.
CONTRADICTION_WEIGHT = 2.5
DENIED_LOG_ODDS = 2.2


def read_explanation(
    field: ExplanationField, message: Message, setting: Setting, lessons: Mapping[str, Lesson] | None = None
) -> Reading:
    """`lessons` holds what reviewers have taught, by key point."""
    said = sentences_of(message)
    if not said:
        return Reading(doubt="missing")
    if not is_covered(setting.language):
        return Reading(doubt="unsupported_language")
    name, weights = grader()
    found = gather(setting.question, said, field.expect, setting.language)
    points = [
        weigh(evidence, weights, (lessons or {}).get(point)) for point, evidence in zip(field.key(), found, strict=True)
    ]
    doubt = "missing" if only_echoes(message, setting) else None
    return Reading(points=tuple(points), doubt=doubt, similarity=topicality(said, found, setting), reader=name)


def weigh(evidence: Evidence, weights: Grader, lesson: Lesson | None) -> PointReading:
    made, contradicted = weights.made.logit(evidence), weights.contradicted.logit(evidence)
    if is_key_denied(evidence):
        made, contradicted = min(made, -DENIED_LOG_ODDS), max(contradicted, DENIED_LOG_ODDS)
    recorded = {name: evidence.features[name] for name in RECORDED}
    if lesson:
        recorded["before_examples"] = float(sigmoid(made))
        made = lesson.revise(made, evidence.excerpt)
    # Where examples speak for an answer, they have weighed the chance of a contradiction too.
    wary = 1.0 if lesson else max(WAVERING, 1 - CONTRADICTION_WEIGHT * float(sigmoid(contradicted)))
    probability = min(float(sigmoid(made)), WAVERING - 1e-4 if evidence.wavers else wary)
    return PointReading(
        probability=round(probability, 4),
        contradiction=round(min(float(sigmoid(contradicted)), 1 - probability), 4),
        quote=evidence.quote,
        excerpt=evidence.excerpt,
        evidence={name: round(value, 4) for name, value in recorded.items()},
        examples=lesson.ids if lesson else (),
    )


def is_key_denied(evidence: Evidence) -> bool:
    """The key's own words with a "not" added or dropped. Their likeness to it would otherwise leave them in doubt."""
    features = evidence.features
    return bool(features["negation_differs"]) and features["contradicts"] > 0.98 and features["similarity"] > 0.8


def only_echoes(message: Message, setting: Setting) -> bool:
    said = stems(message)
    return bool(said) and said <= setting.asked_stems and len(said) >= 0.8 * len(setting.asked_stems)


def topicality(said: list[str], found: list[Evidence], setting: Setting) -> float:
    """How like the question, a key point or the key's passage the answer is."""
    answer, passage = embedder().embed([" ".join(said)])[0], fixed_vector(setting.passage, embedder().name)
    cosines = [evidence.features[name] for evidence in found for name in ("similarity", "like_question")]
    return round(max(*cosines, float(answer @ passage)), 4)
