"""A log laid out input by input: what came in, what was observed, and what was decided. It calls no model."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from assessments.attempts.outcomes_in_words import Outcome, outcomes_of, progress_of
from assessments.engine import events
from assessments.engine.graph import Graph
from assessments.engine.observations import Observations
from assessments.engine.signals import signals_in
from assessments.engine.state import State
from assessments.engine.thresholds import Thresholds


@dataclass
class Step:
    title: str
    node: str = ""
    text: str = ""
    # The node's messages up to this one, and where they leave it.
    said: list[str] = field(default_factory=list)
    verdict: str = ""
    extracted: str = ""
    observed: list[str] = field(default_factory=list)
    decided: list[str] = field(default_factory=list)
    # The same decisions, for someone who is not a developer.
    outcomes: list[Outcome] = field(default_factory=list)
    reply: events.Reply | None = None
    # A page needs no title for the start or for a ruling, which its reply or its outcomes tell.
    needs_its_title: bool = True


def steps_of(graph: Graph, log: Sequence[events.Event]) -> list[Step]:
    state, steps = State(), list[Step]()
    for event in log:
        if isinstance(event, events.Progressed):
            steps[-1].outcomes += progress_of(state.visits[event.node].progress, event, graph)
        state.apply(event)
        if isinstance(event, events.Input):
            steps.append(_opening(graph, state, event))
        step = steps[-1]
        step.decided += _decisions(event)
        step.outcomes += outcomes_of(event, graph, step.node)
        if isinstance(event, events.Prompted | events.Phrased):
            step.reply = state.reply
        if step.text:
            visit = state.visits[step.node]
            step.said, step.verdict = list(visit.said), visit.verdict
            step.extracted = json.dumps(visit.answer | visit.progress.covered, ensure_ascii=False)
    return steps


def _opening(graph: Graph, state: State, given: events.Input) -> Step:
    if isinstance(given, events.Observed):
        seen = list(_observations(given.observations, graph.thresholds_at(given.node)))
        return Step(f"Turn {state.turn}", given.node, given.text, observed=seen)
    if isinstance(given, events.Regraded | events.Reread):
        seen = [line for each in given.seen for line in _observations(each, graph.thresholds_at(given.node))]
        if isinstance(given, events.Regraded):
            return Step(f"Regraded under version {given.version}", given.node, observed=seen)
        return Step("Read again after rulings on other answers", given.node, observed=seen)
    is_an_ending = isinstance(given, events.Cancelled | events.Expired)
    return Step(given.kind.capitalize(), getattr(given, "node", ""), needs_its_title=is_an_ending)


def _observations(seen: Observations, thresholds: Thresholds) -> Iterator[str]:
    for name, reading in seen.readings.items():
        if reading.doubt:
            yield f"{name}: {reading.doubt.replace('_', ' ')}"
        elif reading.items or reading.value is not None:
            quotes = [item.quote for item in reading.items] or [reading.quote]
            yield f"{name}: read from “{'”, “'.join(quotes)}”"
        for place, point in enumerate(reading.points, 1):
            yield (
                f"{name}, key point {place}: {point.probability:.2f} (accepted from {thresholds.accept:.2f}), "
                f"contradiction {point.contradiction:.2f}"
            )
    if seen.concern:
        yield (
            f"unsafe or dishonest: {seen.concern.probability:.2f} (a person looks from {thresholds.unsafe:.2f}), "
            f"at “{seen.concern.quote}”"
        )
    for name, skill in seen.skills.items():
        yield f"{name}: {skill.score:.2f}"
    facts = {
        "similarity to the documents": None if seen.similarity is None else f"{seen.similarity:.2f}",
        "request": seen.request,
        "seems to correct": seen.correction and seen.correction.node,
        "under a later edition, the key is": seen.changed_key,
        "consent": seen.consent,
        "conduct": ", ".join(seen.conduct),
        "also": ", ".join(seen.acts),
        "asks for the fact": seen.fact,
        "signals": ", ".join(signals_in(seen, thresholds)),
        "LLM": ", ".join(f"{call.job} {call.outcome}" for call in seen.calls),
        "reading": "failed" if seen.failed else "",
    }
    yield from (f"{name}: {value}" for name, value in facts.items() if value)


def _decisions(event: events.Event) -> Iterator[str]:
    match event:
        case events.Clarified():
            yield f"Asks for a clarification ({event.doubt.replace('_', ' ')})."
        case events.Judged() if event.reason_code != "info":
            yield f"“{event.node}” is {event.verdict}, with {float(event.share):.0%} of its points. {event.reason}"
        case events.Rejudged():
            yield f"Marked again, “{event.node}” is {event.verdict}. {event.reason}"
        case events.Followed():
            yield from _decisions(event.ruling)
        case events.Ruled() if event.precedent:
            ruled = "unsafe" if event.unsafe else event.verdict
            yield f"“{event.node}” is {ruled}, as a reviewer ruled the same words in case {event.precedent}."
        case events.Unruled():
            yield f"The ruling on “{event.node}” was taken back."
        case events.Ruled():
            ruled = "unsafe" if event.unsafe else event.verdict
            yield f"A reviewer ruled “{event.node}” {ruled}. {event.comment}".strip()
        case events.Corrected():
            yield f"Takes it as a correction of “{event.node}”."
        case events.Reopened():
            yield "The new verdict leads to questions that were never asked, so the attempt goes on."
        case events.Weighed():
            if event.risk is not None:
                yield f"The chance of the other outcome is {event.risk:.1%}."
            if event.waits_for:
                yield f"The result waits for a person to look at “{'”, “'.join(event.waits_for)}”."
        case events.Entered():
            yield f"Goes to “{event.node}”."
        case events.Finished():
            yield "Ends."
