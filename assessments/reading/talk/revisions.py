"""Reading a message that may take back what an intake already has, whether or not it names the field."""

from collections.abc import Mapping

from assessments.engine import intent
from assessments.engine.events import Progress
from assessments.engine.fields.base import BaseField, in_words
from assessments.engine.observations import BY_MEANING, Reading
from assessments.engine.wording import label
from assessments.reading.message import Message
from assessments.reading.talk.changes import Changes, Slot, read_changes
from assessments.reading.talk.values import FREE_TEXT
from assessments.reading.typed.tokens import content, stem, stems, tokens
from coaching.core.text.plain import Span
from documents.encoders import Models

Fields = Mapping[str, BaseField]

DISPUTED = Reading(doubt="disagrees")


def changes_in(message: Message, fields: Fields, progress: Progress, models: Models) -> Changes:
    slots = {
        name: Slot(label(name, field), field.ask or "", _shown(field, progress, name)) for name, field in fields.items()
    }
    return read_changes(message, slots, models)


def _shown(field: BaseField, progress: Progress, name: str) -> str:
    if name not in progress.marks:
        return ""
    value = progress.marks[name].answer
    return in_words(value) if field.type in FREE_TEXT else intent.said_back(field, value)


def new_texts(
    message: Message, untyped: Message, fields: Fields, progress: Progress, changes: Changes
) -> dict[str, Span]:
    """Where the message has a new value for a free-text field. `untyped` lacks its dates, numbers and options.

    A list is left out, since new items may be meant to join the old ones or to replace them.
    """
    found = {}
    for name, meant in changes.fields.items():
        if fields[name].type in ("text", "term") and meant.span:
            span = _trimmed(message, meant.span, fields[name])
            old = stems(Message.of(_shown(fields[name], progress, name), message.lexicon.code))
            if stems(_only(untyped, span)) - old:
                found[name] = span
    return found


def only_restates(message: Message, fields: Fields, progress: Progress) -> bool:
    """Whether a message says no more than the intake already has, as "right, Raj is covering" does."""
    code, said = message.lexicon.code, stems(message)
    for name, field in fields.items():
        value = stems(Message.of(_shown(field, progress, name), code))
        if value and value <= said <= value | stems(Message.of(f"{label(name, field)} {field.ask or ''}", code)):
            return not message.lexicon.finds("negator", message.text)
    return False


def _only(message: Message, span: Span) -> Message:
    return message.without([(0, span[0]), (span[1], len(message.text))])


def _trimmed(message: Message, span: Span, field: BaseField) -> Span:
    """Without the small words at its end, nor those at its start that only lead from the question to its answer."""
    lexicon, words = message.lexicon, tokens(_only(message, span))
    asked = {token.word for token in tokens(Message.of(field.ask or "", lexicon.code))} - {*lexicon.words["articles"]}
    while words[1:] and not lexicon.is_content(words[-1].word) and message.cased[words[-1].start].islower():
        words.pop()
    while words[1:] and words[0].word in asked:
        words.pop(0)
    return (words[0].start, words[-1].end) if words else span


def as_reading(message: Message, span: Span) -> Reading:
    return Reading(value=message.quote(*span), quote=message.quote(*span), reader=BY_MEANING)


def without_echo(message: Message, name: str, field: BaseField, changes: Changes) -> Span | None:
    """The answer itself, if the rest of a message only says its question again, as in "Mich vertritt Jonas"."""
    if not (name in changes.fields and (span := changes.fields[name].span)):
        return None
    span, code = _trimmed(message, span, field), message.lexicon.code
    asked, dropped = stems(Message.of(field.ask or "", code)), content(message.without([span]))
    others = [token for token in dropped if stem(token.form, code) not in asked]
    has_a_name = any(token.start and message.cased[token.start].isupper() for token in others)
    is_negative = message.lexicon.finds("negator", message.text)
    return span if len(others) <= 1 and len(others) < len(dropped) and not has_a_name and not is_negative else None
