"""Running jobs for one turn: validate every reply, repair once, and give up quietly."""

import hashlib
import json
import logging
import re
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

import redis
from django.conf import settings
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from assessments.engine.observations import Call
from assessments.llm.job import Job
from assessments.llm.streaming import Listener, stream
from assessments.llm.transport import Completion, Messages, complete
from coaching.core.background.remote import valkey
from coaching.core.text.plain import UNSTORABLE

logger = logging.getLogger(__name__)

REPAIRABLE = ("malformed", "empty", "cut_off")
CACHE_SECONDS = 7 * 24 * 3600
FENCE = re.compile(r"\A\s*```(?:json)?|```\s*\Z")


class Runner:
    """Runs one turn's LLM jobs. They share one deadline, and a server that is down is not asked again within it."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.deadline = time.monotonic() + settings.LLM_SECONDS
        self.failed = False

    @classmethod
    def if_configured(cls) -> "Runner | None":
        return cls() if settings.LLM_MODEL else None

    def run(self, job: Job, schema: dict[str, Any], given: dict[str, Any]) -> dict[str, Any] | None:
        """A reply that is valid against the schema, or None. Put what changes most last in `given`."""
        # What is fixed comes first, so that servers can cache it. Some never show the model the schema themselves.
        fixed = f"{job.instructions}\nReply with one JSON object that fits this schema:\n{json.dumps(schema)}"
        messages = [
            {"role": "system", "content": fixed},
            {"role": "user", "content": json.dumps(given, ensure_ascii=False)},
        ]
        key = "plumbline:llm:" + hashlib.sha256(json.dumps([job.model, job.version, messages]).encode()).hexdigest()
        if job.cacheable and (reply := _cached_reply(key)):
            self.calls.append(Call(job=job.name, prompt=job.version, model=job.model, outcome="cached"))
            return reply
        reply = self.ask(job, messages, schema)
        self.failed |= reply is None
        if job.cacheable and reply:
            with suppress(redis.RedisError):
                valkey().set(key, json.dumps(reply), ex=CACHE_SECONDS)
        return reply

    def stream(self, job: Job, messages: Messages, listener: Listener) -> str:
        """Streams a job's reply to the listener and returns the outcome.

        Whole sentences before a failure are delivered.
        """
        began = time.monotonic()
        if began >= self.deadline:
            return "timeout"
        done = stream(job, messages, self.deadline - began, listener)
        self.record(job, done, began)
        return done.outcome

    def record(self, job: Job, done: Completion, began: float) -> None:
        usage = {"prompt_tokens": done.prompt_tokens, "completion_tokens": done.completion_tokens}
        taken = round((time.monotonic() - began) * 1000)
        self.calls.append(
            Call(job=job.name, prompt=job.version, model=job.model, outcome=done.outcome, milliseconds=taken, **usage)
        )
        if done.outcome != "ok":
            logger.warning("The LLM job %s on %s failed: %s", job.name, job.model, done.outcome)

    def ask(self, job: Job, messages: Messages, schema: dict[str, Any]) -> dict[str, Any] | None:
        for _ in ("first", "repair"):
            began = time.monotonic()
            if began >= self.deadline:
                break
            done = complete(job, messages, schema, self.deadline - began)
            reply, fault = _validated(done.content, schema)
            outcome = "malformed" if done.outcome == "ok" and fault else done.outcome
            self.record(job, replace(done, outcome=outcome), began)
            if outcome == "ok":
                return reply
            if outcome not in REPAIRABLE:
                self.deadline = self.deadline if outcome == "refused" else began
                break
            messages = [*messages, *_repair_messages(done.content, fault or "It was cut off.")]
        return None


def _cached_reply(key: str) -> dict[str, Any] | None:
    with suppress(redis.RedisError):
        kept: Any = valkey().get(key)
        return dict(json.loads(kept)) if kept else None
    return None


def _validated(content: str, schema: dict[str, Any]) -> tuple[dict[str, Any] | None, str]:
    try:
        reply = json.loads(FENCE.sub("", content))
        is_storable = not UNSTORABLE.search(
            json.dumps(reply, ensure_ascii=False, allow_nan=False).replace("\\u0000", "\0")
        )
    except (ValueError, RecursionError):
        return None, "It was not JSON."
    if error := best_match(Draft202012Validator(schema).iter_errors(reply)):
        return None, error.message[:200]
    return (reply, "") if is_storable else (None, "It held characters that are not text.")


def _repair_messages(content: str, fault: str) -> Messages:
    shown = UNSTORABLE.sub("", content)[:1000].strip() or "(nothing)"
    again = f"That reply can't be used. {fault} Reply again, briefly, with only the JSON object."
    return [{"role": "assistant", "content": shown}, {"role": "user", "content": UNSTORABLE.sub("", again)}]
