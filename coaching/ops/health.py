"""Whether a turn can be judged: the database answers, and a worker with warm models has lately run a task."""

from datetime import timedelta

import redis
from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.utils import timezone

from assessments.models import Turn
from coaching.core.background.remote import valkey

HEARTBEAT = "plumbline:heartbeat"
HEARTBEAT_SECONDS = 30
LONG_WAIT = timedelta(seconds=10)


def record_heartbeat() -> None:
    valkey().set(HEARTBEAT, 1, ex=HEARTBEAT_SECONDS)


def forget_heartbeat() -> None:
    valkey().delete(HEARTBEAT)


def fault() -> str | None:
    try:
        Turn.objects.exists()
        return None if valkey().exists(HEARTBEAT) else "No worker is ready."
    except DatabaseError:
        return "The database can't be reached, or has not been migrated."
    except redis.RedisError:
        return "Valkey can't be reached."


def is_busy() -> bool:
    return Turn.objects.unanswered().filter(created_at__lt=timezone.now() - LONG_WAIT).exists()


def healthz(request: HttpRequest) -> JsonResponse:
    found = fault()
    told = (
        {"status": "unavailable", "detail": found}
        if found
        else {"status": "ok"} | ({"busy": True} if is_busy() else {})
    )
    response = JsonResponse(told, status=503 if found else 200)
    # Being asked while starting is routine, and would fill the log with errors.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response
