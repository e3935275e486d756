import gc
import json
import logging
import os
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import django
from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase
from django.urls import get_resolver

from coaching.core.config import logs
from coaching.core.files import tables
from coaching.programmes import certificate_fonts
from documents.parsing.limits import MAX_FILE_BYTES, MEGABYTE

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "coaching.settings")
django.setup(set_prefix=False)
# Not in the settings, which would replace its handler, and so undo the flags that uvicorn was started with.
logging.getLogger("uvicorn.access").addFilter(logs.drop_addresses)


class Handler(ASGIHandler):
    """An ASGI handler that runs the middleware and the view in one thread.

    Every view is synchronous, so a request changes threads once, and not at each step of Django's own chain.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


django_application: Callable[..., Awaitable[None]] = Handler()
# With the routes loaded, what exists now lasts for good, and the collector need not walk it again under load.
get_resolver().check()
gc.freeze()
# On a machine with no worker, nothing else would fetch them.
certificate_fonts.install_in_background()

Message = Mapping[str, Any]

UPLOAD_PATHS = ("/api/v1/documents/", "/admin/plumbline_documents/")
SHEET_PATHS = ("/admin/plumbline_coaching/learner/add/", "/admin/plumbline_assessments/draft/")
MAX_BODY_BYTES = 2 * MEGABYTE


async def application(
    scope: dict[str, Any], receive: Callable[[], Awaitable[Message]], send: Callable[[Message], Awaitable[None]]
) -> None:
    """Passes a request to Django, refusing an oversized body, which Django would spool to disk before any check."""
    limit = _limit_for(scope.get("path", ""))
    declared, received = int(dict(scope["headers"]).get(b"content-length", 0)), 0

    async def limited() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if max(declared, received) <= limit:
            return message
        await _refuse(send, min(limit, MAX_FILE_BYTES))
        return {"type": "http.disconnect"}

    await django_application(scope, limited, send)


def _limit_for(path: str) -> int:
    if path.startswith(UPLOAD_PATHS):
        return MAX_FILE_BYTES + MEGABYTE
    return tables.MAX_BYTES + MEGABYTE if path.startswith(SHEET_PATHS) else MAX_BODY_BYTES


async def _refuse(send: Callable[[Message], Awaitable[None]], limit: int) -> None:
    detail = f"The request is over the limit of {limit // MEGABYTE} MB. Send less at once, or split the file."
    body = json.dumps(
        {"type": "about:blank", "title": "Content Too Large", "status": 413, "code": "too_large", "detail": detail}
    ).encode()
    headers = [(b"content-type", b"application/problem+json"), (b"content-length", str(len(body)).encode())]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body})
