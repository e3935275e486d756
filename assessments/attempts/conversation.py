"""An attempt as its learner sees it. Nothing here holds a key or a verdict that `feedback` withholds."""

from collections.abc import Iterator, Sequence
from typing import Any

from assessments.engine import events, paths
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import TalkingNode
from assessments.engine.state import State, fold
from assessments.models import Attempt, Event


def describe(attempt: Attempt, *, log_length: int | None = None, with_transcript: bool = False) -> dict[str, Any]:
    """As it stands, or as it stood when its log had this length."""
    rows = list(attempt.events.all()[:log_length])
    state = fold(row.parsed() for row in rows)
    # Judged from the log, which may have grown since the attempt's row was read.
    processing = log_length is None and attempt.turn > state.turn
    view = {
        "id": str(attempt.pk),
        "assessment": attempt.version.graph.slug,
        "title": attempt.version.graph.title,
        "version": attempt.version.number,
        "status": state.status,
        "turn": state.turn + processing,
        "processing": processing,
        "progress": paths.progress(attempt.version.graph, state),
        "expires_at": attempt.expires_at,
        "reply": state.reply.model_dump(mode="json") if state.reply else None,
    }
    view |= node_standing(attempt.version.graph, state)
    if with_transcript:
        view["transcript"] = [*transcript(rows), *(waiting_line(attempt, state) if processing else ())]
    return view


def node_standing(graph: Graph, state: State) -> dict[str, Any]:
    """At the end of an attempt, of the node that it ended on."""
    node, progress = graph.by_id[state.current.node], state.current.progress
    if not isinstance(node, TalkingNode):
        return {}
    remaining = {"turns_remaining": 0 if state.ended else node.max_turns - progress.turns}
    return remaining | ({"readiness": progress.readiness} if node.type == "intake" else {})


def intent_of_last_turn(attempt: Attempt, log_length: int) -> dict[str, Any] | None:
    """If the message that brought the log to this length was said at an intake node."""
    log = [row.parsed() for row in attempt.events.all()[:log_length]]
    state, heard = fold(log), [event for event in log if isinstance(event, events.Observed)][-1]
    if attempt.version.graph.by_id[heard.node].type != "intake":
        return None
    visit, reply = state.visits[heard.node], state.reply
    is_ready = visit.progress.readiness == "ready"
    return {
        "is_ready": is_ready,
        "readiness": visit.progress.readiness,
        "is_confirmation": is_ready and heard.observations.consent == "yes",
        "clarification_questions": [reply.text]
        if reply and reply.node == heard.node and reply.kind == "clarification"
        else [],
        "intent": visit.answer,
    }


def transcript(rows: Sequence[Event]) -> list[dict[str, Any]]:
    lines: list[dict[str, Any]] = []
    state = State()
    for row in rows:
        state.apply(event := row.parsed())
        if isinstance(event, events.Observed):
            lines.append({"speaker": "learner", "node": event.node, "text": event.text, "at": row.at})
        elif isinstance(event, events.Prompted | events.Phrased) and (reply := state.reply):
            if isinstance(event, events.Phrased):
                lines.pop()
            text = f"{reply.preface}\n\n{reply.text}".strip()
            lines.append({"speaker": "coach", "node": reply.node, "text": text, "options": reply.options, "at": row.at})
    return lines


def waiting_line(attempt: Attempt, state: State) -> Iterator[dict[str, Any]]:
    for turn in attempt.turns.filter(number=state.turn):
        yield {"speaker": "learner", "node": state.current.node, "text": turn.text, "at": turn.created_at}
