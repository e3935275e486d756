"""Logs as a JSON object a line, with no learner's text and no request's address."""

import json
import logging
import os
import re
import traceback
from copy import copy
from datetime import UTC, datetime
from urllib.parse import unquote

WITHIN_A_SITE = re.compile(r"(?<=://)([^/?\s]*)\S*")
# These put a request's path among a message's arguments.
OF_REQUESTS = ("django.request", "django.security", "django.server", "uvicorn")


def drop_addresses(record: logging.LogRecord) -> bool:
    """A filter. Any path or query may hold a secret, as a password link does, so only its route or site is kept."""
    if isinstance(record.args, tuple):
        record.args = tuple(_without_address(each, record) if isinstance(each, str) else each for each in record.args)
    return True


def _without_address(text: str, record: logging.LogRecord) -> str:
    if not (text.startswith("/") and record.name.startswith(OF_REQUESTS)):
        return WITHIN_A_SITE.sub(r"\1", text)
    # Here, since the child process that reads a file uses this module, and starts faster without Django.
    from django.urls import Resolver404, resolve

    try:
        return f"/{resolve(unquote(text.partition('?')[0])).route}"
    except Resolver404:
        return "(no route)"


class JsonFormatter(logging.Formatter):
    """Formats a log record as one line of JSON.

    An exception's message may quote what it failed on, so only its type and its place are written.
    """

    def format(self, record: logging.LogRecord) -> str:
        drop_addresses(record := copy(record))
        fault = record.exc_info[1] if record.exc_info else None
        # Celery and Django put the exception, or the request's path, among a message's arguments.
        is_ours = record.name.partition(".")[0] in ("assessments", "coaching", "documents", "reviews")
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": _without_arguments(record, fault) if fault and not is_ours else record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            entry["route"] = match.route
        if fault:
            entry["exceptions"] = described(fault)
        return json.dumps(entry, default=str)


def _without_arguments(record: logging.LogRecord, fault: BaseException) -> str:
    if not record.args:
        return str(record.msg)
    task = record.args.get("name") if isinstance(record.args, dict) else None
    # The system's own words, such as "Permission denied".
    cause = f": {os.strerror(fault.errno)}" if isinstance(fault, OSError) and fault.errno else ""
    return f"{type(fault).__name__} in {task or record.name}{cause}"


def described(fault: BaseException) -> list[dict[str, object]]:
    chain: list[BaseException] = []
    link: BaseException | None = fault
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    return [
        {
            "type": f"{type(each).__module__}.{type(each).__name__}",
            "frames": [
                f"{frame.filename}:{frame.lineno} {frame.name}" for frame in traceback.extract_tb(each.__traceback__)
            ],
        }
        for each in chain
    ]
