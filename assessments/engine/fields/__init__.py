"""Field types. A new one is a module here, a name in `_Field`, and a reader of the same name in `reading/typed/`."""

from typing import Annotated, get_args

from pydantic import Field

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.date import DateField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.engine.fields.text import TextField
from assessments.engine.fields.time import TimeField

_Field = (
    BooleanField
    | ChoiceField
    | DateField
    | ExplanationField
    | ListField
    | NumberField
    | TermField
    | TextField
    | TimeField
)
AnyField = Annotated[_Field, Field(discriminator="type")]
FIELD_TYPES: dict[str, type[BaseField]] = {
    name: kind for kind in get_args(_Field) for name in get_args(kind.model_fields["type"].annotation)
}

# The types whose answer may be any words at all.
FREE_TEXT = ("term", "list", "explanation")
