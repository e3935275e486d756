"""Checking an attempt's stored result against its log."""

from dataclasses import dataclass
from uuid import UUID

from django.db import transaction

from assessments.attempts import log
from assessments.attempts.results import stored_score
from assessments.engine.replay import can_be_decided_again, differences
from assessments.engine.scoring import score


@dataclass(frozen=True)
class Replay:
    differences: list[str]
    # A log that was decided under other rules is only added up.
    is_decided_again: bool


@transaction.atomic
def replay(attempt_id: UUID) -> Replay:
    attempt = log.lock(attempt_id)
    stored = log.Log.of(attempt)
    if is_decided_again := can_be_decided_again(stored.events):
        found, scored = differences(attempt.version.graph, stored.events), score(attempt.version.graph, stored.state)
    else:
        found, scored = [], stored_score(attempt, stored.state)
    held, due = (
        log.result_summary(attempt),
        (stored.state.status, float(scored.points), float(scored.max_points), scored.passed),
    )
    if held != due:
        found.append(f"the stored result is {held}, and the log gives {due}")
    return Replay(found, is_decided_again)
