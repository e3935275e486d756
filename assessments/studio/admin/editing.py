"""The form editor, what its script calls, and the YAML tab."""

from collections.abc import Iterable
from typing import Any, Literal

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from pydantic import BaseModel, ValidationError

from assessments.models import PUBLISH
from assessments.publishing import stale_keys
from assessments.studio import as_written, drafts, language_names, naming, unit_names
from assessments.studio.controls import CONTROLS, SKILL_CHOICES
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
    kind: Literal["time", "date", "number", "difference", "share"] = "number"
    text: str = ""
    unit: str = ""
    language: str = "en"


def form(request: HttpRequest, draft: Draft) -> dict[str, Any]:
    data = drafts.data_in(draft.source)
    language, documents = _language_of(data), teams.within(user_of(request), Document.objects.order_by("title"))
    used = {str(part.get("unit", "")) for node in drafts.nodes_in(data) for part in naming.parts_of(node).values()}
    given = {
        "data": data,
        "controls": CONTROLS,
        "documents": list(documents.values_list("slug", "title")),
        "languages": language_names.grouped(also=language),
        "units": unit_names.GROUPS,
        "listed_units": _listed_units(used, language),
        "skills": SKILL_CHOICES,
        "upload_page": reverse("admin:plumbline_documents_document_add"),
        "has_llm": bool(settings.LLM_MODEL),
        "source_page": reverse("admin:studio_yaml", args=[draft.pk]),
    }
    return {"editor": given}


def _language_of(data: drafts.Data) -> str:
    return str(data.get("language") or "en")


def _listed_units(units: Iterable[str], language: str) -> dict[str, str]:
    """For each unit that is written in another way than the editor's list has it, its entry there."""
    return {unit: listed for unit in units if (listed := unit_names.listed_as(unit, language))}


def _read(given: Call) -> dict[str, str]:
    """Half-typed text is the usual case, so it gets advice and is no error."""
    try:
        return as_written.read(given.kind, storable(given.text)[:200], given.language[:20], storable(given.unit)[:100])
    except Invalid as unclear:
        return {"advice": unclear.detail}


def call(request: HttpRequest, draft: Draft) -> dict[str, Any]:
    try:
        given = Call.model_validate_json(request.body)
    except ValidationError as fault:
        raise Invalid("invalid_request", "The editor sent something that can't be read. Reload the page.") from fault
    if given.action == "read":
        return _read(given)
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
            keyed = dict(ask_studio("key", setting, question, given.options))
            used = [str(part.get("unit", "")) for part in keyed["fields"].values()]
            return keyed | {"listed_units": _listed_units(used, _language_of(setting))}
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
