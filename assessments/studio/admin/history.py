"""A draft's History tab."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.studio import drafts, history
from assessments.studio.models import Draft
from coaching.core.web.pages import id_in, reporting, user_of

AT_ONCE = 20


def page(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    if request.method == "POST":
        with reporting(request):
            drafts.restore(draft, user_of(request), id_in(request, "restore"), id_in(request, "revision"))
            messages.success(request, "The draft was put back. What it replaced is in the history.")
            return redirect("admin:studio_edit", draft.pk)
        return redirect(request.path)
    sheet = Paginator(draft.history.all(), AT_ONCE).get_page(request.GET.get("page"))
    return {"sheet": sheet, "entries": history.changes(draft, (sheet.number - 1) * AT_ONCE, AT_ONCE)}
