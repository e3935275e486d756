"""A draft's Publish tab: every question with its key and passage, the faults, and the samples rerun."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments import authoring
from assessments.admin import audience
from assessments.attempts import fewer_tries
from assessments.models import PUBLISH
from assessments.publishing import versions
from assessments.studio import drafts
from assessments.studio.models import Draft
from assessments.studio.tasks import ask_studio, ground_in_worker
from coaching.core.web.pages import id_in, reporting, require, user_of


def page(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    if request.method == "POST":
        with reporting(request):
            return _act(request, draft)
        return redirect(request.path)
    source, context = draft.source, dict[str, Any]()
    with reporting(request):
        report = ask_studio("check", draft.pk, True)
        draft.refresh_from_db()
        if report["revision"] != draft.revision or source != draft.source:
            return redirect(request.path)
        graph = None if report["faults"] else authoring.parse(drafts.data_in(source))
        nodes, previous = graph.steps if graph else [], draft.assessment.latest if draft.assessment else None
        context = {
            "report": report,
            "shutting_out": list(fewer_tries.warnings(previous, graph.max_attempts if graph else None)),
            "failing": [each for each in report.get("samples", ()) if each["holds"] is False],
            "cases": sum(each["cases"] for each in report.get("reviewing", {}).values()),
            "nodes": [
                {
                    "node": node,
                    "text": node.lines()[0],
                    "key": [(name, field.key()) for name, field in node.captures.items() if field.key()],
                    "passages": report["citations"].get(node.id, ()),
                    "reviewing": report["reviewing"].get(node.id),
                    "is_tied": not getattr(node, "source", True),
                    "warnings": report["warnings"].get(node.id, ()),
                }
                for node in nodes
            ],
        }
    latest = draft.assessment.latest.number if draft.assessment else 0
    context |= versions.state_for_page(draft.assessment) | audience.fields_for(request, draft.assessment)
    return context | {"latest": latest, "has_changes": drafts.has_changes(draft)}


def _act(request: HttpRequest, draft: Draft) -> HttpResponse:
    revision = id_in(request, "revision")
    if "reset" in request.POST:
        drafts.reset(draft, user_of(request), revision)
        return redirect("admin:studio_edit", draft.pk)
    if "delete" in request.POST:
        drafts.delete(draft, revision)
        return redirect("admin:plumbline_assessments_draft_changelist")
    require(request.user.has_perm(PUBLISH))
    chosen = audience.chosen_in(request, None) if "audience" in request.POST and not draft.assessment else None
    version = drafts.publish(
        draft, user_of(request), revision, ground_in_worker, request.POST.get("page_digest"), chosen
    )
    messages.success(request, f"Published {version}.")
    return redirect("admin:plumbline_assessments_assessment_change", version.assessment_id)
