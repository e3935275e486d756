"""Reading a message at a strict node."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from django.conf import settings

from assessments.engine.events import Progress
from assessments.engine.fields.base import BaseField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Observations, Reading
from assessments.engine.thresholds import Thresholds
from assessments.llm.runner import Runner
from assessments.reading.explanation.lessons import Lesson
from assessments.reading.explanation.reader import read_explanation
from assessments.reading.lexicon import lexicon
from assessments.reading.message import Message
from assessments.reading.requests import read_request
from assessments.reading.second_opinion import consult
from assessments.reading.typed import units
from assessments.reading.typed.node import phrase_spans, read_typed
from assessments.reading.typed.setting import Setting
from documents.encoders import embedder, entailer, ranker
from documents.spelling import dictionary

# Recorded with every reading. Raise it when a reader changes what it finds.
TYPED_READER = "typed/1"


@dataclass(frozen=True)
class Aids:
    """What reading may draw on besides the message and the question."""

    thresholds: Thresholds = field(default_factory=Thresholds)
    lessons: Mapping[str, Lesson] = field(default_factory=dict)
    llm: Runner | None = None


def read_strict(node: StrictNode, progress: Progress, text: str, setting: Setting, aids: Aids) -> Observations:
    message, wanted = Message.of(text, setting.language), node.wanted(progress)
    answers = [span for spans in phrase_spans(node.fields, message).values() for span in spans]
    request, rest = read_request(message, answers)
    readings = {
        name: with_similarity(reading, node.fields[name], setting).model_copy(update={"reader": TYPED_READER})
        for name, reading in read_typed(node.fields, rest, setting, wanted).items()
    }
    models = {"embedder": embedder().name}
    for name in wanted:
        if isinstance(explanation := node.fields[name], ExplanationField):
            readings[name] = read_explanation(explanation, rest, setting, aids.lessons)
            models["entailer"] = entailer().name
    if aids.llm is None or request:
        return Observations(readings=readings, request=request, models=models)
    readings = consult(aids.llm, node.fields, readings, rest, setting, aids.thresholds)
    return Observations(readings=readings, models=models, calls=tuple(aids.llm.calls), degraded=aids.llm.failed)


def with_similarity(reading: Reading, spec: BaseField, setting: Setting) -> Reading:
    """For a term or list that matches no key: how like the key, its passage or the question the learner's words are."""
    said = [item.value for item in reading.items] or ([reading.value] if isinstance(reading.value, str) else [])
    if spec.type not in ("term", "list") or not said:
        return reading
    vectors = embedder().embed([", ".join(said), setting.question, setting.passage, *spec.key()])
    return reading.model_copy(update={"similarity": round(float((vectors[1:] @ vectors[0]).max()), 4)})


@cache
def warm_up() -> None:
    embedder().embed(["warm"])
    entailer().judge([("warm", "warm")])
    if settings.RANKING_MODEL:
        ranker()
    units.readings("hours", lexicon("en"))
    dictionary("en")
