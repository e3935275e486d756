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

    def setting(self) -> list[str]:
        """Who speaks, where and how. It leaves out the character's own lines, which may state a key."""
        return [line for line in (self.role, self.context, *self.constraints, self.style) if line]

    def lines(self) -> list[str]:
        said = (self.practises, *self.facts.values(), *(line for _, line in self.endings))
        return [*self.setting(), *filter(None, said)]
