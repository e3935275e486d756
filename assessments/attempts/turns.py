"""The web process's half of a turn: store the message, and wait for the worker's reply."""

import json
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any, cast
from uuid import UUID

import redis
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from assessments.attempts import conversation, expiry, log
from assessments.attempts.records import TurnAnswer
from assessments.models import Attempt, Turn
from coaching.core.background.queueing import enqueue
from coaching.core.background.remote import release_connection, valkey
from coaching.core.errors import Conflict, Invalid, TooMany
from coaching.core.text.lines import say
from coaching.core.text.plain import UNSTORABLE

MAX_CHARACTERS = 10_000
# The database is the truth, and is looked at this often in case a notice was lost.
POLL_SECONDS = 1.0
SPEECH_SECONDS = 300


@transaction.atomic
def store(attempt_id: UUID, number: int, text: str, *, queue: bool = True) -> Turn:
    """Stores a learner's message as a turn and, with `queue`, queues it for judging.

    Once this returns, the message can't be lost. The same number and text again changes nothing.
    """
    check_text(text)
    attempt = log.lock(attempt_id)
    if number < attempt.turn:
        earlier = attempt.turns.get(number=number)
        if earlier.text != text:
            raise Conflict(
                "turn_used", f"Turn {number} was taken with another text. The attempt is at turn {attempt.turn}."
            )
        return earlier
    _check_ready_for(attempt, number)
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


def _check_ready_for(attempt: Attempt, number: int) -> None:
    if attempt.processing:
        raise Conflict("processing", "The last message is still being read. Wait until `processing` is false.")
    if attempt.status == Attempt.Status.EXPIRED or expiry.is_late(attempt):
        raise Conflict("attempt_ended", say("The time for this attempt is up, so the message was not taken."))
    if attempt.status != Attempt.Status.ACTIVE:
        raise Conflict("attempt_ended", say("This attempt has ended."))
    if number != attempt.turn:
        raise Conflict("turn_ahead", f"The attempt is at turn {attempt.turn}, not {number}.")
    most = settings.TURNS_PER_MINUTE
    if most and (attempt.is_on_record or attempt.is_private) and _sent_in_last_minute(attempt.learner_id) >= most:
        raise TooMany(
            "throttled", say("The limit is {most} messages a minute. Wait a little, and send it again.", most=most)
        )


def _sent_in_last_minute(learner_id: int) -> int:
    since = timezone.now() - timedelta(minutes=1)
    return Turn.objects.filter(attempt__learner=learner_id, attempt__updated_at__gt=since, created_at__gt=since).count()


def announce(turn: Turn, answer: TurnAnswer | None) -> None:
    """Caches a turn's response and wakes the requests that wait for it, so that they need not read the log."""
    if answer:
        with suppress(redis.RedisError):
            valkey().set(answer_key(turn), json.dumps(answer, default=str), ex=SPEECH_SECONDS)
    speak(turn.pk, "")


def answer_to(attempt: Attempt, turn: Turn, log_length: int) -> TurnAnswer:
    """The attempt as it stood once this turn was answered."""
    if attempt.expires_at or attempt.time_left is not None:
        # The wait may have been given back, or the clock started again.
        attempt.refresh_from_db(fields=["expires_at"])
    with suppress(redis.RedisError):
        if left := cast(bytes | None, valkey().get(answer_key(turn))):
            answer: TurnAnswer = json.loads(left)
            answer["attempt"]["expires_at"] = attempt.expires_at
            return answer
    return conversation.answer_to_turn(attempt, log.Log.of(attempt, log_length))


def answer_key(turn: Turn) -> str:
    return f"plumbline:answer:{turn.attempt_id}:{turn.number}"


def speech_key(turn_id: int) -> str:
    return f"plumbline:speech:{turn_id}"


def speak(turn_id: int, text: str) -> None:
    """Sends reply text to whoever streams this turn, now or after reconnecting. Empty text only wakes them."""
    with suppress(redis.RedisError), valkey().pipeline() as together:
        together.xadd(speech_key(turn_id), {"text": text})
        together.expire(speech_key(turn_id), SPEECH_SECONDS)
        together.execute()


def wait(turn: Turn, seconds: float) -> int | None:
    """Waits for the turn to be answered. Returns the log's length at that point, or None on timeout."""
    deadline, length, position = time.monotonic() + seconds, turn.log_length, b"0"
    while length is None:
        if (left := deadline - time.monotonic()) > 0:
            release_connection()
            position = _listen(turn.pk, position, min(left, POLL_SECONDS))
        length = answered_length(turn)
        if left <= 0:
            break
    return length


def _listen(turn_id: int, position: bytes, seconds: float) -> bytes:
    """Waits for something to be said after `position`. A stream keeps what was said before anyone listened."""
    try:
        said = entries_in(valkey().xread({speech_key(turn_id): position}, block=max(1, int(seconds * 1000))))
    except redis.RedisError:
        time.sleep(seconds)
        return position
    return said[-1][0] if said else position


def entries_in(found: Any) -> list[tuple[bytes, str]]:
    """The places and texts in an answer to XREAD, in either version of the protocol."""
    streams = found.values() if isinstance(found, dict) else [entries for _, entries in found or ()]
    return [(place, fields[b"text"].decode()) for entries in streams for place, fields in entries]


def answered_length(turn: Turn) -> int | None:
    return Turn.objects.filter(pk=turn.pk).values_list("log_length", flat=True).first()
