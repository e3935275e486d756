"""Preparing the spotter of each objective and beat, and reading a message with them."""

import hashlib
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from django.conf import settings
from pydantic import BaseModel

from assessments.engine.goals import Goal, Objective
from assessments.engine.library import SKILLS
from assessments.engine.nodes.blueprint import Beat
from assessments.engine.observations import SkillReading
from assessments.reading.scoring import heads
from assessments.reading.scoring.heads import Head
from assessments.reading.talk import common_acts, taught
from assessments.reading.talk.spotting import Said, Sought, Spotter, reader_of
from assessments.reading.talk.trial import ORDINARY, Trial, try_out
from documents.encoders import Models

# What is nearly one of the trainer's own lines is judged as they judged it, unless the reader finds it reversed.
SAME_WORDS, NOT_REVERSED = 0.93, 0.3
# The highest score of a goal that its trial found in too many lines. It can't end a play, or spare a mark a check.
NEVER_SURE = 0.9
# Raise it when a goal would be prepared otherwise.
PREPARED_FORMAT = 3
PREPARING: dict[str, threading.Lock] = defaultdict(threading.Lock)


class Prepared(BaseModel):
    # The common skill whose head serves for it.
    skill: str = ""
    trial: Trial = Trial()
    # The head and the screen of a goal that has many examples.
    own_heads: tuple[Head, Head] | None = None


@dataclass(frozen=True)
class Spotters:
    """Those of one node's goals, in one language."""

    goals: Mapping[str, Goal]
    opening: str
    language: str
    models: Models

    def prepared(self, name: str) -> Prepared:
        """It takes seconds the first time."""
        goal = self.goals[name]
        if goal.skill and common_acts.shipped_head(goal.skill, self.models):
            return Prepared(skill=goal.skill)
        wanted = [each for other, each in self.goals.items() if other != name and not each.is_forbidden]
        # One beat's example is often a fair answer to another's question.
        wanted = [each for each in wanted if not isinstance(each, Beat)]
        rivals = tuple(text for each in wanted for text in each.examples or _model_lines(each))
        lines = goal.model_dump(include={"description", "examples", "counter_examples"})
        bare = Objective(**lines, forbidden=goal.is_forbidden)
        opening = getattr(goal, "ask", None) or self.opening
        return _prepared(bare, _kind_of(goal), rivals, opening, self.language, self.models)

    def warm_up(self) -> None:
        reader_of(self.models)
        for name in self.goals:
            self.prepared(name)

    def spotter(self, goal: Goal, prepared: Prepared) -> Spotter:
        if prepared.skill and (head := common_acts.shipped_head(prepared.skill, self.models)):
            if goal.is_forbidden:
                return Spotter(common_acts.SOUGHT, head)
            return Spotter(common_acts.SOUGHT, head, common_acts.PRACTISING, second=self.by_description(goal))
        if prepared.own_heads:
            head, screen = prepared.own_heads
            return Spotter(Sought.of(goal, self.language), head, screen=screen)
        return Spotter(
            Sought.of(goal, self.language), general_head(_kind_of(goal), self.models), -prepared.trial.caution
        )

    def by_description(self, goal: Goal) -> Spotter | None:
        """A second look at a common skill. With no examples, it has been found to help only with English apologies."""
        if not goal.examples and (goal.skill != "apologises" or self.models.is_multilingual):
            return None
        sought = replace(Sought.of(goal, self.language), examples=goal.examples or _model_lines(goal))
        return Spotter(sought, general_head("goal", self.models))

    def read(self, names: Sequence[str], said: Said) -> dict[str, SkillReading]:
        return {name: _as_the_trainer_did(self.goals[name], self.spotted(name, said), said) for name in names}

    def spotted(self, name: str, said: Said) -> SkillReading:
        prepared = self.prepared(name)
        reading = self.spotter(self.goals[name], prepared).read(said)
        if prepared.trial.found_in and reading.score > NEVER_SURE:
            return reading.model_copy(update={"score": NEVER_SURE, "chance": NEVER_SURE})
        return reading


def general_head(kind: str, models: Models) -> Head:
    """One that suits any goal of this kind. Only the default English models have a head of their own for beats."""
    return common_acts.shipped_head(kind, models) or heads.shipped("skills").head(
        "goal", *common_acts.fitted_to(models)
    )


def _kind_of(goal: Goal) -> str:
    return "beat" if isinstance(goal, Beat) else "goal"


def _model_lines(goal: Goal) -> tuple[str, ...]:
    return (SKILLS[goal.skill].advice,) if goal.skill in SKILLS else ()


def _as_the_trainer_did(goal: Goal, reading: SkillReading, said: Said) -> SkillReading:
    shown, against = (
        max((float(said.models.vector(text) @ said.vectors[said.whole]) for text in texts), default=0.0)
        for texts in (goal.examples, goal.counter_examples)
    )
    if max(shown, against) < SAME_WORDS:
        return reading
    is_shown = shown > against and reading.score >= NOT_REVERSED
    chance = max(reading.score, 0.98) if is_shown else min(reading.score, 0.1)
    return reading.model_copy(update={"score": chance, "chance": chance})


@lru_cache(maxsize=500)
def _prepared(goal: Goal, kind: str, rivals: tuple[str, ...], opening: str, language: str, models: Models) -> Prepared:
    """Kept on disk, since a restarted worker would otherwise keep a learner waiting."""
    lines = (goal.model_dump_json(), kind, rivals, opening, language)
    readers = (PREPARED_FORMAT, heads.shipped("skills").name, common_acts.fitted_to(models), ORDINARY)
    digest = hashlib.sha256(repr((lines, readers)).encode()).hexdigest()
    path = settings.CACHE_DIR / "goals" / f"{digest}.json"
    with PREPARING[digest]:
        with suppress(OSError, ValueError):
            return Prepared.model_validate_json(path.read_bytes())
        prepared = _prepare(goal, kind, rivals, opening, language, models)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(prepared.model_dump_json(), encoding="utf-8")
    return prepared


def _prepare(goal: Goal, kind: str, rivals: tuple[str, ...], opening: str, language: str, models: Models) -> Prepared:
    if taught.has_enough(goal):
        # The other lines are among those that it learns from, so it needs no trial on them.
        return Prepared(own_heads=taught.heads_for(goal, (*ORDINARY, *rivals), opening, language, models))
    if (
        kind == "goal"
        and not goal.is_forbidden
        and (skill := common_acts.skill_meant_by(goal, opening, language, models))
    ):
        return Prepared(skill=skill)
    spotter = Spotter(Sought.of(goal, language), general_head(kind, models))
    return Prepared(trial=try_out(goal, spotter, rivals, opening, language, models))
