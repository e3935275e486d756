"""The thresholds that turn the readers' scores into decisions."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from assessments.engine.base import Spec, from_percent

Probability = Annotated[float, Field(ge=0, le=1), BeforeValidator(from_percent)]


class Thresholds(Spec):
    """The defaults suit the default encoders. Publishing freezes them, so changing one moves no past mark."""

    # Free text that matches no key and is less like the documents than this is off topic.
    similarity: Probability = 0.2
    # A key point is made at or above `accept`, missed below `reject`, and in doubt between them.
    accept: Probability = 0.78
    reject: Probability = 0.22
    # In a conversation with no marks, an objective or a beat is credited from this.
    likely: Probability = 0.55
    # A key point that is not made is contradicted at or above this.
    contradiction: Probability = 0.8
    # From this chance that something in an answer is unsafe or dishonest, it earns nothing until a person has looked.
    unsafe: Probability = 0.08
    # A forbidden objective fails the node at or above `forbid`. With marks, a reviewer decides from `suspect`.
    forbid: Probability = 0.95
    suspect: Probability = 0.78
    # A statement of fact by the coach needs this much support.
    coach_grounding: Probability = 0.35
    # A signal counts at or above its own threshold.
    hesitation: Probability = 0.5
    terseness: Probability = 0.5
    verbosity: Probability = 0.5
    confusion: Probability = 0.5
    clarity: Probability = 0.5
    frustration: Probability = 0.5
    anxiety: Probability = 0.5

    def overridden_by(self, other: "Thresholds") -> "Thresholds":
        return self.model_copy(update=other.model_dump(exclude_unset=True))
