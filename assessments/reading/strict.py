"""Reading a message at a strict node."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from django.conf import settings

from assessments.engine.events import Progress
from assessments.engine.fields.base import BaseField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.term import TermField
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Observations, Reading, Request
from assessments.engine.thresholds import Thresholds
from assessments.engine.translating import texts_in
from assessments.llm.runner import Runner
from assessments.reading import leftovers
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.lessons import Ruled
from assessments.reading.explanation.mending import by_sound
from assessments.reading.explanation.reader import read_explanation
from assessments.reading.lexicon import lexicon
from assessments.reading.llm_reader import consult
from assessments.reading.message import Message
from assessments.reading.other_languages import seems_foreign
from assessments.reading.requests import read_request
from assessments.reading.rewordings import with_meaning
from assessments.reading.typed import units
from assessments.reading.typed.node import phrase_spans, read_typed
from documents.encoders import embedder, entailer, ranker, second_reader

# Recorded with every reading. Raise it when a reader changes what it finds.
TYPED_READER = "typed/3"


@dataclass(frozen=True)
class Aids:
    """What reading may draw on besides the message and the question."""

    thresholds: Thresholds = field(default_factory=Thresholds)
    # Reviewers' examples, by the first wording of the key point or term.
    examples: Mapping[str, tuple[Ruled, ...]] = field(default_factory=dict)
    llm: Runner | None = None
    # The learner's earlier messages at this node.
    earlier: Sequence[str] = ()


def read_strict(node: StrictNode, progress: Progress, text: str, context: QuestionContext, aids: Aids) -> Observations:
    message, wanted = Message.of(text, context.language), node.wanted(progress)
    fields = {name: _with_learnt_wordings(each, aids.examples) for name, each in node.fields.items()}
    request, rest = _split_off_request(message, fields, context)
    readings = {
        name: _with_similarity(reading, node.fields[name], context).model_copy(update={"reader": TYPED_READER})
        for name, reading in read_typed(fields, rest, context, wanted).items()
    }
    models = {"embedder": embedder().name}
    if len(readings) == len(wanted) and (said := leftovers.unaccounted(fields, readings, rest, context)):
        models["entailer"] = entailer().name
        if leftovers.speaks_against(fields, readings, said, context):
            readings = dict.fromkeys(readings, Reading(doubt="doubtful", reader=TYPED_READER))
    for name in wanted:
        if isinstance(spec := fields[name], ExplanationField):
            earlier = [_split_off_request(Message.of(each, context.language), fields, context) for each in aids.earlier]
            # What came with a request to repeat was dropped, or it would have been a free guess.
            before = [said for asked, said in earlier if asked != "repeat"]
            readings[name] = read_explanation(spec, rest, before, context, aids.examples)
            models |= _models_behind(readings[name])
        elif isinstance(spec, TermField):
            readings[name] = with_meaning(readings[name], spec, context, aids.thresholds.similarity)
    written = [context.question, context.passage, *(line for each in fields.values() for line in _words_of(each))]
    written += [each.quote for name, each in readings.items() if fields[name].is_in_figures]
    seen = Observations(request=request, models=models, is_other_language=seems_foreign(rest, written))
    if aids.llm is None or request:
        return seen.model_copy(update={"readings": readings})
    readings = consult(aids.llm, fields, readings, rest, context, aids.thresholds)
    return seen.model_copy(update={"readings": readings, "calls": tuple(aids.llm.calls), "degraded": aids.llm.failed})


def _words_of(spec: BaseField) -> list[str]:
    return [*texts_in(spec), getattr(spec, "unit", None) or ""]


def _split_off_request(
    message: Message, fields: Mapping[str, BaseField], context: QuestionContext
) -> tuple[Request | None, Message]:
    answers = [span for spans in phrase_spans(fields, message).values() for span in spans]
    return read_request(message, answers, context)


def _with_learnt_wordings(spec: BaseField, examples: Mapping[str, tuple[Ruled, ...]]) -> BaseField:
    if isinstance(spec, TermField) and spec.expect and (learnt := examples.get(spec.expect[0])):
        return spec.model_copy(update={"expect": (*spec.expect, *(each.text for each in learnt))})
    return spec


def _models_behind(reading: Reading) -> dict[str, str]:
    is_read_twice = any("second_entails" in point.evidence for point in reading.points)
    return {"entailer": entailer().name} | ({"second_reader": settings.SECOND_READER_MODEL} if is_read_twice else {})


def _with_similarity(reading: Reading, spec: BaseField, context: QuestionContext) -> Reading:
    """Adds to a term or list reading how like the key, its passage or the question the learner's words are."""
    said = [item.value for item in reading.items] or ([reading.value] if isinstance(reading.value, str) else [])
    if spec.type not in ("term", "list") or not said:
        return reading
    vectors = embedder().embed([", ".join(said), context.question, context.passage, *spec.key()])
    return reading.model_copy(update={"similarity": round(float((vectors[1:] @ vectors[0]).max()), 4)})


@cache
def warm_up() -> None:
    embedder().embed(["warm"])
    entailer().judge([("warm", "warm")])
    if settings.RANKING_MODEL:
        ranker()
    if settings.SECOND_READER_MODEL:
        second_reader().judge([("warm", "warm")])
    units.readings("hours", lexicon("en"))
    by_sound()
