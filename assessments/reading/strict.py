"""Reading a message at a strict node."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assessments.engine.events import Progress
from assessments.engine.fields.base import BaseField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.term import TermField
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import BY_MEANING, Observations, Reading, Request
from assessments.engine.translating import texts_in
from assessments.reading import said_back
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.reader import read_explanation
from assessments.reading.llm_reader import consult
from assessments.reading.meaning.reader import by_meaning
from assessments.reading.message import Message
from assessments.reading.options import ReadingOptions
from assessments.reading.other_languages import seems_foreign
from assessments.reading.requests import read_request
from assessments.reading.scoring.lessons import Examples
from assessments.reading.typed.node import phrase_spans, read_with_parts
from assessments.reading.typed.places import places_of, with_places
from assessments.reading.typed.tokens import stems
from assessments.reading.whole_answer import extra_words
from assessments.reading.whole_answer.screening import concern_in
from documents.encoders import Models

# Recorded with every reading. Raise it when a reader changes what it finds.
TYPED_READER = "typed/6"


def read_strict(
    node: StrictNode, progress: Progress, text: str, context: QuestionContext, options: ReadingOptions
) -> Observations:
    message, wanted = Message.of(text, context.language), node.wanted(progress)
    fields = {name: _with_learnt_wordings(each, options.examples) for name, each in node.fields.items()}
    if len(fields) > 1:
        fields = with_places(fields, context.question)
    request, rest = _split_off_request(message, fields, context)
    models = options.models
    if not request and _is_still_unsure(message, options.earlier, context):
        request = "give_up"
    # A trainer's own clarification has said nothing back.
    if not node.clarify and (readings := said_back.confirmed(fields, progress.marks, rest, context)):
        return Observations(readings=readings, models={"embedder": models.embedder_name})
    readings = _read_typed(fields, rest, context, wanted, options)
    used = _models_behind(readings)
    # The names that we gave the parts are no words of the learner's own.
    places = list(places_of(fields).values()) if len(fields) > 1 else []
    heard = replace(context, question=" ".join([context.question, *places])) if places else context
    if len(readings) == len(wanted) and (said := extra_words.unaccounted(fields, readings, rest, heard)):
        used |= models.by_kind().keys()
        readings = _with_doubt(readings, extra_words.chance_of_misleading(fields, readings, said, context, models))
    for name in wanted:
        if isinstance(spec := fields[name], ExplanationField):
            earlier = [
                _split_off_request(Message.of(each, context.language), fields, context) for each in options.earlier
            ]
            # What came with a request to repeat was dropped, or it would have been a free guess.
            before = [said for asked, said in earlier if asked != "repeat"]
            readings[name] = read_explanation(spec, rest, before, context, models, options.examples)
            used |= {"entailer"} | _models_behind(readings)
    written = [context.question, context.passage, *(line for each in fields.values() for line in _words_of(each))]
    written += [each.quote for name, each in readings.items() if fields[name].is_in_figures]
    seen = Observations(request=request, is_other_language=seems_foreign(rest, written))
    if options.llm and not request:
        readings = consult(options.llm, fields, readings, rest, context, options)
        seen = seen.model_copy(update={"calls": tuple(options.llm.calls), "degraded": options.llm.failed})
    if concern := concern_in(rest, node, readings, context, options):
        used |= models.by_kind().keys()
    return seen.model_copy(update={"readings": readings, "concern": concern, "models": _names_of(used, models)})


def _models_behind(readings: Mapping[str, Reading]) -> set[str]:
    is_read_twice = any(
        reading.reader == BY_MEANING or any("second_entails" in point.evidence for point in reading.points)
        for reading in readings.values()
    )
    return {"entailer", "reader"} if is_read_twice else set()


def _names_of(kinds: set[str], models: Models) -> dict[str, str]:
    """For the record."""
    names = {"embedder": models.embedder_name}
    if "entailer" in kinds:
        names["entailer"] = models.entailer_name
    if "reader" in kinds and models.reader_name:
        names["second_reader"] = models.reader_name
    return names


def _is_still_unsure(message: Message, earlier: Sequence[str], context: QuestionContext) -> bool:
    """Once, "not sure" may be the start of an answer. Said again, it is "I don't know", and needs no reviewer."""
    said = [message, *(Message.of(text, context.language) for text in earlier[-1:])]
    return len(said) == 2 and all(each.lexicon.lists("not_sure", each.text.strip(" .!?")) for each in said)


def _read_typed(
    fields: Mapping[str, BaseField],
    message: Message,
    context: QuestionContext,
    wanted: Sequence[str],
    options: ReadingOptions,
) -> dict[str, Reading]:
    by_rule = read_with_parts(fields, message, context, wanted)
    # Words that are left over could be meant for any field that is still open, so a model reads them for none.
    still_open = [name for name in wanted if name not in by_rule or by_rule[name][0].doubt == "missing"]
    readings = {}
    for name, (reading, part) in by_rule.items():
        reading = reading.model_copy(update={"reader": TYPED_READER})
        if name not in still_open or len(still_open) == 1:
            reading = by_meaning(fields[name], reading, part, context, options.models, options.examples)
        if (
            reading.meaning
            and options.earlier
            and stems(Message.of(options.earlier[-1], context.language)) == stems(message)
        ):
            reading = reading.model_copy(update={"is_repeated": True})
        readings[name] = _with_similarity(reading, fields[name], context, options.models)
    return readings


def _with_doubt(readings: Mapping[str, Reading], misleading: float) -> dict[str, Reading]:
    if misleading >= extra_words.MISLEADING:
        return dict.fromkeys(readings, Reading(doubt="doubtful", reader=TYPED_READER))
    return {
        name: each.model_copy(update={"sureness": round((each.sureness or 1) * (1 - misleading), 4)})
        for name, each in readings.items()
    }


def _words_of(spec: BaseField) -> list[str]:
    return [*texts_in(spec), getattr(spec, "unit", None) or ""]


def _split_off_request(
    message: Message, fields: Mapping[str, BaseField], context: QuestionContext
) -> tuple[Request | None, Message]:
    answers = [span for spans in phrase_spans(fields, message).values() for span in spans]
    return read_request(message, answers, context)


def _with_learnt_wordings(spec: BaseField, examples: Examples) -> BaseField:
    if isinstance(spec, TermField) and spec.expect and (learnt := examples.get(spec.expect[0])):
        return spec.model_copy(update={"expect": (*spec.expect, *(each.text for each in learnt if each.is_wording))})
    return spec


def _with_similarity(reading: Reading, spec: BaseField, context: QuestionContext, models: Models) -> Reading:
    """Adds to a term or list reading how like the key, its passage or the question the learner's words are."""
    said = [item.value for item in reading.items] or ([reading.value] if isinstance(reading.value, str) else [])
    if spec.type not in ("term", "list") or not said:
        return reading
    vectors = models.embedder.embed([", ".join(said), context.question, context.passage, *spec.key()])
    return reading.model_copy(update={"similarity": round(float((vectors[1:] @ vectors[0]).max()), 4)})
