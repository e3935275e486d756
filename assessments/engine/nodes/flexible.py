"""Skills practice: the coach plays a role, and pushes back towards the objectives not yet shown."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from assessments.engine import character, feedback
from assessments.engine.base import Name, Text, Wordings
from assessments.engine.character import unsaid
from assessments.engine.events import Observed, Progress
from assessments.engine.goals import Goal
from assessments.engine.library import CONDUCT
from assessments.engine.nodes.base import Scene, Settle, Step
from assessments.engine.nodes.goal_tracking import GoalTrackingNode
from coaching.core.text.lines import say


class Objective(Goal):
    # What the character says while it is missing, each line once, and on hearing it.
    nudge: Text | Wordings | None = None
    reaction: Text | None = None
    forbidden: bool = False

    @property
    def is_forbidden(self) -> bool:
        return self.forbidden

    @property
    def nudges(self) -> tuple[str, ...]:
        return (self.nudge,) if isinstance(self.nudge, str) else self.nudge or ()

    @model_validator(mode="after")
    def conduct_is_never_wanted(self) -> Self:
        if self.skill in CONDUCT and not self.forbidden:
            raise ValueError(f"“{self.skill}” is never credited, so it can only be `forbidden`")
        return self


class FlexibleNode(GoalTrackingNode):
    plays_a_role = True

    type: Literal["flexible"]
    objectives: Annotated[dict[Name, Objective], Field(min_length=1, max_length=20)]

    @property
    def goals(self) -> Mapping[str, Objective]:
        return self.objectives

    def lines(self) -> list[str]:
        own = (line for goal in self.objectives.values() for line in (*goal.nudges, goal.reaction) if line)
        return [*super().lines(), *own]

    def respond(self, scene: Scene, message: Observed) -> Step:
        allowed, earlier = [name for name, goal in self.objectives.items() if not goal.forbidden], scene.visit.progress
        # Bad conduct had no chance of credit, so a learner who recovers from it faces no higher bar.
        idle = earlier.turns - len(earlier.covered) - len(earlier.conduct)
        progress = self.gather(scene, message, dict.fromkeys(allowed, bar_after(idle, scene.thresholds.accept)))
        if ended := self.forbidden_act(scene, message, progress):
            return ended
        step = self.go_on(scene, message, progress)
        if isinstance(step.outcome, Settle) and step.outcome.say:
            words = f"{self.reaction(scene, progress, message)}\n{step.outcome.say}".strip()
            return replace(step, outcome=replace(step.outcome, say=words))
        return step

    def forbidden_act(self, scene: Scene, message: Observed, progress: Progress) -> Step | None:
        forbidden = {name: goal for name, goal in self.objectives.items() if goal.forbidden}
        for name, goal in forbidden.items():
            if quote := self.quote_showing(scene, message, name, scene.thresholds.forbid):
                progress = progress.model_copy(update={"covered": progress.covered | {name: quote}})
                reason = self.coached(
                    goal, say("“{said}” is something that must not be done here", said=quote), progress
                )
                reaction = scene.fill(goal.reaction) if goal.reaction else say(character.FORBIDDEN)
                return Step(
                    Settle("incorrect", Fraction(0), "forbidden", reason, self.told(f"{reaction}\n{reason}")), progress
                )
        for name, goal in forbidden.items():
            if quote := self.quote_showing(scene, message, name, scene.thresholds.suspect):
                reason = self.coached(
                    goal, say("A reviewer will say whether “{said}” is what must not be done", said=quote), progress
                )
                return Step(
                    Settle("pending", self.share(progress), "forbidden_in_doubt", reason, self.told(reason)), progress
                )
        return None

    def coached(self, goal: Objective, finding: str, progress: Progress) -> str:
        others = feedback.on(self.objectives, progress.model_copy(update={"conduct": {}}))
        return f"{finding}: {goal.in_a_line}. {feedback.instead_of(goal)}".strip() + f"\n{others}"

    def follow_up(self, scene: Scene, progress: Progress, message: Observed) -> tuple[str, str] | None:
        missing = [name for name in self.required if name not in progress.covered]
        if not missing:
            return None
        just_doubted = [name for name in missing if progress.unsure.get(name) != scene.visit.progress.unsure.get(name)]
        # What may have been answered is not pressed for while anything else is missing.
        name = min(missing, key=lambda each: (each in progress.unsure, progress.asked.count(each)))
        reaction = self.reaction(scene, progress, message)
        if name in progress.unsure and (line := self.doubting(scene, name, progress, name in just_doubted)):
            return name, f"{reaction} {line}".strip()
        return name, f"{reaction} {self.pressing(scene, name, progress)}".strip()

    def reaction(self, scene: Scene, progress: Progress, message: Observed) -> str:
        """What the character says to what the learner has just done."""
        heard = scene.visit.heard
        if conduct := message.observations.conduct:
            return character.stock(character.HURT[next(iter(conduct))], heard)
        newly_met = [self.objectives[name] for name in progress.covered if name not in scene.visit.progress.covered]
        own = " ".join(scene.fill(goal.reaction) for goal in newly_met if goal.reaction)
        stock = character.ASKED if message.text.rstrip().endswith("?") else character.SHOWN
        return own or (character.stock(stock, heard) if newly_met else "")

    def doubting(self, scene: Scene, name: str, progress: Progress, is_new: bool) -> str:
        goal = self.objectives[name]
        # An example would hand over the points, so it is given only in practice.
        if self.is_marked:
            return character.stock(character.NOT_FOLLOWING, scene.visit.heard) if is_new else ""
        doubt = say("I wasn't sure whether this {skill}.", skill=goal.in_a_line)
        parts = [doubt, feedback.compared(goal, progress.unsure[name]), say("Try it again, in your own words.")]
        return say("(Out of role: {aside})", aside=" ".join(parts)) if unsaid([doubt], scene.visit.heard) else ""

    def pressing(self, scene: Scene, name: str, progress: Progress) -> str:
        goal, heard = self.objectives[name], scene.visit.heard
        own = () if name in progress.unsure else map(scene.fill, goal.nudges)
        stock = character.PRESSING if scene.scenario.role else (*character.WITHOUT_A_ROLE, *character.PRESSING)
        line = unsaid([*own, *map(say, stock)], heard) or say(
            "(Messages left: {left}.)", left=self.turns_left(progress)
        )
        is_hinted = name in progress.asked and not self.is_marked
        hint = say("(Hint: try something that {skill}.)", skill=goal.in_a_line)
        return f"{line} {unsaid([hint] if is_hinted else [], heard)}".strip()


def bar_after(idle: int, accept: float) -> float:
    """The score that an objective needs after so many messages that showed nothing.

    Each message is another chance of a false credit. The rising bar keeps their sum down over a long conversation.
    """
    if idle <= 0:
        return accept
    odds = accept * (1 + idle)
    return odds / (odds + 1 - accept)
