"""The list of drafts, and the page that starts one."""

from pathlib import PurePath

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments import authoring, runs
from assessments.models import Assessment
from assessments.studio import drafts, language_names
from assessments.studio.admin import choosing_documents, importing, proposals
from assessments.studio.models import Draft
from coaching.core import teams
from coaching.core.errors import Invalid
from coaching.core.text.plain import storable
from coaching.core.web.pages import PageAdmin, reporting, require, user_of
from documents.services import catalogue

MOST_LISTED = 200


def list_of_drafts(admin: PageAdmin, request: HttpRequest) -> HttpResponse:
    require(admin.has_view_permission(request))
    if request.method == "POST":
        require(admin.has_change_permission(request))
        named = Assessment.objects.filter(slug=storable(request.POST.get("open", "")))
        if assessment := teams.within(user_of(request), named).first():
            return redirect("admin:studio_edit", drafts.open_for(assessment, user_of(request)).pk)
    listed = (
        admin.get_queryset(request)
        .select_related("updated_by")
        .annotate(
            waiting=Count("proposals", filter=Q(proposals__dropped=False)),
            has_changes=drafts.differs_from_its_version(),
        )
    )
    return admin.page(request, "studio/drafts", "Studio", drafts=listed.order_by("-updated_at")[:MOST_LISTED])


def new_assessment(admin: PageAdmin, request: HttpRequest) -> HttpResponse:
    require(admin.has_add_permission(request))
    if request.method == "POST":
        with reporting(request):
            return _start(request)
    context = {
        "documents": choosing_documents.choices(request),
        "chosen": request.POST.getlist("documents") or request.GET.getlist("document"),
        "typed": request.POST,
        "languages": language_names.grouped(),
    }
    return admin.page(request, "studio/new", "New assessment", **context)


def _start(request: HttpRequest) -> HttpResponse:
    user, way = user_of(request), request.POST.get("way")
    slugs = list(map(storable, request.POST.getlist("documents")))
    language = request.POST.get("language", "").strip() or "en"
    authoring.check_language(language)
    if way == "draft" and not slugs:
        raise Invalid("no_documents", "Tick the document to draft from.")
    catalogue.check_reach(slugs, user)
    if way == "draft":
        catalogue.current_edition_ids(slugs, user)

    def create(usual_title: str) -> Draft:
        return drafts.create(user, storable(request.POST.get("title", "").strip() or usual_title), slugs, language)

    if way == "import":
        return importing.respond(request, language, lambda name: create(drafts.title_from(PurePath(name).stem)))
    draft = create(catalogue.titles_of(slugs)[slugs[0]] if slugs else "Untitled")
    if way == "draft":
        runs.ask_for("proposals", draft.pk, user, count=proposals.AT_ONCE)
    return redirect("admin:studio_proposals" if way == "draft" else "admin:studio_edit", draft.pk)
