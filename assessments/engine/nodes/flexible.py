"""Skills practice: the coach plays a role, and pushes back towards the objectives not yet shown."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from assessments.engine.base import Name, Text
from assessments.engine.events import Observed, Progress
from assessments.engine.goals import Goal
from assessments.engine.nodes.base import Scene, Settle, Step
from assessments.engine.nodes.coaching import CoachingNode


class Objective(Goal):
    nudge: Text | None = None
    forbidden: bool = False

    @property
    def is_forbidden(self) -> bool:
        return self.forbidden


class FlexibleNode(CoachingNode):
    plays_a_role = True

    type: Literal["flexible"]
    objectives: Annotated[dict[Name, Objective], Field(min_length=1, max_length=20)]

    @property
    def goals(self) -> Mapping[str, Objective]:
        return self.objectives

    def lines(self) -> list[str]:
        return [*super().lines(), *(goal.nudge for goal in self.objectives.values() if goal.nudge)]

    def respond(self, scene: Scene, message: Observed) -> Step:
        allowed = [name for name, goal in self.objectives.items() if not goal.forbidden]
        progress = self.gather(scene, message, dict.fromkeys(allowed, scene.thresholds.accept))
        forbidden = {name: goal for name, goal in self.objectives.items() if goal.forbidden}
        for name, goal in forbidden.items():
            if quote := self.shown(scene, message, name, scene.thresholds.forbid):
                reason = f"“{quote}” is something that must not be done here: {goal.in_a_sentence}."
                progress = progress.model_copy(update={"covered": progress.covered | {name: quote}})
                return Step(Settle("incorrect", Fraction(0), "forbidden", reason, self.told(reason)), progress)
        for name, goal in forbidden.items():
            if quote := self.shown(scene, message, name, scene.thresholds.suspect):
                reason = (
                    f"“{quote}” may be something that must not be done ({goal.in_a_sentence}), so a reviewer decides."
                )
                return Step(Settle("pending", self.share(progress), "forbidden_in_doubt", reason), progress)
        return self.go_on(scene, message, progress)

    def follow_up(self, scene: Scene, progress: Progress) -> tuple[str, str] | None:
        missing = [name for name in self.required if name not in progress.covered]
        if not missing:
            return None
        name = min(missing, key=progress.asked.count)
        goal, times = self.objectives[name], progress.asked.count(name)
        nudge = (
            scene.fill(goal.nudge)
            if goal.nudge
            else "Is that all? What else can you do for me?"
            if scene.scenario.role
            else "What else would you say?"
        )
        # A hint would hand over the points, so it is given only in practice.
        is_hinted = times > 0 and not (self.points or self.must_pass)
        hint = f"(Hint: try something that {goal.in_a_sentence}.)" if is_hinted else ""
        return name, " ".join(
            filter(None, [("", "Let me say it again.", "I'm still waiting.")[times % 3], nudge, hint])
        )
