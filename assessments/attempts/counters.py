"""Counters and histograms of judged turns, for metrics. They are kept in Valkey, so that all workers share them."""

import logging
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import redis
from django.utils import timezone

from assessments.engine import events
from assessments.models import Turn
from coaching.core.background.remote import valkey

logger = logging.getLogger(__name__)

KEY = "plumbline:meters"
BUCKETS = {
    "turn_seconds": (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, float("inf")),
    "grounding_similarity": (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, float("inf")),
}


def record(turn: Turn, new: Sequence[events.Event]) -> None:
    seconds, counts = (timezone.now() - turn.created_at).total_seconds(), Counter[str]()
    observed = {"turn_seconds": seconds}
    for event in new:
        if isinstance(event, events.Observed) and event.observations.similarity is not None:
            observed["grounding_similarity"] = max(0.0, event.observations.similarity)
        calls = event.observations.calls if isinstance(event, events.Observed) else getattr(event, "calls", ())
        counts.update(f"llm_calls {call.outcome}" for call in calls)
        if isinstance(event, events.Clarified):
            counts[f"clarifications {event.doubt}"] += 1
        if isinstance(event, events.Judged) and event.verdict == "pending":
            counts[f"escalations {event.reason_code}"] += 1
    facts = {"attempt": turn.attempt_id, "turn": turn.number, "tries": turn.tries, "seconds": round(seconds, 3)}
    logger.info("A turn was judged", extra={"facts": facts | {"events": [event.kind for event in new]}})
    with suppress(redis.RedisError), valkey().pipeline() as together:
        for name, value in observed.items():
            counts[f"{name} {next(limit for limit in BUCKETS[name] if value <= limit)}"] += 1
            together.hincrbyfloat(KEY, f"{name} sum", value)
        for name, count in counts.items():
            together.hincrby(KEY, name, count)
        together.execute()


def read() -> dict[str, dict[str, float]]:
    """Returns the stored counts by metric, and then by label or bucket."""
    found: dict[str, dict[str, float]] = {}
    stored: Any = valkey().hgetall(KEY)
    for field, value in stored.items():
        name, _, label = field.decode().partition(" ")
        found.setdefault(name, {})[label] = float(value)
    return found
