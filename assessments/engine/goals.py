"""An objective or a beat: something that a learner should show in a conversation."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from assessments.engine.base import Spec, Text, as_list

Examples = Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(max_length=200)]


class Goal(Spec):
    description: Text
    examples: Examples = ()
    counter_examples: Examples = ()
    required: bool = True
    # A quote from the documents, for a learner who misses this to reread.
    source: Text | None = None

    @property
    def in_a_sentence(self) -> str:
        return self.description[0].lower() + self.description[1:].rstrip(".")

    @property
    def is_forbidden(self) -> bool:
        return False
