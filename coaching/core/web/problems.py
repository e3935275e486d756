"""Every API error as an RFC 9457 problem document."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager
from http import HTTPStatus
from typing import Any

from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import get_language_from_request
from django.views import defaults
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import APIException, ValidationError

from coaching.core.errors import Problem
from coaching.core.text import lines

logger = logging.getLogger(__name__)


def _problem(status: int, code: str, detail: str, **more: Any) -> JsonResponse:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "code": code, "detail": detail}
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}}.get(status)
    return JsonResponse(body | more, status=status, content_type="application/problem+json", headers=headers)


def document_of(problem: Problem, **more: Any) -> JsonResponse:
    causes = {"errors": problem.causes} if problem.causes else {}
    return _problem(problem.status, problem.code, problem.detail, **causes, **more)


def handle(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    if isinstance(error, Problem):
        return document_of(error)
    if isinstance(error, ValidationError):
        causes = list(_flattened(error.detail))
        return _problem(400, "invalid_request", " ".join(causes), errors=causes)
    if isinstance(error, Http404):
        return _problem(404, "not_found", "There is no such format. Leave `format` out of the query.")
    if isinstance(error, APIException):
        return _problem(error.status_code, error.default_code, str(error.detail))
    if isinstance(error, OperationalError):
        logger.error("The database failed", exc_info=error)
        return _problem(
            503, "database_unavailable", "The database can't be reached. Send the same request again shortly."
        )
    return None


def _flattened(detail: Any, place: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _flattened(inner, place if name == "non_field_errors" else f"{place}`{name}`: ")
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flattened(inner, place)
    else:
        yield f"{place}{detail}"


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    return _problem(404, "not_found", "There is no such route. Routes end in a slash, and /api/v1/schema/ lists them.")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return _problem(400, "bad_request", f"The request was refused ({type(exception).__name__}).")
    with _in_their_language(request):
        return defaults.bad_request(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/"):
        return _problem(500, "server_error", "Something failed on our side. It is safe to send the same request again.")
    with _in_their_language(request):
        return defaults.server_error(request)


def _in_their_language(request: HttpRequest) -> AbstractContextManager[None]:
    """The failure may have come before their own language was looked up."""
    return lines.speaking(lines.chosen() or get_language_from_request(request))


def describe_in_schema(result: dict[str, Any], **details: Any) -> dict[str, Any]:
    """Adds the problem document to the OpenAPI schema, as a possible response of every route."""
    keys = {"type": "string", "title": "string", "status": "integer", "code": "string", "detail": "string"}
    properties = {name: {"type": kind} for name, kind in keys.items()} | {
        "errors": {"type": "array", "items": {"type": "string"}}
    }
    result["components"]["schemas"]["Problem"] = {"type": "object", "properties": properties, "required": list(keys)}
    content = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    for operation in (operation for route in result["paths"].values() for operation in route.values()):
        operation["responses"] |= {
            "4XX": {"description": "Refused. `detail` says why, and `code` is stable.", "content": content},
            "503": {"description": "A part of the service is down. Send the same request again.", "content": content},
        }
    return result
