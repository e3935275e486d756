"""The logs that this worker read last, so that a turn reads only the events that have been added since."""

import threading
from uuid import UUID

from assessments.attempts.log import Log
from assessments.models import Attempt

MOST = 1000

_kept: dict[UUID, Log] = {}
_lock = threading.Lock()


def take(attempt: Attempt) -> Log:
    """It is the caller's alone. One that is not put back, as after a rollback, is read afresh next time."""
    with _lock:
        log = _kept.pop(attempt.pk, None) or Log()
    # Each addition to a log raises the attempt's revision.
    if log.revision != attempt.revision:
        log.catch_up(attempt)
    return log


def put_back(attempt_id: UUID, log: Log) -> None:
    if not log.state.ended:
        with _lock:
            _kept[attempt_id] = log
            if len(_kept) > MOST:
                del _kept[next(iter(_kept))]
