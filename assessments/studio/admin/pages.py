"""The list of drafts, the page that starts one, and the routes to a draft's tabs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from assessments import authoring, runs
from assessments.models import Assessment
from assessments.studio import drafts
from assessments.studio.admin import coverage, editing, history, importing, languages, proposals, publishing, trying
from assessments.studio.models import Draft
from coaching.core import teams
from coaching.core.errors import Invalid, Problem
from coaching.core.text.plain import storable
from coaching.core.web.pages import PageAdmin, reporting, require, user_of
from documents.models import Document
from documents.services import catalogue

# A tab gives a response of its own, or what its template needs.
Tab = Callable[[HttpRequest, Draft], HttpResponse | dict[str, Any]]
TABS: dict[str, tuple[str, Tab]] = {
    "edit": ("Edit", editing.form),
    "proposals": ("Proposals", proposals.page),
    "coverage": ("Coverage", coverage.page),
    "try": ("Try out", trying.page),
    "languages": ("Languages", languages.page),
    "yaml": ("YAML", editing.yaml),
    "history": ("History", history.page),
    "publish": ("Publish", publishing.page),
}
READ_NO_DOCUMENT = ("edit", "languages", "yaml", "history")


@admin.register(Draft)
class DraftAdmin(PageAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        tabs = [
            path(f"<int:pk>/{name}/", guarded(partial(self.tab, name=name)), name=f"studio_{name}") for name in TABS
        ]
        return [*tabs, path("<int:pk>/call/", guarded(self.call), name="studio_call"), *super().get_urls()]

    def editable(self, request: HttpRequest, pk: int) -> Draft:
        require(self.has_change_permission(request))
        draft: Draft = self.viewed(request, str(pk))
        return draft

    def tab(self, request: HttpRequest, pk: int, name: str) -> HttpResponse:
        draft = self.editable(request, pk)
        try:
            if name not in READ_NO_DOCUMENT:
                catalogue.check_reach(drafts.documents_in(drafts.data_in(draft.source)), user_of(request))
        except Problem as problem:
            messages.error(request, problem.detail)
            return redirect("admin:studio_yaml", draft.pk)
        context = TABS[name][1](request, draft)
        if isinstance(context, HttpResponse):
            return context
        tabs = [(f"admin:studio_{each}", label, each == name) for each, (label, _) in TABS.items()]
        waiting = draft.proposals.filter(dropped=False).count()
        return self.page(request, f"studio/{name}", draft.title, original=draft, tabs=tabs, waiting=waiting, **context)

    def call(self, request: HttpRequest, pk: int) -> HttpResponse:
        try:
            return JsonResponse(editing.call(request, self.editable(request, pk)))
        except Problem as problem:
            return JsonResponse(
                {"code": problem.code, "detail": problem.detail, "causes": problem.causes}, status=problem.status
            )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:studio_edit", self.viewed(request, object_id).pk)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        if request.method == "POST":
            require(self.has_change_permission(request))
            named = Assessment.objects.filter(slug=storable(request.POST.get("open", "")))
            if assessment := teams.within(user_of(request), named).first():
                return redirect("admin:studio_edit", drafts.open_for(assessment, user_of(request)).pk)
        listed = (
            self.get_queryset(request)
            .select_related("updated_by")
            .annotate(
                waiting=Count("proposals", filter=Q(proposals__dropped=False)),
                has_changes=drafts.differs_from_its_version(),
            )
        )
        rows = [(draft, draft.has_changes) for draft in listed.order_by("-updated_at")[:200]]
        return self.page(request, "studio/drafts", "Studio", rows=rows)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_add_permission(request))
        if request.method == "POST":
            with reporting(request):
                return self.start(request)
        chosen = request.POST.getlist("documents") or request.GET.getlist("document")
        documents = teams.within(user_of(request), Document.objects.all())
        context = {"documents": documents, "chosen": chosen, "typed": request.POST}
        return self.page(request, "studio/new", "New assessment", **context)

    def start(self, request: HttpRequest) -> HttpResponse:
        user, way = user_of(request), request.POST.get("way")
        slugs, language = (
            list(map(storable, request.POST.getlist("documents"))),
            request.POST.get("language", "").strip() or "en",
        )
        authoring.check_language(language)
        if way == "draft" and not slugs:
            raise Invalid("no_documents", "Tick the document to draft from.")
        catalogue.check_reach(slugs, user)
        if way == "draft":
            catalogue.current_edition_ids(slugs, user)

        def create(name: str) -> Draft:
            title = request.POST.get("title", "").strip() or drafts.title_from(name.split(".")[0])
            return drafts.create(user, storable(title), slugs, language)

        if way == "import":
            return importing.respond(request, language, create)
        draft = create(slugs[0] if slugs else "untitled")
        if way == "draft":
            runs.ask_for("proposals", draft.pk, user, count=proposals.AT_ONCE)
        return redirect("admin:studio_proposals" if way == "draft" else "admin:studio_edit", draft.pk)
