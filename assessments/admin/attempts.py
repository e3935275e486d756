"""Reading attempts and their results."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from assessments.models import Attempt
from assessments.models.people import display_name
from assessments.services import attempts, conversation, results
from documents.pages import Pages, badge


@admin.register(Attempt)
class AttemptAdmin(Pages):
    list_display = ["who", "assessment", "state", "points", "outcome", "created_at"]
    list_filter = ["status", "passed", "assessment"]
    list_select_related = ["learner__identity", "assessment"]
    search_fields = ["learner__username", "learner__first_name", "learner__identity__external_id"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Attempt) -> None:
        attempts.erase(obj.pk)

    @admin.display(description="learner")
    def who(self, attempt: Attempt) -> str:
        return display_name(attempt.learner)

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
