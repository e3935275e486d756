"""Base classes and shared types for the assessment format and the event log."""

import re
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

# Stamped on each log, so that replay knows which it can decide again. Raise it whenever the engine decides otherwise.
RULES = 5
LONGEST_TEXT = 5000


class Record(BaseModel):
    """Base class for immutable data that the service writes.

    Records outlive releases, so a new attribute needs a default.
    """

    model_config = ConfigDict(frozen=True)


class Spec(BaseModel):
    """Base class for what a trainer writes. An unknown key is refused, since it is usually a misspelt one."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True, serialize_by_alias=True
    )


def as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def from_percent(value: object) -> object:
    found = re.fullmatch(r"\s*(\d{1,9}(?:[.,]\d{1,9})?)\s*%\s*", value) if isinstance(value, str) else None
    return f"{Decimal(found[1].replace(',', '.')) / 100:f}" if found else value


Text = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_TEXT)]
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=64)]
Wordings = Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(min_length=1, max_length=50)]
MustNot = Annotated[tuple[Annotated[Text, Field(max_length=300)], ...], BeforeValidator(as_list), Field(max_length=10)]
Amount = Annotated[Decimal, Field(allow_inf_nan=False, max_digits=30)]
Verdict = Literal["open", "correct", "partial", "incorrect", "skipped", "void", "pending"]
