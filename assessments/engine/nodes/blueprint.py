"""Guided prompting: the coach leads through beats, and never asks about one that is already covered."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from assessments.engine.base import Name, Text
from assessments.engine.capture import capture, check_keyless
from assessments.engine.character import stock
from assessments.engine.events import Observed, Progress
from assessments.engine.fields import AnyField
from assessments.engine.fields.base import BaseField
from assessments.engine.goals import Goal
from assessments.engine.nodes.base import Scene, Step
from assessments.engine.nodes.goal_tracking import GoalTrackingNode
from coaching.core.text.lines import line, say

ANYTHING_UNCLEAR = line("Which part shall we go over again before we move on?")
FOR_AN_EXAMPLE = (
    line("Give me one specific example."),
    line("Name one concrete thing."),
    line("One example is enough."),
)
MOVING_ON = (line("Let's leave that one."), line("We'll move on."))
KEEP_CIVIL = (line("Let's keep this civil."), line("Please leave out remarks like that."))
# A beat's question, and then one request for an example.
TRIES = 2
SPECIFIC_ENOUGH = 0.65


class Beat(Goal):
    ask: Text | None = None
    fields: Annotated[dict[Name, AnyField], Field(max_length=20)] = {}


class BlueprintNode(GoalTrackingNode):
    type: Literal["blueprint"]
    beats: Annotated[dict[Name, Beat], Field(min_length=1, max_length=20)]

    @model_validator(mode="after")
    def fields_are_gathered(self) -> Self:
        if len(self.captures) < sum(len(beat.fields) for beat in self.beats.values()):
            raise ValueError("two beats have a field of the same name")
        check_keyless(self.captures)
        return self

    @property
    def goals(self) -> Mapping[str, Beat]:
        return self.beats

    @property
    def captures(self) -> Mapping[str, BaseField]:
        return {name: field for beat in self.beats.values() for name, field in beat.fields.items()}

    def lines(self) -> list[str]:
        return [*super().lines(), *(beat.ask for beat in self.beats.values() if beat.ask)]

    def respond(self, scene: Scene, message: Observed) -> Step:
        earlier = scene.visit.progress
        # An answer to the very question needs less to show that it is one.
        bars = {
            name: self.lower_bar(scene) if (name,) == earlier.asked[-1:] else scene.thresholds.accept
            for name in self.beats
        }
        progress, marks = self.gather(scene, message, bars), dict(earlier.marks)
        for beat in (
            self.beats[name] for name in self.beats if name in progress.covered and name not in earlier.covered
        ):
            found = {
                name: capture(field, message.observations.readings.get(name), message.text)
                for name, field in beat.fields.items()
            }
            marks |= {name: mark for name, mark in found.items() if mark.answer is not None}
        # A question of the learner's own doesn't use up a try.
        asked = progress.asked[:-1] if message.observations.asks_for_facts else progress.asked
        return self.go_on(scene, message, progress.model_copy(update={"marks": marks, "asked": asked}))

    def lower_bar(self, scene: Scene) -> float:
        return scene.thresholds.accept if self.is_marked else min(SPECIFIC_ENOUGH, scene.thresholds.accept)

    def is_adrift(self, scene: Scene, message: Observed, progress: Progress) -> bool:
        return False

    def follow_up(self, scene: Scene, progress: Progress, message: Observed) -> tuple[str, str] | None:
        if all(name in progress.covered for name in self.required) and self.required:
            return ("", say(ANYTHING_UNCLEAR)) if "confusion" in progress.signals else None
        skips_optional = "clarity" in progress.signals
        uncovered = [name for name in self.beats if name not in progress.covered]
        due = [name for name in uncovered if name in self.required or not (skips_optional or name in progress.asked)]
        due = [name for name in due if progress.asked.count(name) < TRIES]
        # An optional beat never takes a turn that a required one needs.
        needed = [name for name in due if name in self.required]
        due = needed if needed and self.turns_left(progress) <= len(needed) else due
        if not due:
            return None
        # After two tries at a beat the others get their turn.
        name = min(due, key=lambda each: progress.asked.count(each) // 2)
        beat = self.beats[name]
        asked = scene.fill(beat.ask) if beat.ask else say("Now say something that {skill}.", skill=beat.in_a_line)
        if message.observations.conduct:
            lead = stock(KEEP_CIVIL, scene.visit.heard)
        elif name in progress.asked:
            return name, f"{asked} {stock(FOR_AN_EXAMPLE, scene.visit.heard) or say(FOR_AN_EXAMPLE[0])}"
        else:
            is_passed_over = progress.asked and progress.asked[-1] in uncovered
            lead = stock(MOVING_ON, scene.visit.heard) if is_passed_over else ""
        return name, f"{lead} {asked}".strip()
