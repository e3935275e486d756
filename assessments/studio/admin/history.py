"""A draft's History tab."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.models import Version
from assessments.studio import drafts, sittings
from assessments.studio.models import Draft
from coaching.core.web.pages import id_in, reporting, user_of

AT_ONCE = 15


def page(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    if request.method == "POST":
        with reporting(request):
            drafts.restore(draft, user_of(request), id_in(request, "restore"), id_in(request, "revision"))
            messages.success(request, "The draft was put back. What it replaced is in the history.")
            return redirect("admin:studio_edit", draft.pk)
        return redirect(request.path)
    theirs = Version.objects.filter(assessment=draft.assessment_id).select_related("published_by")
    published = list(theirs.defer("definition", "source", "citations"))
    entries: list[dict[str, Any]] = [{"at": each.at, "sitting": each} for each in sittings.of(draft, published)]
    entries += [{"at": each.created_at, "version": each} for each in published]
    entries.sort(key=lambda entry: entry["at"], reverse=True)
    return {"sheet": Paginator(entries, AT_ONCE).get_page(request.GET.get("page"))}
