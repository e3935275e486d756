"""The info node: it says something, and the conversation goes straight on."""

from fractions import Fraction
from typing import Literal, Self

from pydantic import model_validator

from assessments.engine.base import Text
from assessments.engine.nodes.base import BaseNode, Scene, Settle, Step
from coaching.core.text.lines import say


class InfoNode(BaseNode):
    type: Literal["info"]
    say: Text

    @model_validator(mode="after")
    def nothing_hangs_on_a_verdict(self) -> Self:
        if self.points or self.must_pass or any(edge.condition is not None for edge in self.next):
            raise ValueError("an info node takes no answer, so it can't have `points`, `must_pass` or an `if`")
        return self

    def open(self, scene: Scene) -> Step:
        return Step(Settle("void", Fraction(0), "info", say("Nothing was asked here."), say=scene.fill(self.say)))

    def lines(self) -> list[str]:
        return [self.say]
