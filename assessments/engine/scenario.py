"""The scenario that the coach plays, and the signals (such as hesitation) that a learner's message shows."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from assessments.engine.base import Spec, Text, as_list
from assessments.engine.observations import Observations
from assessments.engine.thresholds import Thresholds

SIGNALS = ("hesitation", "terseness", "verbosity", "confusion", "clarity", "frustration", "anxiety")


class Scenario(Spec):
    role: Text | None = None
    context: Text | None = None
    constraints: Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(max_length=20)] = ()
    style: Text | None = None

    def lines(self) -> list[str]:
        return [line for line in (self.role, self.context, *self.constraints, self.style) if line]


def signals_in(observations: Observations, thresholds: Thresholds) -> tuple[str, ...]:
    """The signals that reach their thresholds.

    They shape what the coach says next, and never a score, what is required or `max_turns`.
    """
    return tuple(name for name in SIGNALS if observations.signals.get(name, 0) >= getattr(thresholds, name))
