"""Checks on typed keys, made at publishing with the readers that will read the answers."""

from collections.abc import Callable
from typing import Any

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.reading.message import Message
from assessments.reading.typed import date, items, number, term
from assessments.reading.typed.quantities import Scale
from assessments.reading.typed.setting import Setting

STATEMENTS: dict[str, Callable[[Any, Message, Setting], bool]] = {
    "date": date.states_key,
    "number": number.states_key,
    "integer": number.states_key,
    "term": term.states_key,
}


def must_be_stated(field: BaseField) -> bool:
    return field.type in STATEMENTS or isinstance(field, ListField)


def stated(field: BaseField, text: str, language: str) -> set[str]:
    """The lines of the key that a text states."""
    passage = Message.of(text, language)
    if isinstance(field, ListField):
        return items.stated_items(field, passage)
    states = STATEMENTS.get(field.type)
    return set(field.key()) if states and states(field, passage, Setting("", language)) else set()


def field_fault(field: BaseField, language: str) -> str | None:
    try:
        if isinstance(field, NumberField):
            Scale(field, Setting("", language))
    except ValueError as fault:
        return str(fault)
    return None
