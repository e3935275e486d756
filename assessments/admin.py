"""The trainer's pages for assessments and attempts."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import Count, Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.engine.nodes.strict import StrictNode
from assessments.models import Assessment, Attempt, Example, Version
from assessments.services import attempts, conversation, examples, publishing, results
from assessments.tasks import ground_in_worker
from documents.errors import Problem
from documents.models import Document
from documents.pages import Pages, badge, require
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
        return self.editor(request, self.viewed(request, object_id))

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
        context = {"original": assessment, "version": version, "source": source, "causes": causes}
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
            for node in version.graph.nodes
            if isinstance(node, StrictNode)
        ]
        if version
        else []
    )


@admin.register(Attempt)
class AttemptAdmin(Pages):
    list_display = ["learner", "assessment", "state", "points", "outcome", "created_at"]
    list_filter = ["status", "passed", "assessment"]
    list_select_related = ["learner", "assessment"]
    search_fields = ["learner__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Attempt) -> None:
        attempts.erase(obj.pk)

    @admin.display(description="status", ordering="status")
    def state(self, attempt: Attempt) -> str:
        return badge(attempt.status)

    @admin.display(ordering="score")
    def points(self, attempt: Attempt) -> str:
        return f"{round(attempt.score, 2):g} of {round(attempt.max_score, 2):g}"

    def outcome(self, attempt: Attempt) -> str:
        return "" if attempt.passed is None else badge("passed" if attempt.passed else "failed")

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        attempt = self.viewed(request, object_id)
        lines = conversation.describe(attempt, with_transcript=True)["transcript"]
        context = {
            "result": results.full_result(attempt),
            "lines": lines,
            "state": self.state(attempt),
            "outcome": self.outcome(attempt),
        }
        return self.page(request, "attempt", str(attempt), original=attempt, **context)


@admin.register(Example)
class ExampleAdmin(Pages):
    """What the grader has learnt from reviewers. A trainer can switch any of it off."""

    list_display = ["assessment", "key_point", "text", "made", "state", "created_at"]
    list_display_links = None
    list_filter = ["assessment", "made", "in_use"]
    list_select_related = ["assessment"]
    search_fields = ["text", "key_point"]
    actions = ["switch_off", "switch_on"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:plumbline_assessments_example_changelist")

    def state(self, example: Example) -> str:
        if not examples.is_current(example, example.assessment.latest):
            return badge("withdrawn")
        return badge("in_use" if example.in_use else "switched_off")

    @admin.action(description="Switch off: stop learning from these", permissions=["change"])
    def switch_off(self, request: HttpRequest, chosen: QuerySet[Example]) -> None:
        messages.success(request, f"Switched off: {examples.set_in_use(chosen, False)}.")

    @admin.action(description="Switch on again", permissions=["change"])
    def switch_on(self, request: HttpRequest, chosen: QuerySet[Example]) -> None:
        messages.success(request, f"Switched on: {examples.set_in_use(chosen, True)}.")
