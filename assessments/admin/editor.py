"""Writing and publishing assessments."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import Count, Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.engine.nodes.strict import StrictNode
from assessments.models import MANAGE_GROUPS, Assessment, Cohort, Version
from assessments.services import access, publishing
from assessments.tasks import ground_in_worker
from documents.errors import Problem
from documents.models import Document
from documents.pages import Pages, require
from documents.text import storable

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


@admin.register(Assessment)
class AssessmentAdmin(Pages):
    list_display = ["title", "slug", "version", "attempts_taken"]
    search_fields = ["title", "slug"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Assessment]:
        return Assessment.objects.annotate(newest=Max("versions__number"), taken=Count("attempts", distinct=True))

    def version(self, assessment: Any) -> int:
        return int(assessment.newest)

    def attempts_taken(self, assessment: Any) -> int:
        return int(assessment.taken)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        require(self.has_add_permission(request))
        return self.editor(request, None)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        assessment = self.viewed(request, object_id)
        if "assign" in request.POST:
            require(request.user.has_perm(MANAGE_GROUPS))
            access.assign(assessment, Cohort.objects.filter(name__in=map(storable, request.POST.getlist("groups"))))
            messages.success(request, "The groups were saved.")
            return redirect(request.path)
        return self.editor(request, assessment)

    def editor(self, request: HttpRequest, assessment: Assessment | None) -> HttpResponse:
        version = assessment.latest if assessment else None
        source, causes = version.source if version else STARTER, []
        if request.method == "POST":
            require(self.has_add_permission(request))
            assert isinstance(request.user, User)
            source = storable(request.POST.get("source", "")).replace("\r\n", "\n")
            try:
                published = publishing.publish_text(source, ground_in_worker, request.user)
            except Problem as problem:
                causes = problem.causes or [problem.detail]
            else:
                messages.success(request, f"Published {published}.")
                return redirect("admin:plumbline_assessments_assessment_change", published.assessment_id)
        context = {
            "original": assessment,
            "version": version,
            "source": source,
            "causes": causes,
            "cohorts": Cohort.objects.all(),
            "assigned": Cohort.objects.filter(assignments__assessment=assessment),
        }
        title = assessment.title if assessment else "New assessment"
        return self.page(
            request, "assessment", title, keys=keys_of(version), documents=Document.objects.all()[:50], **context
        )


def keys_of(version: Version | None) -> list[dict[str, Any]]:
    return (
        [
            {
                "node": node,
                "key": [(name, field.key()) for name, field in node.fields.items()],
                "passages": version.citations[node.id],
            }
            for node in version.graph.steps
            if isinstance(node, StrictNode)
        ]
        if version
        else []
    )
