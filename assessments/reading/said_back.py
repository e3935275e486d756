"""A learner's reply to "Do you mean 30 minutes?"."""

from collections.abc import Mapping

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed.boolean import outright
from assessments.reading.typed.registry import readers
from assessments.reading.typed.stance import is_negative
from assessments.reading.typed.tokens import content


def confirmed(
    fields: Mapping[str, BaseField], marks: Mapping[str, Mark], message: Message, context: QuestionContext
) -> dict[str, Reading]:
    """The reading of what was said back, if the message is a bare yes. It quotes the words that were confirmed."""
    unclear = [(name, mark) for name, mark in marks.items() if not mark.final]
    if len(unclear) != 1 or len(unclear[0][1].suggestions) != 1:
        return {}
    found = list(outright(message))
    rest = message.without(each.span for each in found)
    if {each.value for each in found} != {True} or content(rest) or is_negative(rest) or "?" in rest.text:
        return {}
    [(name, mark)] = unclear
    reading, _ = readers()[fields[name].type].read(
        fields[name], Message.of(mark.suggestions[0], context.language), context
    )
    items = tuple(item.model_copy(update={"quote": mark.closest}) for item in reading.items)
    return {name: reading.model_copy(update={"quote": mark.closest, "items": items})}
