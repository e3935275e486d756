"""A draft's Publish tab: what has changed, what is worth a look, and every question with its right answer."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments import authoring
from assessments.admin import audience
from assessments.attempts import fewer_tries
from assessments.engine.graph import Graph
from assessments.models import PUBLISH
from assessments.publishing import versions
from assessments.studio import drafts, naming, releasing, right_answers, samples, version_notes
from assessments.studio.models import Draft
from assessments.studio.tasks import ask_studio, ground_in_worker
from coaching.core.errors import Conflict, Invalid
from coaching.core.web.pages import id_in, reporting, require, user_of

Report = dict[str, Any]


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
        data = drafts.data_in(source)
        context = {"report": report, "is_empty": not data.get("nodes")}
        if not report["faults"]:
            graph = authoring.parse(data)
            context |= _described(graph, report, naming.Names(drafts.nodes_in(data))) | _since_the_last(draft, graph)
    latest = draft.assessment.latest.number if draft.assessment else 0
    context |= versions.state_for_page(draft.assessment) | audience.fields_for(request, draft.assessment)
    return context | {"latest": latest, "has_changes": drafts.has_changes(draft)}


def _described(graph: Graph, report: Report, names: naming.Names) -> dict[str, Any]:
    rerun = [
        each
        | {
            "title": names.title(each["node"]) if each["node"] in graph.by_id else "A question that was removed",
            "wanted": samples.VERDICTS.get(each["wanted"], each["wanted"]),
            "got": samples.VERDICTS.get(each["got"], each["got"]),
        }
        for each in report["samples"]
    ]
    sets = version_notes.sets_in(graph)
    return {
        "summary": version_notes.summary_of(graph),
        "stale": [(node, names.title(node), changes[0]["proposed"]) for node, changes in report["stale"].items()],
        "rerun": rerun,
        "failing": [each for each in rerun if each["holds"] is False],
        "cases": sum(each["cases"] for each in report["reviewing"].values()),
        "steps": [
            {
                "id": node.id,
                "words": names.readable(node.words),
                "set": sets.get(node.id),
                "key": right_answers.of(node),
                "passages": report["citations"].get(node.id, ()),
                "reviewing": report["reviewing"].get(node.id),
                "is_note": not node.takes_an_answer,
                "is_tied": not getattr(node, "source", True),
                "is_stale": node.id in report["stale"],
            }
            for node in graph.steps
        ],
    }


def _since_the_last(draft: Draft, graph: Graph) -> dict[str, Any]:
    if draft.assessment is None:
        return {}
    previous, edition_ids = draft.assessment.latest, versions.editions_for(graph)
    return {
        "is_unchanged": versions.is_the_same(previous, graph, edition_ids),
        "changes": version_notes.since(previous, graph, edition_ids),
        "shutting_out": list(fewer_tries.warnings(previous, graph.max_attempts)),
    }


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
    try:
        version = releasing.publish(
            draft, user_of(request), revision, ground_in_worker, request.POST.get("page_digest"), chosen
        )
    except Invalid as refusal:
        if refusal.code != "invalid_assessment":
            raise
        # The page lists the causes, in the trainer's words.
        raise Conflict("invalid_assessment", "Nothing was published, since something needs mending first.") from refusal
    messages.success(request, f"Published “{version.assessment}”, version {version.number}.")
    return redirect("admin:plumbline_assessments_assessment_change", version.assessment_id)
