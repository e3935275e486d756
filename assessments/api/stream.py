"""A turn's answer as server-sent events. The turn is stored first, so a dropped connection loses nothing."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Iterator
from typing import Any

import redis.asyncio
from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import DatabaseError
from django.http import StreamingHttpResponse
from rest_framework.renderers import JSONRenderer
from rest_framework.utils.encoders import JSONEncoder

from assessments.attempts import turns
from assessments.attempts.records import TurnAnswer
from assessments.models import Attempt, Turn
from coaching.core.background.remote import release_connection

STREAM_SECONDS = 180


class EventStreamRenderer(JSONRenderer):
    """Makes DRF accept `text/event-stream`. The view streams the body itself."""

    media_type = "text/event-stream"
    format = "sse"


def respond(attempt: Attempt, turn: Turn) -> StreamingHttpResponse:
    release_connection()
    return StreamingHttpResponse(
        _events(attempt, turn),
        content_type="text/event-stream",
        headers={"Cache-Control": "no-cache", "X-Accel-Buffering": "no"},
    )


def _event(name: str, data: object) -> str:
    return f"event: {name}\ndata: {json.dumps(data, cls=JSONEncoder)}\n\n"


async def _events(attempt: Attempt, turn: Turn) -> AsyncIterator[str]:
    deadline, position, spoken = time.monotonic() + STREAM_SECONDS, b"0", ""
    async with redis.asyncio.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=2) as valkey:
        while time.monotonic() < deadline:
            for place, text in await _read_reply_stream(valkey, turn, position):
                position, spoken = place, spoken + text
                yield _event("token", {"text": text}) if text else ":\n\n"
            try:
                answered = await sync_to_async(_final_events_if_answered)(attempt, turn, spoken)
            except DatabaseError:
                break
            if answered:
                yield answered
                return
    yield _event(
        "error",
        {"code": "still_processing", "detail": "The message is stored. Poll the attempt until `processing` is false."},
    )


async def _read_reply_stream(valkey: Any, turn: Turn, position: bytes) -> list[tuple[bytes, str]]:
    try:
        found = await valkey.xread({turns.speech_key(turn.pk): position}, block=int(turns.POLL_SECONDS * 1000))
    except redis.RedisError:
        await asyncio.sleep(turns.POLL_SECONDS)
        return []
    return turns.entries_in(found)


def _final_events_if_answered(attempt: Attempt, turn: Turn, spoken: str) -> str:
    try:
        length = turns.answered_length(turn)
        return "" if length is None else "".join(_last_events(turns.answer_to(attempt, turn, length), spoken))
    finally:
        release_connection()


def _last_events(answer: TurnAnswer, spoken: str) -> Iterator[str]:
    view = answer["attempt"]
    whole = f"{view['reply']['preface']}\n\n{view['reply']['text']}".strip()
    # After a crash, what was streamed may not be how the stored reply begins.
    if rest := whole.removeprefix(spoken) if whole.startswith(spoken) else f"\n\n{whole}":
        yield _event("token", {"text": rest})
    if intent := answer["intent"]:
        yield _event("intent_ready", intent)
    yield _event("done", view)
