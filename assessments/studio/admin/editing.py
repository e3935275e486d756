"""The form editor, what its script calls, and the YAML tab."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from pydantic import BaseModel, ValidationError

from assessments.models import PUBLISH
from assessments.publishing import stale_keys
from assessments.studio import drafts
from assessments.studio.controls import CONTROLS
from assessments.studio.models import Draft
from assessments.studio.tasks import ask_studio
from coaching.core import teams
from coaching.core.errors import Invalid, Problem
from coaching.core.files.tables import encoding_warnings, text_of
from coaching.core.text.plain import storable
from coaching.core.web.pages import require, user_of
from documents.models import Document
from documents.services import catalogue


class Call(BaseModel):
    action: str
    base: drafts.Data = {}
    data: drafts.Data = {}
    side: str = ""
    question: str = ""
    source: str = ""
    options: list[str] = []
    change: int = 0


def form(request: HttpRequest, draft: Draft) -> dict[str, Any]:
    documents = list(teams.within(user_of(request), Document.objects.all()).values_list("slug", flat=True))
    return {"editor": {"data": drafts.data_in(draft.source), "controls": CONTROLS, "documents": documents}}


def call(request: HttpRequest, draft: Draft) -> dict[str, Any]:
    try:
        given = Call.model_validate_json(request.body)
    except ValidationError as fault:
        raise Invalid("invalid_request", "The editor sent something that can't be read. Reload the page.") from fault
    setting, question = drafts.data_in(draft.source) | {"nodes": None}, storable(given.question)[:2000]
    if given.action != "save":
        catalogue.check_reach(drafts.documents_in(setting), user_of(request))
    match given.action:
        case "save":
            saved = drafts.save(draft, user_of(request), given.base, given.data, given.side)
            return {"data": drafts.data_in(saved.source)}
        case "check":
            return dict(ask_studio("check", draft.pk, False))
        case "dismiss":
            require(request.user.has_perm(PUBLISH))
            stale_keys.dismiss(given.change, user_of(request))
            return {}
        case "passages":
            return dict(ask_studio("passages", setting, question, storable(given.source)[:2000]))
        case "key":
            return dict(ask_studio("key", setting, question, given.options))
    raise Invalid("invalid_request", "The editor asked for something unknown. Reload the page.")


def yaml(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    if "download" in request.GET:
        name = content_disposition_header(True, f"{slugify(draft.title) or 'assessment'}.yaml")
        return HttpResponse(draft.source, "application/yaml; charset=utf-8", headers={"Content-Disposition": name})
    if request.method != "POST":
        return {"source": draft.source, "base": draft.source}
    source, base = (storable(request.POST.get(name, "")).replace("\r\n", "\n") for name in ("source", "base"))
    try:
        if file := request.FILES.get("file"):
            source = text_of(data := file.read())
            for warning in encoding_warnings(data):
                messages.warning(request, warning)
        drafts.save(
            draft, user_of(request), drafts.data_in(base), drafts.data_in(source), request.POST.get("side", ""), source
        )
    except Problem as problem:
        return {"source": source, "base": base, "problem": problem}
    messages.success(request, "The draft was saved.")
    return redirect(request.path)
