"""The SCIM routes, under /scim/v2/."""

import json

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request
from scim2_models import ForbiddenException, InvalidValueException, SCIMException, UnauthorizedException
from scim2_server.handler import ScimHandler
from scim2_server.requests import ScimRequest
from scim2_server.responses import ScimResponse
from scim2_server.service import ScimService

from coaching.accounts.scim import dialects, resources, status
from coaching.accounts.scim.models import SYNC_DIRECTORY
from coaching.accounts.scim.storage import Storage
from coaching.accounts.tokens import BearerAuthentication
from coaching.core.database.locks import lock_by_name
from coaching.core.errors import Problem

SERVICE = ScimService(resources.PROVIDER)


@csrf_exempt
def serve(request: HttpRequest, path: str = "") -> HttpResponse:
    try:
        _check_token(request)
        answer = _answer(request, f"/{path.strip('/')}")
    except SCIMException as refusal:
        answer = SERVICE.error_response(refusal)
    body = b"" if answer.body is None else json.dumps(answer.body)
    return HttpResponse(body, status=answer.status, headers=answer.headers)


def _check_token(request: HttpRequest) -> None:
    try:
        found = BearerAuthentication().authenticate(Request(request))
    except AuthenticationFailed as fault:
        raise UnauthorizedException(detail=str(fault.detail)) from None
    if found is None:
        raise UnauthorizedException(detail="Send the directory's token as “Authorization: Bearer TOKEN”.")
    if not found[0].has_perm(SYNC_DIRECTORY):
        raise ForbiddenException(detail="This token is not the directory's. Make one under Directory in the admin.")


def _answer(request: HttpRequest, path: str) -> ScimResponse:
    body, storage = dialects.with_numbers_as_text(request.body), Storage()
    if request.method == "PATCH" and path.lower().startswith("/users/"):
        body = dialects.with_managers_mended(body)
    elif request.method == "PATCH":
        body, is_answered_whole = (
            dialects.with_members_mended(body),
            {"attributes", "excludedAttributes"} & {*request.GET},
        )
        storage = Storage(None if is_answered_whole else dialects.members_touched(body))
    else:
        body = dialects.with_person_mended(body)
    query = dialects.with_filter_mended(request.GET.dict())
    sent = ScimRequest(str(request.method), status.base_url(), path, query, dict(request.headers), body)
    status.note_request()
    try:
        with transaction.atomic():
            if request.method != "GET":
                # A change reads the whole resource and writes it back, so two at once would lose one.
                lock_by_name("directory")
            return ScimHandler(SERVICE, storage).handle(sent)
    except (Problem, SCIMException) as fault:
        refusal = InvalidValueException(detail=fault.detail) if isinstance(fault, Problem) else fault
        if request.method != "GET":
            status.note_refusal(f"{request.method} {path}", str(refusal))
        raise refusal from None
