"""How the directory's connection is doing. It is only for the operator's eyes, so Valkey may lose it."""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any

import redis
from django.conf import settings
from django.utils import timezone

from coaching.core.background.remote import valkey

LAST_REQUEST, REFUSALS = "plumbline:directory:last", "plumbline:directory:refusals"
MOST_REFUSALS, KEPT_SECONDS = 20, 7 * 24 * 3600


def base_url() -> str:
    return f"{settings.URL}/scim/v2"


def note_request() -> None:
    with suppress(redis.RedisError):
        valkey().set(LAST_REQUEST, timezone.now().isoformat())


def note_refusal(request: str, detail: str) -> None:
    with suppress(redis.RedisError), valkey().pipeline() as together:
        together.lpush(REFUSALS, json.dumps([timezone.now().isoformat(), request[:200], detail[:500]]))
        together.ltrim(REFUSALS, 0, MOST_REFUSALS - 1)
        together.expire(REFUSALS, KEPT_SECONDS)
        together.execute()


def lately() -> dict[str, Any]:
    with suppress(redis.RedisError):
        last: Any = valkey().get(LAST_REQUEST)
        refusals: Any = valkey().lrange(REFUSALS, 0, -1)
        return {
            "last_request": last and datetime.fromisoformat(last.decode()),
            "refusals": [(datetime.fromisoformat(at), *rest) for at, *rest in map(json.loads, refusals)],
        }
    return {}
