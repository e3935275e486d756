"""The base of role-play and guided nodes, which track goals that the learner must show over several turns."""

from abc import abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from math import prod

from assessments.engine import feedback
from assessments.engine.chances import Shares, shares_of, unless
from assessments.engine.character import stock
from assessments.engine.events import Observed, Progress
from assessments.engine.library import CONDUCT
from assessments.engine.nodes.base import Ask, Scene, Settle, Step, TalkingNode, Unclear
from assessments.engine.scenario import signals_in
from coaching.core.text.lines import line, say

NOT_IN_THE_MATERIAL = line("I can't find that in the material, and I won't guess.")
COMING_UP = line("I can't tell you that just now.")
OFF_TOPIC = (line("I can't connect that with what we're talking about."), line("We've drifted from the subject again."))
# From this chance on, a goal that is not credited is said to be in doubt, and not missing.
POSSIBLY = 0.35


class GoalTrackingNode(TalkingNode):
    @abstractmethod
    def follow_up(self, scene: Scene, progress: Progress, message: Observed) -> tuple[str, str] | None:
        """The goal to aim at next and the line that does it, or None when the node is done."""

    def result_details(self, progress: Progress) -> dict[str, object]:
        return {
            "covered": progress.covered,
            "shown": [
                {"name": name, "description": goal.title, "quote": progress.covered[name]}
                for name, goal in self.goals.items()
                if name in progress.covered and not goal.is_forbidden
            ],
            "conduct": [
                {"kind": kind, "quote": quote, "advice": say(CONDUCT[kind].advice)}
                for kind, quote in progress.conduct.items()
            ],
        }

    def open(self, scene: Scene) -> Step:
        return Step(Ask(scene.fill(self.ask), kind="coach"))

    def quote_showing(self, scene: Scene, message: Observed, name: str, bar: float) -> str | None:
        skill = message.observations.skills.get(name)
        return (
            skill.quote
            if skill and skill.score >= bar and skill.quote.strip() and skill.quote in message.text
            else None
        )

    def gather(self, scene: Scene, message: Observed, bars: Mapping[str, float]) -> Progress:
        earlier = scene.visit.progress
        seen = message.observations
        # Nothing that is said along with an insult or the like earns anything.
        bars = {} if seen.conduct else bars
        new = {name: quote for name, bar in bars.items() if (quote := self.quote_showing(scene, message, name, bar))}
        doubts = {
            name: skill.quote
            for name, skill in seen.skills.items()
            if name in bars and (skill.chance or 0) >= POSSIBLY and skill.quote in message.text
        }
        unsure = {name: quote for name, quote in (earlier.unsure | doubts).items() if name not in new}
        mood = signals_in(message.observations, scene.thresholds)
        was_terse = "terseness" in earlier.signals or "rushing" in earlier.signals
        if was_terse and "terseness" in mood:
            mood += ("rushing",)
        found = {"covered": new | earlier.covered, "turns": earlier.turns + 1, "signals": mood}
        found |= {"unsure": unsure, "conduct": seen.conduct | earlier.conduct}
        chances = {
            name: max(skill.chance, earlier.chances.get(name, 0))
            for name, skill in message.observations.skills.items()
            if skill.chance is not None and (not seen.conduct or self.goals[name].is_forbidden)
        }
        return earlier.model_copy(update=found | {"chances": earlier.chances | chances})

    def go_on(self, scene: Scene, message: Observed, progress: Progress) -> Step:
        following, seen = self.follow_up(scene, progress, message), message.observations
        if following is None or progress.turns >= self.max_turns or seen.request == "give_up":
            return Step(self.settle(progress, gave_up=seen.request == "give_up"), progress)
        aim, words = following
        if self.is_adrift(scene, message, progress):
            return Step(
                Unclear(
                    "off_topic",
                    (f"{say(OFF_TOPIC[0])} {words}", f"{say(OFF_TOPIC[1])} {words}"),
                    share=self.share(progress),
                ),
                progress,
            )
        if seen.facts:
            facts = say("The material says: “{passage}”", passage=seen.facts)
        elif seen.facts_withheld:
            facts = say(COMING_UP)
        else:
            facts = say(NOT_IN_THE_MATERIAL) if seen.asks_for_facts else ""
        outcome = Ask(
            f"{'' if seen.conduct else self.lead(progress, scene)} {words}".strip(), kind="coach", preface=facts
        )
        return Step(outcome, progress.model_copy(update={"asked": (*progress.asked, aim)}))

    def is_adrift(self, scene: Scene, message: Observed, progress: Progress) -> bool:
        seen, earlier = message.observations, scene.visit.progress
        is_unrelated = seen.topicality is not None and seen.topicality < scene.thresholds.similarity
        is_news = (progress.covered, progress.unsure) != (earlier.covered, earlier.unsure)
        return is_unrelated and not (is_news or seen.asks_for_facts or seen.conduct)

    def lead(self, progress: Progress, scene: Scene) -> str:
        """What is said before the follow-up, as the learner's signals call for."""
        is_in_role = scene.scenario.role and self.plays_a_role
        heard = set(progress.signals) - set(scene.visit.progress.signals)
        if is_in_role:
            # Talk of a customer's troubles sounds frustrated or anxious, though the learner is not.
            heard -= {"frustration", "anxiety"}
        elif not self.plays_a_role:
            # A short answer to a beat is either enough, or has a request for an example coming.
            heard -= {"rushing"}
        for signal, words in (
            ("hesitation", line("Take your time. It doesn't have to be perfect.")),
            ("confusion", line("No problem, let's take it a step at a time.")),
            ("frustration", line("That can't be easy.")),
            ("anxiety", line("There's no hurry, and it's fine to try things out.")),
            ("rushing", line("Before you go on, stop and think: what could you say more fully?")),
        ):
            if signal in heard and (said := stock([words], scene.visit.heard)):
                return say("(Out of role: {aside})", aside=said) if is_in_role else said
        return ""

    def share(self, progress: Progress) -> Fraction:
        return (
            Fraction(sum(name in progress.covered for name in self.required), len(self.required))
            if self.required
            else Fraction(1)
        )

    def likely_shares(self, progress: Progress) -> Shares:
        if not progress.chances:
            return {}
        required = [progress.chances.get(name, 0.0) for name in self.required] or [1.0]
        forbidden = [name for name, goal in self.goals.items() if goal.is_forbidden]
        blameless = prod(1 - progress.chances.get(name, 0.0) for name in forbidden)
        return unless(shares_of(required, len(required)), 1 - blameless)

    def settle(self, progress: Progress, gave_up: bool) -> Settle:
        share, words = self.share(progress), feedback.on(self.goals, progress)
        if share == 1:
            return Settle("correct", share, "all_covered", words, self.told(words))
        verdict = "partial" if share else "skipped" if gave_up else "incorrect"
        return Settle(verdict, share, "gave_up" if gave_up else "out_of_turns", words, self.told(words))  # type: ignore[arg-type]

    def told(self, words: str) -> str:
        """The feedback to say at once.

        Empty where marks hang on the node: the assessment's `feedback` then decides.
        """
        return "" if self.is_marked else words
