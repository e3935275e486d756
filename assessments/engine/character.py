"""The character's side of one turn of a role-play: an answer to what was said, and then perhaps a nudge."""

from collections.abc import Mapping
from dataclasses import dataclass

from assessments.engine import stock_lines
from assessments.engine.events import Observed, Progress
from assessments.engine.goals import Objective
from assessments.engine.mood import KINDNESSES
from assessments.engine.nodes.base import Scene
from assessments.engine.stock_lines import least_recent, stock, unsaid
from coaching.core.text.lines import say


@dataclass(frozen=True)
class Character:
    objectives: Mapping[str, Objective]
    scene: Scene
    message: Observed
    # With the message counted.
    progress: Progress

    @property
    def newly_shown(self) -> list[str]:
        return [name for name in self.progress.covered if name not in self.scene.visit.progress.covered]

    @property
    def has_no_answer(self) -> bool:
        """Whether it is left with a question. One that the learner talks past may be an echo, such as "Twice?"."""
        seen = self.message.observations
        if "asks" not in seen.acts or seen.fact or self.written_answer():
            return False
        is_last = self.message.text.rstrip().endswith(seen.acts["asks"].rstrip())
        return is_last or not (self.newly_shown or any(act in seen.acts for act in KINDNESSES))

    def reply(self, missing: list[str], is_hurried: bool) -> tuple[str, str]:
        """The objective that it presses for, if any, and what it says. It never joins two stock lines."""
        seen, heard = self.message.observations, self.scene.visit.heard
        if seen.conduct:
            return "", least_recent(stock_lines.HURT[next(iter(seen.conduct))], heard)
        if self.progress.suspected != self.scene.visit.progress.suspected:
            return "", say(stock_lines.FORBIDDEN)
        written = self.written_answer()
        answer = written or self.stock_answer()
        # Someone who asks what happened is given room to ask more, and the character's own question needs an answer.
        is_waiting = written.endswith(("?", "؟")) or (bool(seen.fact) and bool(written) and not is_hurried)
        aim, nudge = ("", "") if is_waiting else self.nudge(missing)
        return aim, f"{answer} {nudge}".strip() or self.prompting()

    def written_answer(self) -> str:
        """One line of the trainer's: that for the last thing in the message which has one."""
        seen, covered = self.message.observations, self.progress.covered
        lines = {seen.acts.get("asks", ""): self.fact()} if seen.fact in self.scene.scenario.facts else {}
        for name in reversed(self.newly_shown):
            if reaction := self.objectives[name].reaction:
                lines[covered[name]] = self.scene.fill(reaction)
        return lines[max(lines, key=self.message.text.rfind)] if lines else ""

    def fact(self) -> str:
        fact = self.scene.fill(self.scene.scenario.facts[self.message.observations.fact])
        return unsaid([fact], self.scene.visit.heard) or say(stock_lines.AS_I_SAID, fact=fact)

    def stock_answer(self) -> str:
        acts, heard = [act for act in self.message.observations.acts if act != "asks"], self.scene.visit.heard
        if self.has_no_answer:
            return least_recent(stock_lines.WELL_ASKED if self.newly_shown else stock_lines.ANSWERS["asks"], heard)
        if self.progress.mood < 0 and not self.newly_shown:
            # Someone who is cross does not just go along with an offer.
            acts = [act for act in acts if act in KINDNESSES]
        lines = [line for act, answers in stock_lines.ANSWERS.items() if act in acts for line in answers]
        return stock([*lines, *(stock_lines.SHOWN if self.newly_shown else ())], heard)

    def nudge(self, missing: list[str]) -> tuple[str, str]:
        """The trainer's next line for something that is surely missing."""
        surely = [name for name in missing if name not in self.progress.unsure]
        for name in sorted(surely, key=self.progress.asked.count):
            if line := unsaid(map(self.scene.fill, self.objectives[name].nudges), self.scene.visit.heard):
                return name, line
        return "", ""

    def prompting(self) -> str:
        if not self.scene.scenario.role:
            lines: tuple[str, ...] = stock_lines.WITHOUT_A_ROLE
        else:
            is_cross = self.progress.mood < 0 and not self.progress.unsure
            lines = stock_lines.PRESSING if is_cross else stock_lines.INVITING
        return least_recent(lines, self.scene.visit.heard)
