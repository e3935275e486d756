"""The list of drafts, the page that starts one, and the routes to a draft's tabs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse

from assessments.studio import drafts
from assessments.studio.admin import (
    coverage,
    editing,
    history,
    languages,
    proposals,
    publishing,
    starting,
    trying,
)
from assessments.studio.models import Draft
from coaching.core.errors import Problem
from coaching.core.web.pages import PageAdmin, require, user_of
from documents.services import catalogue

# A tab gives a response of its own, or what its template needs.
Tab = Callable[[HttpRequest, Draft], HttpResponse | dict[str, Any]]
TABS: dict[str, tuple[str, Tab]] = {
    "edit": ("Questions", editing.form),
    "proposals": ("Suggestions", proposals.page),
    "coverage": ("Coverage", coverage.page),
    "try": ("Try out", trying.page),
    "languages": ("Languages", languages.page),
    "yaml": ("Advanced", editing.yaml),
    "history": ("History", history.page),
    "publish": ("Publish", publishing.page),
}
MAIN_PATH = ("edit", "try", "publish")
READ_NO_DOCUMENT = ("edit", "languages", "yaml", "history")


def _tabs_around(current: str) -> dict[str, list[tuple[str, str, bool]]]:
    """The main path, what stands beside it, and what is folded away. The tab that is open is never folded."""
    places: dict[str, list[tuple[str, str, bool]]] = {"main": [], "beside": [], "folded": []}
    for name in sorted(TABS, key=lambda each: each == "yaml"):
        place = "main" if name in MAIN_PATH else "beside" if name in ("proposals", current) else "folded"
        places[place].append((f"admin:studio_{name}", TABS[name][0], name == current))
    return places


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
            return redirect(reverse("admin:studio_edit", args=[draft.pk]) + "#/documents")
        context = TABS[name][1](request, draft)
        if isinstance(context, HttpResponse):
            return context
        tabs = _tabs_around(name)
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
        return starting.list_of_drafts(self, request)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return starting.new_assessment(self, request)
