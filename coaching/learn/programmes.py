"""The learner's pages that the server fills: a document to read, and a manager's team."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from assessments.models.people import display_name
from coaching.core.errors import Problem
from coaching.core.text.lines import say
from coaching.core.web.pages import id_in, user_of
from coaching.notifications import smtp
from coaching.programmes import nudging, reading, reports
from coaching.programmes.matrix import Scope

PAGES_AT_ONCE = 20


@never_cache
@login_required
def read(request: HttpRequest, slug: str, document: str) -> HttpResponseBase:
    user, error, status = user_of(request), "", 200
    context: dict[str, object] = {"name": display_name(user)}
    try:
        shown = reading.to_read(user, slug, document)
    except Problem as problem:
        refusal = {"heading": say("You can't read this here"), "advice": problem.detail}
        return render(request, "learn/refusal.html", context | refusal, status=problem.status)
    if "original" in request.GET:
        if shown.viewer.original:
            return FileResponse(shown.edition.file.open("rb"), as_attachment=True, filename=shown.edition.filename)
        error, status = say("This document can be read here, but not downloaded."), 403
    if request.method == "POST":
        try:
            reading.record(user, slug, document, id_in(request, "edition"), request.POST.get("acknowledgement", ""))
            return redirect("learn:home")
        except Problem as problem:
            error = problem.detail
    sheet = Paginator(shown.viewer.numbers, PAGES_AT_ONCE).get_page(None if error else request.GET.get("page"))
    html = shown.viewer.html_of(shown.viewer.shown(sheet))
    context |= {"shown": shown, "sheet": sheet, "html": html, "error": error}
    return render(request, "learn/read.html", context, status=status)


@never_cache
@login_required
def team(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    scope = Scope(manager=user, by=user)
    if request.method == "POST":
        chosen = scope.standings.filter(learner=id_in(request, "nudge"))
        if not nudging.nudge(user, chosen, is_from_manager=True):
            raise Http404
        # Their card now says what became of it.
        return redirect(f"{request.path}#person-{id_in(request, 'nudge')}")
    people = reports.of(scope)
    context = {
        "name": display_name(user),
        "people": people,
        "late": sum(each.is_late for each in people),
        "has_mail": smtp.is_set_up(),
    }
    return render(request, "learn/team.html", context)
