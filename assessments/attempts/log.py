"""Reading and extending an attempt's log. This is the only place where events are written."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from assessments.attempts import cases, precedents, result_changes
from assessments.engine import events
from assessments.engine.decide import NotAllowed, decide
from assessments.engine.scoring import score
from assessments.engine.state import State
from assessments.models import Attempt, Event, Version
from coaching.core.errors import Invalid

CHANGED_BY_AN_INPUT = (
    "status",
    "passed",
    "score",
    "max_score",
    "revision",
    "is_tallied",
    "processing",
    "expires_at",
    "is_reopened",
    "time_left",
    "updated_at",
)


class Log:
    """An attempt's events as far as they have been read, with their times and the state that they come to."""

    def __init__(self) -> None:
        self.events: list[events.Event] = []
        self.times: list[datetime] = []
        self.state = State()
        # The attempt's, as of the last event that was added through `advance`.
        self.revision: int | None = None

    @classmethod
    def of(cls, attempt: Attempt, length: int | None = None) -> "Log":
        log = cls()
        for row in attempt.events.all()[:length]:
            log.add(row.parsed(), row.at)
        return log

    def catch_up(self, attempt: Attempt) -> None:
        for row in attempt.events.filter(position__gte=len(self.events)):
            self.add(row.parsed(), row.at)

    def add(self, event: events.Event, at: datetime) -> None:
        self.events.append(event)
        self.times.append(at)
        self.state.apply(event)


def lock(attempt_id: UUID) -> Attempt:
    """Locks and returns the attempt's row.

    Turns, rulings, cancelling and expiry all take this lock before any other.
    """
    return with_version(Attempt.objects.select_for_update(no_key=True).get(pk=attempt_id))


def with_version(attempt: Attempt) -> Attempt:
    attempt.version = Version.published(attempt.version_id)
    return attempt


def read(attempt: Attempt) -> list[events.Event]:
    return Log.of(attempt).events


def state_of(attempt: Attempt) -> State:
    return Log.of(attempt).state


def advance(
    attempt: Attempt,
    given: events.Input,
    at: datetime | None = None,
    phrased: events.Phrased | None = None,
    log: Log | None = None,
) -> list[events.Event]:
    """Decides on an input, stores it and returns the new events. The caller holds the attempt's lock.

    A `log` that was read before the lock was taken is brought up to date, and not read again.
    """
    log = log or Log()
    if log.revision != attempt.revision:
        log.catch_up(attempt)
    try:
        new = decide(attempt.version.graph, log.state, given)
    except NotAllowed as fault:
        raise Invalid("not_allowed", str(fault)) from fault
    new += [phrased] if phrased else []
    append(attempt, log, new, at)
    cases.open_for(attempt, log.state, new)
    precedents.index(attempt, log.state, new)
    if any(isinstance(event, events.Reopened) for event in new):
        _reopen(attempt, log)
    _save_result(attempt, log.state)
    log.revision = attempt.revision
    return new


def append(attempt: Attempt, log: Log, new: Sequence[events.Event], first_at: datetime | None) -> None:
    rows, times = [], [first_at or timezone.now(), *[timezone.now()] * (len(new) - 1)]
    for event, at in zip(new, times, strict=True):
        rows.append(
            Event(attempt=attempt, position=len(log.events), kind=event.kind, data=event.model_dump_json(), at=at)
        )
        log.add(event, at)
    Event.objects.bulk_create(rows)


def _reopen(attempt: Attempt, log: Log) -> None:
    """The learner is not there to see the clock, so it stands at what they had left when they finished."""
    attempt.is_reopened = True
    if attempt.expires_at:
        ends = (at for event, at in zip(log.events, log.times, strict=True) if isinstance(event, events.Finished))
        attempt.time_left, attempt.expires_at = attempt.expires_at - max(ends), None


def _save_result(attempt: Attempt, state: State) -> None:
    had_ended = attempt.status != Attempt.Status.ACTIVE
    scored = score(attempt.version.graph, state)
    before = result_summary(attempt)
    attempt.status, attempt.passed = state.status, scored.passed
    attempt.score, attempt.max_score = float(scored.points), float(scored.max_points)
    attempt.revision, attempt.is_tallied = attempt.revision + 1, not (state.ended or had_ended or attempt.is_reopened)
    attempt.save(update_fields=CHANGED_BY_AN_INPUT)
    if (state.ended or had_ended) and result_summary(attempt) != before:
        result_changes.record(attempt)


def result_summary(attempt: Attempt) -> tuple[str, float, float, bool | None]:
    """Returns the result that is stored on the attempt's row: status, score, maximum and whether it passed."""
    return attempt.status, attempt.score, attempt.max_score, attempt.passed
