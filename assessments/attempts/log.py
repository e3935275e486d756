"""Reading and extending an attempt's log. This is the only place where events are written."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from assessments.attempts import cases, result_changes
from assessments.engine import events
from assessments.engine.decide import NotAllowed, decide
from assessments.engine.replay import differences
from assessments.engine.scoring import score
from assessments.engine.state import State, fold
from assessments.models import Attempt, Event
from coaching.core.errors import Invalid


def lock(attempt_id: UUID) -> Attempt:
    """Turns, rulings, cancelling and expiry all take this lock, and take it before any other."""
    return Attempt.objects.select_for_update(of=["self"], no_key=True).select_related("version").get(pk=attempt_id)


def read(attempt: Attempt) -> list[events.Event]:
    return [row.parsed() for row in attempt.events.all()]


def state_of(attempt: Attempt) -> State:
    return fold(read(attempt))


def advance(
    attempt: Attempt, given: events.Input, at: datetime | None = None, phrased: events.Phrased | None = None
) -> tuple[int, list[events.Event]]:
    """Decide on an input and store it; returns the log's old length and the new events. The caller holds the lock."""
    log = read(attempt)
    try:
        new = decide(attempt.version.graph, fold(log), given)
    except NotAllowed as fault:
        raise Invalid("not_allowed", str(fault)) from fault
    new += [phrased] if phrased else []
    append(attempt, len(log), new, at)
    state = fold([*log, *new])
    cases.open_for(attempt, state, new)
    summarise(attempt, state)
    return len(log), new


def append(attempt: Attempt, position: int, new: Sequence[events.Event], first_at: datetime | None = None) -> None:
    times = [first_at or timezone.now(), *[timezone.now()] * (len(new) - 1)]
    Event.objects.bulk_create(
        Event(attempt=attempt, position=position + offset, kind=event.kind, data=event.model_dump_json(), at=at)
        for offset, (event, at) in enumerate(zip(new, times, strict=True))
    )


def summarise(attempt: Attempt, state: State) -> None:
    scored = score(attempt.version.graph, state)
    before = standing(attempt)
    attempt.status, attempt.passed = state.status, scored.passed
    attempt.score, attempt.max_score = float(scored.points), float(scored.max_points)
    attempt.revision, attempt.is_tallied = attempt.revision + 1, state.ended is None
    attempt.save()
    if state.ended and standing(attempt) != before:
        result_changes.record(attempt)


def standing(attempt: Attempt) -> tuple[str, float, float, bool | None]:
    """The result that is stored beside the log."""
    return attempt.status, attempt.score, attempt.max_score, attempt.passed


@transaction.atomic
def differences_in(attempt_id: UUID) -> list[str]:
    """Between the log and deciding it again, and between the log and the result that is stored beside it."""
    attempt = lock(attempt_id)
    graph, stored = attempt.version.graph, read(attempt)
    state = fold(stored)
    scored = score(graph, state)
    held, due = (
        standing(attempt),
        (state.status, float(scored.points), float(scored.max_points), scored.passed),
    )
    return differences(graph, stored) + [f"the stored result is {held}, and the log gives {due}"] * (held != due)
