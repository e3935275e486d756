"""Guided prompting: the coach leads through beats, and never asks about one that is already covered."""

from collections.abc import Mapping
from math import inf
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from assessments.engine.base import Name, Text
from assessments.engine.capture import capture, check_keyless
from assessments.engine.events import Observed, Progress
from assessments.engine.fields import AnyField
from assessments.engine.fields.base import BaseField
from assessments.engine.goals import Goal
from assessments.engine.nodes.base import Ask, Scene, Step
from assessments.engine.nodes.goal_tracking import GoalTrackingNode, from_the_material
from assessments.engine.signals import signals_in
from assessments.engine.stock_lines import least_recent, stock
from coaching.core.text.lines import line, say

ANYTHING_UNCLEAR = line("Which part shall we go over again before we move on?")
FOR_AN_EXAMPLE = (
    line("Give me one specific example."),
    line("Name one concrete thing."),
    line("One example is enough."),
)
MOVING_ON = (line("Let's leave that one."), line("We'll move on."))
KEEP_CIVIL = (line("Let's keep this civil."), line("Please leave out remarks like that."))
TAKE_YOUR_TIME = line("Take your time. It doesn't have to be perfect.")
# A beat's question, and then one request for an example.
TRIES = 2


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
        progress, seen = self.counted(scene, message), message.observations
        name = self.next_beat(progress, skips_optional=seen.keep_it_short or "clarity" in progress.signals)
        is_lost = "confusion" in progress.signals and progress.covered == scene.visit.progress.covered
        if not (name or is_lost) or not self.turns_left(progress) or seen.request == "give_up":
            return Step(self.settle(progress, gave_up=seen.request == "give_up"), progress)
        words = self.question(scene, message, progress, name) if name else say(ANYTHING_UNCLEAR)
        outcome = Ask(words, kind="coach", preface=from_the_material(seen))
        return Step(outcome, progress.model_copy(update={"asked": (*progress.asked, name)}))

    def bar_for(self, name: str, scene: Scene, message: Observed) -> float:
        """A beat that is wrongly covered is never asked about, so one that has not been asked needs more."""
        asked, skills = scene.visit.progress.asked, message.observations.skills
        if name in asked or (not asked and name == next(iter(self.beats)) and not self.beats[name].ask):
            return self.bar(scene.thresholds)
        own = skills.get(name)
        is_spoken_for = own and any(
            each.quote == own.quote and each.score >= self.bar(scene.thresholds) and (other,) == asked[-1:]
            for other, each in skills.items()
        )
        # The reader finds "I apologised at once" a fine plan, even where it was given as what went well.
        return inf if is_spoken_for else scene.thresholds.accept

    def counted(self, scene: Scene, message: Observed) -> Progress:
        earlier, seen = scene.visit.progress, message.observations
        progress, marks = self.gather(scene, message), dict(earlier.marks)
        for beat in (
            self.beats[name] for name in self.beats if name in progress.covered and name not in earlier.covered
        ):
            found = {name: capture(field, seen.readings.get(name), message.text) for name, field in beat.fields.items()}
            marks |= {name: mark for name, mark in found.items() if mark.answer is not None}
        # A question of the learner's own doesn't use up a try.
        asked = progress.asked[:-1] if seen.asks_for_facts else progress.asked
        signals = signals_in(seen, scene.thresholds)
        return progress.model_copy(update={"marks": marks, "asked": asked, "signals": signals})

    def next_beat(self, progress: Progress, skips_optional: bool) -> str:
        """Blank once there is none left to ask about."""
        if self.required and all(name in progress.covered for name in self.required):
            return ""
        uncovered = [name for name in self.beats if name not in progress.covered]
        due = [name for name in uncovered if name in self.required or not (skips_optional or name in progress.asked)]
        due = [name for name in due if progress.asked.count(name) < TRIES]
        # An optional beat never takes a turn that a required one needs.
        needed = [name for name in due if name in self.required]
        due = needed if needed and self.turns_left(progress) <= len(needed) else due
        return next(iter(due), "")

    def question(self, scene: Scene, message: Observed, progress: Progress, name: str) -> str:
        beat, heard = self.beats[name], scene.visit.heard
        asked = scene.fill(beat.ask) if beat.ask else say("Now say something that {skill}.", skill=beat.in_a_line)
        if message.observations.conduct:
            lead = stock(KEEP_CIVIL, heard)
        elif name in progress.asked:
            lead = stock([TAKE_YOUR_TIME], heard) if "hesitation" in progress.signals else ""
            return f"{lead} {asked} {least_recent(FOR_AN_EXAMPLE, heard)}".strip()
        else:
            is_passed_over = progress.asked and progress.asked[-1] not in progress.covered
            lead = stock(MOVING_ON, heard) if is_passed_over else ""
        return f"{lead} {asked}".strip()
