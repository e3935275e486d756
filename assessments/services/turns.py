"""The web process's half of a turn: store the message, and wait for the worker's reply."""

import time
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

import redis
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from assessments.models import Attempt, Turn
from assessments.services import expiry, log
from documents.errors import Conflict, Invalid, TooMany
from documents.queueing import enqueue
from documents.remote import release_connection, valkey
from documents.text import UNSTORABLE

MAX_CHARACTERS = 10_000
# The database is the truth, and is looked at this often in case a notice was lost.
POLL_SECONDS = 1.0
SPEECH_SECONDS = 300


@transaction.atomic
def store(attempt_id: UUID, number: int, text: str, *, queue: bool = True) -> Turn:
    """Once this returns, the message can't be lost. The same number and text again changes nothing."""
    check_text(text)
    attempt = log.lock(attempt_id)
    if number < attempt.turn:
        earlier = attempt.turns.get(number=number)
        if earlier.text != text:
            raise Conflict(
                "turn_used", f"Turn {number} was taken with another text. The attempt is at turn {attempt.turn}."
            )
        return earlier
    check_ready_for(attempt, number)
    turn = attempt.turns.create(number=number, text=text)
    attempt.turn, attempt.processing = number + 1, True
    attempt.save(update_fields=["turn", "processing", "updated_at"])
    if queue:
        enqueue("assessments.judge", turn.pk)
    return turn


def check_text(text: str) -> None:
    if not text.strip():
        raise Invalid("blank_text", "The message is blank.")
    if len(text) > MAX_CHARACTERS:
        raise Invalid(
            "text_too_long", f"The message has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}."
        )
    if UNSTORABLE.search(text):
        raise Invalid("invalid_text", "The message holds a NUL character or half of a surrogate pair.")


def check_ready_for(attempt: Attempt, number: int) -> None:
    if attempt.processing:
        raise Conflict("processing", "The last message is still being read. Wait until `processing` is false.")
    if attempt.status == Attempt.Status.EXPIRED or expiry.is_late(attempt):
        raise Conflict("attempt_ended", "The time for this attempt is up, so the message was not taken.")
    if attempt.status != Attempt.Status.ACTIVE:
        raise Conflict("attempt_ended", "This attempt has ended.")
    if number != attempt.turn:
        raise Conflict("turn_ahead", f"The attempt is at turn {attempt.turn}, not {number}.")
    if (most := settings.TURNS_PER_MINUTE) and not attempt.simulated:
        since = timezone.now() - timedelta(minutes=1)
        recent = Turn.objects.filter(
            attempt__learner=attempt.learner_id, attempt__updated_at__gt=since, created_at__gt=since
        )
        if recent.count() >= most:
            raise TooMany("throttled", f"The limit is {most} messages a minute. Wait a little, and send it again.")


def channel(turn_id: int) -> str:
    return f"plumbline:turn:{turn_id}"


def announce(turn_id: int) -> None:
    with suppress(redis.RedisError):
        valkey().publish(channel(turn_id), "")
    speak(turn_id, "")


def speech_key(turn_id: int) -> str:
    return f"plumbline:speech:{turn_id}"


def speak(turn_id: int, text: str) -> None:
    """To whoever streams this turn, now or after reconnecting. Empty text only wakes them."""
    with suppress(redis.RedisError), valkey().pipeline() as together:
        together.xadd(speech_key(turn_id), {"text": text})
        together.expire(speech_key(turn_id), SPEECH_SECONDS)
        together.execute()


def wait(turn: Turn, seconds: float) -> int | None:
    """The log's length once the turn is answered, or None if that takes longer."""
    deadline = time.monotonic() + seconds
    with valkey().pubsub() as notices:
        with suppress(redis.RedisError):
            notices.subscribe(channel(turn.pk))
            # Only a confirmed subscription is sure to hear of an answer stored after the look below.
            notices.get_message(timeout=POLL_SECONDS)
        while (length := answered_length(turn)) is None and (left := deadline - time.monotonic()) > 0:
            release_connection()
            try:
                notices.get_message(timeout=min(left, POLL_SECONDS))
            except (redis.RedisError, RuntimeError):
                time.sleep(min(left, POLL_SECONDS))
    return length


def answered_length(turn: Turn) -> int | None:
    return Turn.objects.filter(pk=turn.pk).values_list("log_length", flat=True).first()
