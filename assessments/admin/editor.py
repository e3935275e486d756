"""Writing and publishing assessments."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db.models import Exists, Max, OuterRef, Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import URLPattern, path

from assessments.admin import audience, overview
from assessments.insight import figures
from assessments.insight.admin import dashboard, marking, regrade, tools
from assessments.models import PUBLISH, SEE_ALL_ATTEMPTS, Assessment, Assignment, KeyChange
from assessments.practice import admin as practice
from assessments.publishing import versions
from assessments.studio.exports.formats import FORMATS, Export
from assessments.studio.tasks import ground_in_worker
from coaching.core import teams
from coaching.core.errors import Invalid, Problem
from coaching.core.text.plain import storable
from coaching.core.web.pages import PageAdmin, reporting, require, user_of
from documents.models import Document

STARTER = """\
format: 1
slug: my-assessment
title: My assessment
documents: [the-slug-of-a-document]
pass_mark: 0.8
nodes:
  - id: first
    type: strict
    ask: How long does a customer have to bring goods back?
    fields:
      period: {type: number, unit: day, expect: 30}
"""


TABS: dict[str, tuple[str, Callable[[HttpRequest, Assessment], HttpResponseBase | dict[str, Any]]]] = {
    "dashboard": ("Results", dashboard.page),
    "marking": ("Marking quality", marking.page),
    "practice": ("Practice", practice.page),
    "simulate": ("Simulate", tools.simulate),
    "calibrate": ("Strictness", tools.calibrate),
    "experiment": ("Compare versions", tools.experiment),
    "regrade": ("Regrade", regrade.regrade),
}


def _tabs(current: str) -> list[tuple[str, str, bool]]:
    overview = ("admin:plumbline_assessments_assessment_change", "Overview", not current)
    return [overview, *((f"admin:assessment_{name}", label, name == current) for name, (label, _) in TABS.items())]


@admin.register(Assessment)
class AssessmentAdmin(PageAdmin):
    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        own = [
            path(f"<int:pk>/{name}/", guarded(partial(self.tab, name=name)), name=f"assessment_{name}") for name in TABS
        ]
        export = path("<int:pk>/export/", guarded(self.export), name="assessment_export")
        return [*own, export, *super().get_urls()]

    def export(self, request: HttpRequest, pk: int) -> HttpResponse:
        assessment = self.viewed(request, str(pk))
        require(request.user.has_perm(PUBLISH))
        with reporting(request):
            if (name := request.GET.get("type", "qti")) not in FORMATS:
                raise Invalid("invalid_request", "Choose one of the formats under “Export the questions”.")
            return Export(assessment.latest.graph, name).download()
        return redirect("admin:plumbline_assessments_assessment_change", pk)

    def tab(self, request: HttpRequest, pk: int, name: str) -> HttpResponseBase:
        assessment = self.viewed(request, str(pk))
        require(request.user.has_perm(SEE_ALL_ATTEMPTS))
        context = TABS[name][1](request, assessment)
        if isinstance(context, HttpResponseBase):
            return context
        context |= versions.state_for_page(assessment)
        return self.page(request, f"insight/{name}", assessment.title, original=assessment, tabs=_tabs(name), **context)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        query = storable(request.GET.get("q", "")).strip()
        flagged = KeyChange.objects.filter(version__assessment=OuterRef("pk"), status=KeyChange.Status.OUTSTANDING)
        found = (
            self.get_queryset(request)
            .filter(Q(title__icontains=query) | Q(slug__icontains=query))
            .annotate(newest=Max("versions__number"), published_at=Max("versions__created_at"))
            .annotate(has_groups=Exists(Assignment.objects.filter(assessment=OuterRef("pk"))))
            .annotate(is_flagged=Exists(flagged))
        )
        sheet = Paginator(found.order_by("title", "pk"), 50).get_page(request.GET.get("page"))
        taken = figures.by_assessment(list(sheet))
        rows = [(assessment, taken.get(assessment.pk, {})) for assessment in sheet]
        return self.page(request, "assessments", "Assessments", rows=rows, sheet=sheet, query=query)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        require(self.has_add_permission(request))
        return self.editor(request, None)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        assessment = self.viewed(request, object_id)
        if "assign" in request.POST:
            return audience.save(self, request, assessment)
        return self.editor(request, assessment)

    def editor(self, request: HttpRequest, assessment: Assessment | None) -> HttpResponse:
        version = assessment.latest if assessment else None
        source, causes = version.source if version else STARTER, []
        if request.method == "POST":
            require(self.has_add_permission(request))
            assert isinstance(request.user, User)
            source = storable(request.POST.get("source", "")).replace("\r\n", "\n")
            try:
                published = versions.publish_from_page(
                    source, ground_in_worker, request.user, assessment, request.POST.get("page_digest", "")
                )
            except Problem as problem:
                causes = problem.causes or [problem.detail]
            else:
                messages.success(request, f"Published “{published.assessment}”, version {published.number}.")
                return redirect("admin:plumbline_assessments_assessment_change", published.assessment_id)
        context = {"source": source, "causes": causes, **versions.state_for_page(assessment)}
        if assessment and version:
            context |= overview.context_for(request, assessment, version)
            return self.page(request, "assessment", assessment.title, original=assessment, tabs=_tabs(""), **context)
        documents = teams.within(user_of(request), Document.objects.all())[:50]
        return self.page(request, "assessment_from_source", "New assessment from YAML", documents=documents, **context)
