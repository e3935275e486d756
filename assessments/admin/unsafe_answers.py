from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.models import UnsafeAnswer
from assessments.models.people import marked_name
from coaching.core.web.pages import PageAdmin, TeamsChoices


@admin.register(UnsafeAnswer)
class UnsafeAnswerAdmin(PageAdmin):
    """Who said something that a reviewer found unsafe or dishonest. Each row leads to its attempt."""

    list_display = ["learner", "assessment", "question", "words", "rule", "created_at"]
    list_filter = [("attempt__assessment", TeamsChoices)]
    list_select_related = ["attempt__learner__identity", "attempt__assessment"]
    search_fields = ["words", "rule", "attempt__learner__username", "attempt__learner__first_name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # It goes with its attempt, and in no other way than by a new ruling.
        return obj is not None and request.user.has_perm("plumbline_assessments.delete_attempt")

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return self.change_view(request, object_id)

    def learner(self, answer: UnsafeAnswer) -> str:
        return marked_name(answer.attempt.learner)

    def assessment(self, answer: UnsafeAnswer) -> str:
        return answer.attempt.assessment.title

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        return redirect("admin:plumbline_assessments_attempt_change", self.viewed(request, object_id).attempt_id)
