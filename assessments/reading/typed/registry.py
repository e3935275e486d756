"""The contract of a typed field's reader, and how one is found.

The reader of the field in `engine/fields/NAME.py` is `READER` in `reading/typed/NAME.py`. Nothing else lists it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from assessments.engine.fields import FIELD_TYPES
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed.stance import Mention
from coaching.core.text.plain import Span


@dataclass(frozen=True)
class FieldReader:
    # The learner's answer, and the parts of the message that it used, which no other field of the node then sees.
    read: Callable[[Any, Message, QuestionContext], tuple[Reading, list[Span]]]
    # A node's fields are read from the lowest to the highest: what is easiest to recognise first, free text last.
    order: int
    # Every value of this type in a text, for a type such as a date, which can be recognised without knowing the field.
    # With it, values are shared out among a node's fields, and publishing and importing know the type.
    values: Callable[[Message], Sequence[Mention[str]]] | None = None
    # Where a text has one of the field's own wordings, such as an option.
    phrases: Callable[[Any, Message], list[Mention[str]]] | None = None
    # The lines of the key that a passage states. Where it is left out, `values` serves.
    stated: Callable[[Any, Message], set[str]] | None = None


@cache
def readers() -> dict[str, FieldReader]:
    """The typed readers by field `type`, in the order of reading. Explanations and free text have none."""
    modules = {name: f"{__package__}.{kind.__module__.rpartition('.')[2]}" for name, kind in FIELD_TYPES.items()}
    found = {name: import_module(module).READER for name, module in modules.items() if find_spec(module)}
    return dict(sorted(found.items(), key=lambda entry: entry[1].order))
