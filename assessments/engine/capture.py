"""Fields that have no key: their values are gathered, and not marked."""

from collections.abc import Mapping
from decimal import InvalidOperation

from pydantic import JsonValue

from assessments.engine.extraction import is_quoted, mark_reading
from assessments.engine.fields.base import UNANSWERED, BaseField, Mark
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.observations import Item, Reading
from assessments.engine.thresholds import Thresholds

YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}


def check_keyless(fields: Mapping[str, BaseField]) -> None:
    for name, field in fields.items():
        if field.key() or field.type == "explanation":
            raise ValueError(
                f"field “{name}” is gathered and not marked, so it takes no `expect` and is no explanation"
            )
        if field.default is not None and given_value(field, field.default) is None:
            raise ValueError(f"the `default` of field “{name}” is not a value that it can take")


def capture(field: BaseField, reading: Reading | None, text: str) -> Mark:
    if reading and field.type == "list" and reading.items and not reading.doubt and is_quoted(reading, text):
        named = {item.value: item.quote for item in reading.items}
        return Mark(answer=list(named), quote=named)
    if reading and field.type != "list":
        return mark_reading(field, reading.model_copy(update={"similarity": 1.0}), text, UNANSWERED, Thresholds())
    return UNANSWERED


def given_value(field: BaseField, value: object) -> JsonValue:
    """Converts a default, or a value from elsewhere, to this field's type. None if it does not fit."""
    if value is None or isinstance(value, dict):
        return None
    listed = [str(each) for each in value] if isinstance(value, list | tuple) else [str(value)]
    words = listed[0] if len(listed) == 1 else ""
    if isinstance(field, ChoiceField):
        listed = [option for option in field.options if option.casefold() == words.casefold()]
    items = tuple(Item(value=each, quote=each) for each in listed if field.type in ("choice", "list"))
    reading = Reading(
        value=YES_OR_NO.get(words.lower()) if field.type == "boolean" else words or None, quote=words, items=items
    )
    try:
        return capture(field, reading, " ".join([words, *listed])).answer
    except (InvalidOperation, ValueError, OverflowError):
        return None
