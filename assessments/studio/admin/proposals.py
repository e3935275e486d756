"""Questions that were drafted or imported, for the trainer to accept, edit or drop."""

import json
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from assessments import runs
from assessments.engine.fields.base import FieldWithFeedback
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.strict import StrictNode
from assessments.studio import drafts, language_names, right_answers
from assessments.studio.admin import choosing_documents, importing
from assessments.studio.controls import VERDICT_FEEDBACK
from assessments.studio.importing import find_missing_answers
from assessments.studio.models import Draft, Proposal
from coaching.core.errors import Invalid
from coaching.core.web.pages import ids_in, reporting, user_of

AT_ONCE = 12


def page(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    if request.method == "POST":
        with reporting(request):
            if response := _act(request, draft):
                return response
        return redirect(request.path)
    cards = [_card(proposal) for proposal in draft.proposals.filter(dropped=False)]
    return {
        "cards": cards,
        "has_llm": bool(settings.LLM_MODEL),
        "run": runs.latest("proposals", draft.pk),
        "held": len(list(drafts.nodes_in(drafts.data_in(draft.source)))),
        **choosing_documents.context_for(request, draft),
    }


def _card(proposal: Proposal) -> dict[str, Any]:
    [node] = Graph.model_validate(drafts.heading("Draft", []) | {"nodes": [json.loads(proposal.node)]}).steps
    return {
        "proposal": proposal,
        "text": node.words,
        "scenario": getattr(node, "scenario", None),
        "goals": list(node.goals.values()),
        "fields": list(node.captures.values()),
        "key": right_answers.of(node),
        "languages": [language_names.name(code) for code in proposal.translations],
        "feedback": _feedback_of(node),
        "source": getattr(node, "source", ()),
    }


def _feedback_of(node: BaseNode) -> list[tuple[str, str]]:
    """Each text, after the words for when it is shown."""
    if not isinstance(node, StrictNode):
        return []
    fields = [field for field in node.fields.values() if isinstance(field, FieldWithFeedback)]
    on_answers = [(f"If they answer “{answer}”", text) for field in fields for answer, text in field.feedback.items()]
    on_verdicts = [(each["label"], getattr(node.feedback, each["key"])) for each in VERDICT_FEEDBACK["controls"]]
    return [(when, text) for when, text in (*on_verdicts, *on_answers) if text]


def _act(request: HttpRequest, draft: Draft) -> HttpResponse | None:
    user, post = user_of(request), request.POST
    if "more" in post:
        runs.ask_for("proposals", draft.pk, user, count=AT_ONCE)
    elif "role_play" in post:
        runs.ask_for("proposals", draft.pk, user, role_play=True)
    elif "use_documents" in post:
        choosing_documents.use(request, draft)
    elif "find_answers" in post:
        find_missing_answers(draft, user)
    elif "import" in post:
        return importing.respond(request, str(drafts.data_in(draft.source).get("language") or "en"), lambda name: draft)
    elif "drop" in post:
        drafts.drop(draft, ids_in(post.getlist("chosen")))
    elif added := drafts.accept(draft, user, ids_in(post.getlist("edit") or post.getlist("chosen"))):
        messages.success(request, f"{len(added)} added to the draft. Read them through, then try them out.")
        return redirect(reverse("admin:studio_edit", args=[draft.pk]) + f"#{quote(added[0])}")
    else:
        raise Invalid("invalid_request", "Tick the questions that you want first.")
    return None
