"""The documents, with each rule marked as asked or not. Choosing a sentence proposes a question on it."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from assessments.studio import coverage, drafts, suggesting
from assessments.studio.models import Draft
from assessments.studio.tasks import ask_studio
from coaching.core.errors import Problem
from coaching.core.text.plain import storable
from coaching.core.web.pages import reporting


def page(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    if request.method == "POST":
        with reporting(request):
            proposal = ask_studio("sentence", draft.pk, storable(request.POST.get("sentence", "")))
            messages.success(request, "Here is a question on that sentence. Tick it to add it to the draft.")
            return redirect(reverse("admin:studio_proposals", args=[draft.pk]) + f"#proposal-{proposal}")
        return redirect(request.get_full_path())
    try:
        edition_ids = suggesting.editions_of(drafts.data_in(draft.source))
        sheet = Paginator(coverage.sentences_in(edition_ids), coverage.ON_A_PAGE).get_page(request.GET.get("page"))
        found = ask_studio("coverage", draft.pk, sheet.number)
    except Problem as problem:
        return {"fault": problem.detail}
    lines = coverage.lines_of(draft, list(sheet), found["rules"], found["cited"])
    rules = [line for line in lines if line.is_rule]
    only_unasked = "unasked" in request.GET
    return {
        "sheet": sheet,
        "lines": [line for line in rules if not line.asked_in] if only_unasked else lines,
        "only_unasked": only_unasked,
        "rules": len(rules),
        "asked": sum(bool(line.asked_in) for line in rules),
    }
