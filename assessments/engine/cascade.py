"""Rules for every node type: honour the learner's requests, clarify at most twice, and then escalate to a reviewer."""

from dataclasses import replace
from fractions import Fraction

from assessments.engine import wording
from assessments.engine.events import Observed
from assessments.engine.nodes.base import MAX_CLARIFICATIONS, Ask, AskingNode, BaseNode, Scene, Settle, Step, Unclear
from assessments.engine.state import SUSPECT
from coaching.core.text.lines import own, say

MOST_FREE_TURNS = 5


def respond(node: AskingNode, scene: Scene, message: Observed) -> Step:
    """The node's response, unless the cascade overrides it. An `Unclear` that comes out has a clarification left."""
    step = node.respond(scene, message)
    outcome, request = step.outcome, message.observations.request
    share = Fraction(0) if isinstance(outcome, Ask) else outcome.share
    if isinstance(outcome, Settle) and outcome.reason_code == SUSPECT:
        return step
    if message.observations.failed:
        return Step(escalation("reading_failed", share), step.progress)
    if request == "human":
        return Step(escalation("asked_for_human", share), step.progress)
    if request == "repeat":
        # What was read is dropped: a free turn that kept it would be a free guess.
        return ask_again(node, scene)
    if isinstance(outcome, Unclear) and message.observations.degraded:
        is_spent = scene.visit.excused >= MAX_CLARIFICATIONS
        return Step(escalation("reading_failed", share) if is_spent else replace(outcome, excused=True), step.progress)
    if isinstance(outcome, Unclear) and scene.visit.clarifications >= MAX_CLARIFICATIONS:
        return Step(Settle("pending", share, outcome.doubt, say(wording.ESCALATIONS["unclear"])), step.progress)
    return step


def ask_again(node: AskingNode, scene: Scene) -> Step:
    """After a message that cost nothing. Someone who is stuck gets a reviewer, and not the same words for ever."""
    if scene.visit.free_turns > MOST_FREE_TURNS:
        return Step(escalation("stuck", node.share(scene.visit.progress)))
    return node.repeat(scene)


def without_reviewer(node: BaseNode, escalated: Settle) -> Settle:
    """What practice does in place of an escalation: it tells the key, and moves on."""
    if node.is_conversation:
        reason = say(wording.UNMARKED["asked_for_human"])
    else:
        reason = wording.unmarked(escalated.reason_code, own(node.words), node.captures)
    return Settle("partial" if escalated.share else "skipped", escalated.share, escalated.reason_code, reason, reason)


def escalation(reason_code: str, share: Fraction) -> Settle:
    return Settle("pending", share, reason_code, say(wording.ESCALATIONS[reason_code]))
