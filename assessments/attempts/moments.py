"""A role-play's messages one by one, each marked with what it did."""

from collections.abc import Iterator
from dataclasses import dataclass

from assessments.attempts.records import Moment, MomentMark
from assessments.engine import events, feedback, mood
from assessments.engine.library import CONDUCT, SKILLS
from assessments.engine.nodes.base import BaseNode
from assessments.engine.state import State, Visit
from coaching.core.text.lines import say


@dataclass
class Exchange:
    """One message at a node, with the line that it answers."""

    turn: int
    heard: str
    message: events.Observed
    before: events.Progress
    after: events.Progress
    # An LLM's wording of the reply to it.
    phrased: events.Phrased | None = None


def exchanges_at(node: str, log: list[events.Event]) -> list[Exchange]:
    state, found = State(), list[Exchange]()
    for event in log:
        if isinstance(event, events.Observed) and event.node == node and not event.observations.correction:
            visit = state.visits[node]
            found.append(Exchange(state.turn, visit.heard[-1], event, visit.progress, visit.progress))
        elif isinstance(event, events.Progressed) and event.node == node and found:
            found[-1].after = event.progress
        elif isinstance(event, events.Phrased) and state.current.node == node and found:
            found[-1].phrased = event
        state.apply(event)
    return found


def moments_of(node: BaseNode, visit: Visit, log: list[events.Event], has_role: bool) -> list[Moment]:
    # A reviewer's verdict replaces the engine's, so the engine's marks would contradict it.
    is_overruled = visit.ruling is not None or visit.verdict == "pending"
    return [
        {
            "turn": each.turn,
            "heard": each.heard,
            "said": each.message.text,
            "marks": [] if is_overruled else list(_marks(node, each)),
            "mood": mood.named(each.after.mood) if has_role and each.after.mood != each.before.mood else None,
        }
        for each in exchanges_at(node.id, log)
    ]


def _marks(node: BaseNode, exchange: Exchange) -> Iterator[MomentMark]:
    before, after, seen = exchange.before, exchange.after, exchange.message.observations
    aim = before.asked[-1] if before.asked else ""
    for name, goal in node.goals.items():
        if name in before.covered:
            continue
        if name in after.covered and goal.is_forbidden:
            yield {"kind": "forbidden", "text": f"{goal.title}. {feedback.instead_of(goal)}".strip()}
        elif name in after.covered:
            yield {"kind": "shown", "text": goal.title}
        elif after.suspected.get(name) != before.suspected.get(name):
            yield {"kind": "risky", "text": feedback.warning(goal)}
        elif after.unsure.get(name) != before.unsure.get(name):
            yield {"kind": "unsure", "text": goal.title}
        elif name == aim and after.covered == before.covered and not seen.acts:
            yield {"kind": "missed", "text": goal.title}
    for kind in list(seen.conduct)[:1]:
        yield {"kind": "conduct", "text": ". ".join(map(say, CONDUCT[kind]))}
    if (after.covered, after.unsure, after.suspected) == (before.covered, before.unsure, before.suspected):
        for act in (act for act in seen.acts if act in SKILLS):
            yield {"kind": "also", "text": say(SKILLS[act].description)}
