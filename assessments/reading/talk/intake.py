"""Reading a message at an intake."""

import re

from assessments.engine.events import Progress
from assessments.engine.fields.base import BaseField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.nodes.intake import IntakeNode
from assessments.engine.observations import Observations, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.llm_reader import consult
from assessments.reading.message import Message
from assessments.reading.options import ReadingOptions
from assessments.reading.requests import read_request
from assessments.reading.talk import choices
from assessments.reading.talk.consent import read_consent
from assessments.reading.talk.setting import Talk
from assessments.reading.talk.values import FREE_TEXT, read_values
from assessments.reading.typed.node import phrase_spans
from documents.encoders import Models


def read_intake(node: IntakeNode, progress: Progress, text: str, talk: Talk, options: ReadingOptions) -> Observations:
    message, models = Message.of(text, talk.language), options.models
    request, rest = read_request(
        message, [span for spans in phrase_spans(node.fields, message).values() for span in spans]
    )
    asked = (progress.asked[-1] or None) if progress.asked else None
    context = QuestionContext(node.ask, talk.language, today=talk.today)
    readings, leftover = read_values(node.fields, rest, context, models, asked, not progress.asked, progress.marks)
    # Only the summary, and what follows it, can be answered with a yes or a no.
    consent = read_consent(leftover, models) if "" in progress.asked and not request else "unsure"
    if not request and consent == "unsure":
        readings |= _options_meant(node, progress, readings, leftover, models)
    if asked and _calls_it_off(node.fields[asked], readings, message, models) and request != "human":
        request, consent = None, "stop"
    if options.llm and not request and progress.readiness != "awaiting_confirmation":
        unread = {
            name: readings.get(name, Reading(doubt="missing")) for name in node.fields if name not in progress.marks
        }
        readings |= consult(options.llm, node.fields, unread, rest, context, options)
    if (
        asked
        and re.fullmatch(
            r"\W*(?:no|none|nothing|nope|whatever|any(?:thing)?|you (?:choose|decide)|i don'?t (?:mind|care))\W*",
            message.text,
        )
        and node.fields[asked].type != "boolean"
    ):
        request, readings = "give_up", {}
    return Observations(
        readings=readings,
        request=request,
        consent="unsure" if request and consent == "yes" else consent,
        calls=tuple(options.llm.calls) if options.llm else (),
    )


def _calls_it_off(asked: BaseField, readings: dict[str, Reading], message: Message, models: Models) -> bool:
    """Whether a reply to a question ends the intake. Where "forget it" could be an answer, it does not."""
    could_answer = asked.type in (*FREE_TEXT, "boolean") or not asked.required or asked.default is not None
    has_value = any(each.value is not None or each.items for each in readings.values())
    return not could_answer and not has_value and read_consent(message, models) == "stop"


def _options_meant(
    node: IntakeNode, progress: Progress, readings: dict[str, Reading], rest: Message, models: Models
) -> dict[str, Reading]:
    """Guesses at the option for the question just asked, or for the opening line, where none was named."""
    due = progress.asked[-1:] or [name for name in node.fields if name not in progress.marks]
    unnamed = {
        name: field
        for name, field in node.fields.items()
        if name in due and isinstance(field, ChoiceField) and (progress.asked or field.default is None)
        if name not in readings or (readings[name].doubt in ("missing", "off_topic") and not readings[name].items)
    }
    meant = {name: choices.meant(field, rest, field.ask or node.ask, models) for name, field in unnamed.items()}
    return {name: reading for name, reading in meant.items() if reading}
