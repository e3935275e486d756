"""The base of role-play and guided nodes, which track goals that the learner must show over several turns."""

from fractions import Fraction
from math import prod

from assessments.engine import feedback
from assessments.engine.base import Verdict
from assessments.engine.chances import Shares, shares_of, unless
from assessments.engine.events import Observed, Progress
from assessments.engine.library import CONDUCT
from assessments.engine.nodes.base import Ask, Scene, Settle, Step, TalkingNode
from assessments.engine.observations import Observations
from assessments.engine.thresholds import Thresholds
from coaching.core.text.lines import line, say

NOT_IN_THE_MATERIAL = line("I can't find that in the material, and I won't guess.")
COMING_UP = line("I can't tell you that just now.")
# From this score on, a goal that is not credited is said to be in doubt, and not missing.
POSSIBLY = 0.3


def from_the_material(seen: Observations) -> str:
    """The answer to a learner's question about the documents, if they asked one."""
    if seen.facts:
        return say("The material says: “{passage}”", passage=seen.facts)
    if seen.facts_withheld:
        return say(COMING_UP)
    return say(NOT_IN_THE_MATERIAL) if seen.asks_for_facts else ""


class GoalTrackingNode(TalkingNode):
    @property
    def forbidden(self) -> list[str]:
        return [name for name, goal in self.goals.items() if goal.is_forbidden]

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

    def bar(self, thresholds: Thresholds) -> float:
        """With no marks at stake, a missed skill does more harm than a generous one."""
        return thresholds.accept if self.is_marked else min(thresholds.likely, thresholds.accept)

    def quote_showing(self, scene: Scene, message: Observed, name: str, bar: float) -> str | None:
        skill = message.observations.skills.get(name)
        return (
            skill.quote
            if skill and skill.score >= bar and skill.quote.strip() and skill.quote in message.text
            else None
        )

    def bar_for(self, name: str, scene: Scene, message: Observed) -> float:
        return self.bar(scene.thresholds)

    def gather(self, scene: Scene, message: Observed) -> Progress:
        earlier, seen = scene.visit.progress, message.observations
        # Nothing that is said along with an insult or the like earns anything.
        wanted = [name for name, goal in self.goals.items() if not (goal.is_forbidden or seen.conduct)]

        def reaching(bars: dict[str, float]) -> dict[str, str]:
            return {name: quote for name in bars if (quote := self.quote_showing(scene, message, name, bars[name]))}

        covered = reaching({name: self.bar_for(name, scene, message) for name in wanted}) | earlier.covered
        doubts = earlier.unsure | reaching(dict.fromkeys(wanted, POSSIBLY))
        chances = {
            name: max(skill.chance, earlier.chances.get(name, 0))
            for name, skill in seen.skills.items()
            if skill.chance is not None
        }
        found = {
            "turns": earlier.turns + 1,
            "covered": covered,
            "unsure": {name: quote for name, quote in doubts.items() if name not in covered},
            "conduct": seen.conduct | earlier.conduct,
            "chances": earlier.chances | chances,
        }
        return earlier.model_copy(update=found)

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
        blameless = prod(1 - progress.chances.get(name, 0.0) for name in self.forbidden)
        return unless(shares_of(required, len(required)), 1 - blameless)

    def settle(self, progress: Progress, gave_up: bool) -> Settle:
        share, words = self.share(progress), feedback.on(self.goals, progress)
        if share == 1:
            return Settle("correct", share, "all_covered", words, self.told(words))
        verdict: Verdict = "partial" if share else "skipped" if gave_up else "incorrect"
        return Settle(verdict, share, "gave_up" if gave_up else "out_of_turns", words, self.told(words))

    def told(self, words: str) -> str:
        """The feedback to say at once.

        Empty where marks hang on the node: the assessment's `feedback` then decides.
        """
        return "" if self.is_marked else words
