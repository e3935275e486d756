"""The scenario that the coach plays."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from assessments.engine.base import Spec, Text, as_list


class Endings(Spec):
    """The character's last words, by how the learner did."""

    good: Text | None = None
    mixed: Text | None = None
    bad: Text | None = None


class Scenario(Spec):
    # The learner is shown these three.
    role: Text | None = None
    context: Text | None = None
    practises: Text | None = None
    constraints: Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(max_length=20)] = ()
    style: Text | None = None
    # By a question that the learner may ask, the character's answer.
    facts: Annotated[dict[Text, Text], Field(max_length=50)] = {}
    endings: Endings = Endings()

    def lines(self) -> list[str]:
        endings = (line for _, line in self.endings)
        lines = (self.role, self.context, self.practises, *self.constraints, self.style, *self.facts.values(), *endings)
        return [line for line in lines if line]
