"""How the web process, which loads no model, asks the worker that holds them."""

import json
import uuid
from collections.abc import Callable
from functools import cache
from typing import Any

import redis
from celery import Task
from django.conf import settings
from django.db import connection
from kombu.exceptions import OperationalError

from coaching.core.errors import BY_STATUS, Problem, Unavailable

BROKER_FAULTS = (redis.RedisError, OperationalError)
REPLY_SECONDS = 60


@cache
def valkey() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=2, socket_timeout=None, max_connections=10_000
    )


def release_connection() -> None:
    """Returns the database connection to the pool, unless in a transaction, so that long waits can't drain the pool."""
    if not connection.in_atomic_block:
        connection.close()


def ask(task: "Task[Any, Any]", *args: object, timeout: float) -> Any:
    """Run a task that takes the reply's address first and calls `answer`. Its `Problem` is raised here."""
    address = f"plumbline:reply:{uuid.uuid4().hex}"
    release_connection()
    try:
        task.apply_async((address, *args), expires=timeout, retry=False)
        popped: Any = valkey().blpop([address], timeout=timeout)
    except BROKER_FAULTS as fault:
        raise Unavailable("worker_unavailable", "The task queue can't be reached. Try again shortly.") from fault
    if popped is None:
        raise Unavailable("worker_unavailable", f"No worker answered within {timeout:g} seconds. Try again shortly.")
    reply = json.loads(popped[1])
    if "problem" in reply:
        raise BY_STATUS[reply["status"]](*reply["problem"])
    return reply["value"]


def answer(address: str, work: Callable[[], object]) -> None:
    reply: dict[str, object] = {"status": 503, "problem": ["worker_failed", "The worker failed. Its log says why."]}
    try:
        reply = {"value": work()}
    except Problem as problem:
        reply = {"status": problem.status, "problem": [problem.code, problem.detail, problem.causes]}
    finally:
        with valkey().pipeline() as together:
            together.rpush(address, json.dumps(reply))
            together.expire(address, REPLY_SECONDS)
            together.execute()
