"""Field types. A new one is a module here, a line in `AnyField`, and a reader."""

from typing import Annotated

from pydantic import Field

from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.date import DateField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.engine.fields.text import TextField

AnyField = Annotated[
    BooleanField | ChoiceField | DateField | ExplanationField | ListField | NumberField | TermField | TextField,
    Field(discriminator="type"),
]
