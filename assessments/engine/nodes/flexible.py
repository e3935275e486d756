"""Skills practice: the coach plays a role, and pushes back towards the objectives not yet shown."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from assessments.engine import feedback, mood, stock_lines
from assessments.engine.base import Name
from assessments.engine.character import Character
from assessments.engine.events import Briefing, Observed, Progress, Reply
from assessments.engine.goals import Objective
from assessments.engine.library import CONDUCT
from assessments.engine.nodes.base import Ask, Scene, Settle, Step, Unclear
from assessments.engine.nodes.goal_tracking import GoalTrackingNode, from_the_material
from coaching.core.text.lines import line, say

# After so many messages in a row that showed nothing, the learner gets a hint.
PATIENCE = 2
NO_FACT = line("It's fine to ask. This role-play just has no answer to that question.")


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

    def staged(self, scene: Scene, reply: Reply) -> Reply:
        feeling = mood.named(scene.visit.progress.mood) if scene.scenario.role else None
        briefing = None if scene.visit.heard else self.briefing(scene)
        return reply.model_copy(update={"in_role": True, "mood": feeling, "briefing": briefing})

    def briefing(self, scene: Scene) -> Briefing:
        scenario = scene.scenario
        # With marks at stake, the objectives are the key.
        aims = () if self.is_marked else tuple(self.objectives[name].title for name in self.required)
        return Briefing(
            role=scene.fill(scenario.role or ""),
            situation=scene.fill(scenario.context or ""),
            practises=(scene.fill(scenario.practises),) if scenario.practises else aims,
        )

    def respond(self, scene: Scene, message: Observed) -> Step:
        progress, seen = self.counted(scene, message), message.observations
        for name in self.forbidden:
            if quote := self.surely_done(scene, message, name):
                return self.failed(scene, progress, name, quote)
        character = Character(self.objectives, scene, message, progress)
        missing = [name for name in self.required if name not in progress.covered]
        if not missing or not self.turns_left(progress) or seen.request == "give_up":
            return Step(self.ended(character), progress)
        if self.is_adrift(scene, message, progress):
            first, second = map(say, stock_lines.OFF_TOPIC)
            return Step(Unclear("off_topic", (first, second), share=self.share(progress)), progress)
        aim, words = character.reply(missing, is_hurried=self.turns_left(progress) <= len(missing))
        coaching = "" if self.is_marked else self.coaching(character, missing)
        outcome = Ask(words, kind="coach", preface=from_the_material(seen), coaching=coaching)
        return Step(outcome, progress.model_copy(update={"asked": (*progress.asked, aim)}))

    def surely_done(self, scene: Scene, message: Observed, name: str) -> str | None:
        """The words of a forbidden act, unless they read more surely as something that is wanted."""
        quote, skills = self.quote_showing(scene, message, name, scene.thresholds.forbid), message.observations.skills
        rivals = (each for other, each in skills.items() if other not in self.forbidden and each.quote == quote)
        return None if any(each.score > skills[name].score for each in rivals) else quote

    def counted(self, scene: Scene, message: Observed) -> Progress:
        earlier, seen = scene.visit.progress, message.observations
        progress = self.gather(scene, message)
        shown = len(progress.covered) - len(earlier.covered)
        # A good line often names the danger ("give him no medicine"), so with no marks it takes more to suspect one.
        bar = scene.thresholds.forbid if shown and not self.is_marked else scene.thresholds.suspect
        suspected = {name: quote for name in self.forbidden if (quote := self.quote_showing(scene, message, name, bar))}
        is_excused = progress.unsure != earlier.unsure or (earlier.mood > 0 and not earlier.idle)
        is_suspected = bool(suspected.keys() - earlier.suspected.keys())
        changes = {
            "suspected": suspected | earlier.suspected,
            "mood": mood.after(earlier.mood, seen, shown, is_excused, is_suspected),
            "idle": 0 if shown else earlier.idle + ("asks" not in seen.acts),
        }
        return progress.model_copy(update=changes)

    def is_adrift(self, scene: Scene, message: Observed, progress: Progress) -> bool:
        seen, earlier = message.observations, scene.visit.progress
        is_unrelated = seen.topicality is not None and seen.topicality < scene.thresholds.similarity
        is_news = (progress.covered, progress.unsure) != (earlier.covered, earlier.unsure)
        return is_unrelated and not (is_news or seen.acts or seen.asks_for_facts or seen.conduct)

    def coaching(self, character: Character, missing: list[str]) -> str:
        """One remark out of role, on the gravest thing in the message."""
        scene, progress = character.scene, character.progress
        earlier, seen = scene.visit.progress, character.message.observations
        for kind in seen.conduct:
            if kind not in earlier.conduct:
                return say(CONDUCT[kind].advice)
        for name in progress.suspected:
            if name not in earlier.suspected:
                return feedback.warning(self.objectives[name])
        if progress.covered != earlier.covered or seen.fact:
            return ""
        if character.has_no_answer and not seen.asks_for_facts:
            return stock_lines.stock([NO_FACT], [scene.last_reply.coaching] if scene.last_reply else [])
        for name in missing:
            if name in progress.unsure and progress.unsure[name] != earlier.unsure.get(name):
                return feedback.doubt(self.objectives[name])
        if progress.idle >= PATIENCE and progress.idle > earlier.idle:
            tries = progress.idle - PATIENCE
            return feedback.hint(self.objectives[missing[tries // 2 % len(missing)]], with_example=bool(tries % 2))
        return ""

    def ended(self, character: Character) -> Settle:
        progress, gave_up = character.progress, character.message.observations.request == "give_up"
        settled = self.for_a_reviewer(progress) or self.settle(progress, gave_up)
        return settled if gave_up else replace(settled, parting=self.last_words(character))

    def for_a_reviewer(self, progress: Progress) -> Settle | None:
        # In practice nothing hangs on a suspicion, and the learner has had the coaching.
        if not (self.is_marked and progress.suspected):
            return None
        name, quote = next(iter(progress.suspected.items()))
        finding = say("A reviewer will say whether “{said}” is what must not be done", said=quote)
        return Settle("pending", self.share(progress), "forbidden_in_doubt", self.coached(name, finding, progress))

    def last_words(self, character: Character) -> str:
        scene, progress = character.scene, character.progress
        ending = mood.ending(progress.mood, self.share(progress), bool(progress.conduct))
        if own := getattr(scene.scenario.endings, ending):
            words = scene.fill(own)
        else:
            words = say(stock_lines.ENDINGS[ending]) if scene.scenario.role else ""
        return f"{character.written_answer()} {words}".strip()

    def failed(self, scene: Scene, progress: Progress, name: str, quote: str) -> Step:
        progress = progress.model_copy(update={"covered": progress.covered | {name: quote}, "mood": mood.LOWEST})
        reason = self.coached(name, say("“{said}” is something that must not be done here", said=quote), progress)
        reaction = self.objectives[name].reaction
        parting = scene.fill(reaction) if reaction else say(stock_lines.FORBIDDEN)
        return Step(Settle("incorrect", Fraction(0), "forbidden", reason, self.told(reason), parting), progress)

    def coached(self, name: str, finding: str, progress: Progress) -> str:
        goal = self.objectives[name]
        others = feedback.on(self.objectives, progress.model_copy(update={"conduct": {}}))
        return f"{finding}: {goal.in_a_line}. {feedback.instead_of(goal)}".strip() + f"\n{others}"
