"""Ending attempts whose time is up. A message that was stored in time is judged first, and its wait is given back."""

from django.db import transaction
from django.utils import timezone

from assessments.attempts import log
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.models import Attempt


def is_late(attempt: Attempt) -> bool:
    return attempt.status == Attempt.Status.ACTIVE and bool(attempt.expires_at and attempt.expires_at <= timezone.now())


def log_as_of_now(attempt: Attempt) -> log.Log:
    """Reads the log. If the time is up, it adds the expiry that the sweep is about to store, in memory only."""
    read = log.Log.of(attempt)
    if is_late(attempt) and not attempt.processing and not read.state.ended:
        for event in decide(attempt.version.graph, read.state, events.Expired()):
            read.add(event, timezone.now())
    return read


def expire_if_due(attempt: Attempt) -> None:
    """Ends the attempt if its time is up and no message is being judged, and then refreshes `attempt`."""
    if is_late(attempt) and not attempt.processing:
        with transaction.atomic():
            locked = log.lock(attempt.pk)
            if is_late(locked) and not locked.processing:
                log.advance(locked, events.Expired())
        attempt.refresh_from_db()


def expire_overdue() -> None:
    for attempt in Attempt.objects.active().filter(expires_at__lte=timezone.now()):
        expire_if_due(attempt)
