"""When a ruling on the same words, from another attempt, takes the place of the engine's verdict."""

from assessments.engine.events import Observed, Progress, Ruled
from assessments.engine.nodes.base import Ask, AskingNode, Settle, Step
from assessments.engine.wording import ESCALATIONS
from coaching.core.text.lines import line, say

SAME_WORDS = line("A reviewer has ruled on the same answer before, so it gets the same mark.")
LIKE_WORDS = line("Reviewers' rulings on similar answers settled this one.")


def following(node: AskingNode, message: Observed, step: Step, is_practice: bool) -> tuple[Step, Ruled | None]:
    """The step to take, and the precedent that then applies.

    Words that were ruled short of correct still get their clarifications, as they did for the first to give them.
    """
    ruling, outcome = message.precedent, step.outcome
    if ruling is None or isinstance(outcome, Ask) or message.observations.request == "human":
        return step, None
    if ruling.verdict != "correct" and (is_practice or not isinstance(outcome, Settle)):
        return step, None
    if not isinstance(outcome, Settle):
        # What the engine would have come to, and what stands if the precedent is taken back.
        outcome = Settle("pending", outcome.share, outcome.doubt, say(ESCALATIONS["unsettled"]))
    is_needed = adds_to(node, ruling, outcome.verdict, step.progress or Progress())
    return Step(outcome, step.progress), ruling if is_needed else None


def adds_to(node: AskingNode, ruling: Ruled, verdict: str, progress: Progress) -> bool:
    """Whether following a ruling does anything. Where a rule gave the same verdict, its fuller reason is kept."""
    is_the_same = ruling.verdict == verdict != "partial" and not ruling.unsafe
    return not is_the_same or len(node.likely_shares(progress)) > 1
