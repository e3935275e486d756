"""Checks on typed keys, made at publishing with the readers that will read the answers."""

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.number import NumberField
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed.quantities import Scale
from assessments.reading.typed.registry import readers


def must_be_stated(field: BaseField) -> bool:
    reader = readers().get(field.type)
    return bool(reader and (reader.stated or reader.values))


def stated(field: BaseField, text: str, language: str) -> set[str]:
    """The lines of the key that a text states."""
    reader, passage = readers().get(field.type), Message.of(text, language)
    if reader and reader.stated:
        return reader.stated(field, passage)
    return {each.value for each in reader.values(passage)} & set(field.key()) if reader and reader.values else set()


def field_fault(field: BaseField, language: str) -> str | None:
    try:
        if isinstance(field, NumberField):
            Scale(field, QuestionContext("", language))
    except ValueError as fault:
        return str(fault)
    return None
