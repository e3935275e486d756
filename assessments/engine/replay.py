"""Decide a log again from its stored observations, with no model."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from assessments.engine import events
from assessments.engine.base import RULES
from assessments.engine.decide import NotAllowed, decide
from assessments.engine.graph import Graph
from assessments.engine.state import State

# A release may reword a line without having decided anything differently.
WORDING: dict[str, Any] = {
    "reason": True,
    "reply": {"text", "preface", "coaching", "briefing", "parting", "suggestions"},
    "progress": {"summary", "assumptions"},
}


def replay(graph: Graph, log: Sequence[events.Event]) -> list[events.Event]:
    state, again = State(), []
    for given in log:
        if isinstance(given, events.Input):
            for event in decide(graph, state, given):
                state.apply(event)
                again.append(event)
    return again


def can_be_decided_again(log: Sequence[events.Event]) -> bool:
    """Whether it began under today's rules."""
    return isinstance(log[0], events.Started) and log[0].rules == RULES


def differences(graph: Graph, log: Sequence[events.Event]) -> list[str]:
    try:
        again = replay(graph, log)
    except NotAllowed as fault:
        return [f"the log takes another path now: {fault}"]
    stored = [event for event in log if not isinstance(event, events.Phrased)]
    pairs = zip_longest(map(_without_wording, stored), map(_without_wording, again))
    return [f"event {place}: stored {old}, now {new}" for place, (old, new) in enumerate(pairs) if old != new]


def _without_wording(event: events.Event) -> dict[str, Any]:
    return event.model_dump(mode="json", exclude=WORDING)
