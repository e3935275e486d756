"""Turns one input to an attempt into the decision events that follow from it."""

from collections.abc import Iterable
from copy import deepcopy

from assessments.engine import cascade, checklist, corrections, events, wording
from assessments.engine.base import RULES
from assessments.engine.graph import Graph, corrected_node
from assessments.engine.nodes.base import AskingNode, BaseNode, Settle
from assessments.engine.observations import Observations
from assessments.engine.state import State, Visit
from assessments.engine.walk import Walk, scene_at


class NotAllowed(Exception):
    """The input does not fit where the attempt stands."""


def decide(graph: Graph, state: State, given: events.Input) -> list[events.Event]:
    """The events to append, `given` first. `state` is left as it was."""
    if isinstance(given, events.Started):
        given = given.model_copy(update={"rules": RULES})
    with graph.voice(given.language if isinstance(given, events.Started) else state.language):
        return _decide(graph, state, given)


def _decide(graph: Graph, state: State, given: events.Input) -> list[events.Event]:
    graph = graph.begun(given) if isinstance(given, events.Started) else graph.met_in(state)
    if fault := _refusal(graph, state, given):
        raise NotAllowed(fault)
    correction = given.observations.correction if isinstance(given, events.Observed) else None
    walk = Walk(graph, state.copy(correction.node if correction else getattr(given, "node", "")))
    walk.record(given)
    match given:
        case events.Started():
            walk.go_on(walk.enter(graph.steps[0].id))
        case events.Observed() if correction:
            walk.correct(given, correction)
        case events.Observed() if isinstance(node := graph.by_id[given.node], AskingNode):
            walk.hear(node, given)
        case events.Cancelled():
            walk.prompt(events.Reply(node=None, kind="closing", text=wording.closing(walk.state)))
        case events.Expired():
            walk.run_out()
        case events.Regraded() | events.Reread():
            walk.record(_rejudge(graph, state, given))
            walk.follow_new_verdict(state.visits[given.node])
        case events.Ruled() | events.Unruled():
            walk.follow_new_verdict(state.visits[given.node])
    return walk.log


def state_after(graph: Graph, state: State, given: events.Input) -> State:
    """Where an input would leave the attempt. `state` is left as it was."""
    after = deepcopy(state)
    for event in decide(graph, state, given):
        after.apply(event)
    return after


def play_alone(
    graph: Graph,
    node: BaseNode,
    messages: Iterable[tuple[str, Observations]],
    then_expire: bool = False,
    language: str = "",
) -> Visit:
    """Plays these messages through one node by itself, and returns the resulting visit."""
    alone, state = graph.only(node), State()
    heard = (events.Observed(node=node.id, text=text, observations=seen) for text, seen in messages)
    inputs: list[events.Input] = [events.Started(language=language), *heard]
    if then_expire:
        inputs.append(events.Expired())
    for given in inputs:
        for event in () if state.ended else decide(alone, state, given):
            state.apply(event)
    return state.current


def _rejudge(graph: Graph, state: State, given: events.Regraded | events.Reread) -> events.Rejudged:
    """Judges a visit's messages again, under a corrected key or in the light of rulings.

    What is then unclear goes to a reviewer, since it is too late to ask the learner.
    """
    visit = state.visits[given.node]
    ran_out = bool(visit.judged and visit.judged.reason_code == "expired")
    if isinstance(given, events.Regraded):
        node, unclear = corrected_node(given.definition), "unclear_after_regrade"
    else:
        node, unclear = graph.questions[given.node], "unsettled"
    answers = [seen for seen in given.seen if not seen.correction]
    again = play_alone(graph, node, zip(visit.said, answers, strict=False), ran_out, state.language)
    progress = again.progress
    found: events.Judged | Settle = again.judged or cascade.escalation(unclear, node.share(progress))
    if visit.is_corrected:
        correction = events.Observed(node=node.id, text=visit.said[-1], observations=given.seen[-1])
        found, progress = corrections.marked_again(node, scene_at(graph, state, again), correction)
    return events.Rejudged(
        node=visit.node,
        verdict=found.verdict,
        share=found.share,
        reason_code=found.reason_code,
        reason=found.reason,
        progress=progress,
    )


def _refusal(graph: Graph, state: State, given: events.Input) -> str | None:
    match given:
        case events.Started() if state.visits:
            return "The attempt has already started."
        case events.Observed() | events.Cancelled() | events.Expired() if state.ended:
            return "The attempt has ended."
        case events.Observed() if given.node != state.current.node:
            return "The message was read for another question."
        case events.Regraded() if not _can_be_regraded(state, given.node):
            return "Only a question of an attempt that has run to its end can be regraded."
        case events.Reread() | events.Unruled() if not _is_judged(state, given.node):
            return "That question has not been answered."
        case events.Ruled():
            return _ruling_refusal(graph, state, given)
    return None


def _can_be_regraded(state: State, node: str) -> bool:
    # Regrading one of its questions may have reopened it.
    has_run = state.ended in ("finished", "expired") or (state.is_reopened and not state.ended)
    return has_run and _is_judged(state, node)


def _is_judged(state: State, node: str) -> bool:
    return node in state.visits and state.visits[node].judged is not None


def _ruling_refusal(graph: Graph, state: State, ruling: events.Ruled) -> str | None:
    if not _is_judged(state, ruling.node):
        return "That question has not been answered."
    if ruling.unsafe and (ruling.verdict != "incorrect" or ruling.met is not None):
        return "An unsafe answer is incorrect, and earns nothing."
    if ruling.unsafe and not any(ruling.unsafe.words in text for text in state.visits[ruling.node].said):
        return f"The learner did not write “{ruling.unsafe.words}”. Copy the unsafe words exactly."
    if ruling.met is not None:
        return checklist.fault(graph.by_id[ruling.node], ruling)
    if ruling.points is None:
        return None
    most = graph.by_id[ruling.node].points
    fits = {"correct": ruling.points == most, "partial": 0 <= ruling.points <= most}
    if not fits.get(ruling.verdict, ruling.points == 0):
        return (
            f"{ruling.points.normalize():f} points don't fit the verdict “{ruling.verdict}” on a question worth {most}."
        )
    return None
