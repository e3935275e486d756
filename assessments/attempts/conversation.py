"""An attempt as its learner sees it. Nothing here holds a key or a verdict that `feedback` withholds."""

import re
from typing import cast

from assessments.attempts.expiry import log_as_of_now
from assessments.attempts.log import Log
from assessments.attempts.records import AttemptView, Briefing, Intent, Line, Part, Reply, TurnAnswer
from assessments.engine import events, paths, tapping, wording
from assessments.engine.graph import Graph
from assessments.engine.mood import Mood
from assessments.engine.state import State
from assessments.models import Attempt
from coaching.core.text.lines import own

# As in "B" and "a, c".
BARE_LETTERS = re.compile(r"\W*\w(?:\W+\w)*\W*")


def describe(attempt: Attempt, *, with_transcript: bool = False) -> AttemptView:
    log = log_as_of_now(attempt)
    # Judged from the log, which may have grown since the attempt's row was read.
    processing = attempt.turn > log.state.turn
    view = _view_of(attempt, log.state, processing)
    if with_transcript:
        with attempt.version.graph.voice(log.state.language):
            view["transcript"] = transcript(log) + (_waiting_lines(attempt, log.state) if processing else [])
    return view


def answer_to_turn(attempt: Attempt, log: Log) -> TurnAnswer:
    """Builds the API's response to a turn. `log` must end with the events of that turn."""
    return {"attempt": _view_of(attempt, log.state, False), "intent": _intent_of_last_turn(attempt.version.graph, log)}


def _view_of(attempt: Attempt, state: State, processing: bool) -> AttemptView:
    graph = attempt.version.graph
    assert state.reply
    # At the end of an attempt, these are of the node that it ended on.
    node, progress = graph.by_id[state.current.node], state.current.progress
    with graph.voice(state.language):
        to_tap = tapping.described(node, state)
    view: AttemptView = {
        "id": str(attempt.pk),
        "assessment": graph.slug,
        "title": graph.title_in(state.language),
        "language": state.language or graph.language,
        "version": attempt.version.number,
        "status": state.status,
        "turn": state.turn + processing,
        "processing": processing,
        "progress": paths.progress(graph, state),
        "expires_at": attempt.expires_at,
        "reply": cast(Reply, state.reply.model_dump(mode="json") | to_tap),
    }
    if state.ended:
        # What was said at the time stays in the transcript. A ruling may since have ended the wait, or begun one.
        with graph.voice(state.language):
            view["reply"]["text"] = wording.closing(state)
    if (left := node.turns_left(progress)) is not None:
        view["turns_remaining"] = 0 if state.ended else left
    if node.gathers_intent:
        view["readiness"] = progress.readiness
    if attempt.is_practice:
        view["practice"] = True
    if attempt.is_retry:
        view["retry"] = True
    return view


def _intent_of_last_turn(graph: Graph, log: Log) -> Intent | None:
    heard = next(event for event in reversed(log.events) if isinstance(event, events.Observed))
    if not graph.by_id[heard.node].gathers_intent:
        return None
    visit, reply = log.state.visits[heard.node], log.state.reply
    is_ready = visit.progress.readiness == "ready"
    is_question = reply and reply.node == heard.node and reply.kind == "clarification"
    return {
        "is_ready": is_ready,
        "readiness": visit.progress.readiness,
        "is_confirmation": is_ready and heard.observations.consent == "yes",
        "clarification_questions": [reply.text] if reply and is_question else [],
        "intent": visit.answer,
    }


def transcript(log: Log) -> list[Line]:
    lines: list[Line] = []
    state, mood = State(), None
    for event, at in zip(log.events, log.times, strict=True):
        state.apply(event)
        if isinstance(event, events.Observed):
            mood = state.reply.mood if state.reply else None
            lines.append({"speaker": "learner", "node": event.node, "text": event.text, "at": at})
            if picked := _picked_by_letter(event, state.reply):
                lines[-1]["picked"] = picked
        elif isinstance(event, events.Corrected):
            lines[-1]["node"] = event.node
        elif isinstance(event, events.Prompted | events.Phrased) and (reply := state.reply):
            if isinstance(event, events.Phrased):
                lines.pop()
            text = "\n\n".join(filter(None, [reply.preface, reply.text, reply.coaching]))
            if state.is_practice and not state.is_retry and reply.preface and lines[-1]["node"] != reply.node:
                # The verdict has a line of its own, so that its passage can follow it.
                visit, text = state.visits[str(lines[-1]["node"])], reply.text
                lines.append(
                    {"speaker": "coach", "node": visit.node, "text": reply.preface, "verdict": visit.verdict, "at": at}
                )
            lines.append({"speaker": "coach", "node": reply.node, "text": text, "options": reply.options, "at": at})
            if reply.in_role or reply.parting:
                _stage(lines[-1], reply, mood)
    return lines


def _picked_by_letter(message: events.Observed, reply: events.Reply | None) -> list[str]:
    if reply is None or not BARE_LETTERS.fullmatch(message.text):
        return []
    items = [item for reading in message.observations.readings.values() if not reading.doubt for item in reading.items]
    return [own(item.value) for item in items if own(item.value) in reply.options]


def _stage(told: Line, reply: events.Reply, earlier_mood: Mood | None) -> None:
    """Sets the character's words apart from what is said around them."""
    preface = reply.preface.removeprefix(reply.parting).strip()
    is_coaching = reply.parting or not reply.briefing
    parts: list[Part] = [
        {"voice": "character", "text": reply.parting},
        {"voice": "coaching" if is_coaching else "coach", "text": preface},
        {"voice": "character" if reply.in_role else "coach", "text": reply.text},
        {"voice": "coaching", "text": reply.coaching},
    ]
    told["parts"] = [part for part in parts if part["text"]]
    if reply.briefing:
        told["briefing"] = cast(Briefing, reply.briefing.model_dump(mode="json"))
    elif reply.mood and reply.mood != earlier_mood:
        told["mood"] = reply.mood


def _waiting_lines(attempt: Attempt, state: State) -> list[Line]:
    return [
        {"speaker": "learner", "node": state.current.node, "text": turn.text, "at": turn.created_at}
        for turn in attempt.turns.filter(number=state.turn)
    ]
