"""An attempt as its learner sees it. Nothing here holds a key or a verdict that `feedback` withholds."""

from collections.abc import Iterator, Sequence
from typing import Any

from assessments.engine import events, paths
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
        "version": attempt.version.number,
        "status": state.status,
        "turn": state.turn + processing,
        "processing": processing,
        "progress": paths.progress(attempt.version.graph, state),
        "expires_at": None,
        "reply": state.reply.model_dump(mode="json") if state.reply else None,
    }
    if with_transcript:
        view["transcript"] = [*transcript(rows), *(waiting_line(attempt, state) if processing else ())]
    return view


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
