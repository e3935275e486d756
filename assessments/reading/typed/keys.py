"""Checks on typed keys, made at publishing with the readers that will read the answers."""

import re

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.number import NumberField
from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import languages, lexicon
from assessments.reading.message import Message
from assessments.reading.typed.quantities import Scale
from assessments.reading.typed.registry import readers


def must_be_stated(field: BaseField) -> bool:
    reader = readers().get(field.type)
    return bool(reader and (reader.stated or reader.values))


def stated(field: BaseField, text: str, language: str) -> set[str]:
    """The lines of the key that a text states. A figure may be stated in a document of another language."""
    found = _stated_in(field, text, language)
    if found or not field.is_in_figures or (other := _language_of(text, language)) == language:
        return found
    return _stated_in(field, text, other)


def _language_of(text: str, usual: str) -> str:
    """The language whose function words a text has most of, unless it has as many of the usual one's."""
    words = re.findall(r"[^\W\d]{2,}", text.lower())
    return max([usual, *languages()], key=lambda each: sum(word in lexicon(each).function_words for word in words))


def _stated_in(field: BaseField, text: str, language: str) -> set[str]:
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
