"""Reading attempts and their results."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.models import DELETION, LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from assessments.attempts import certificates, conversation, lifecycle, log, replaying, results, timeline
from assessments.models import Attempt
from assessments.models.people import marked_name
from coaching.core import teams
from coaching.core.text.plain import counted
from coaching.core.web.consequences import Consequence
from coaching.core.web.deleting import DeletingAdmin
from coaching.core.web.pages import TeamsChoices, badge, ids_in, user_of


def _title_of(attempt: Attempt) -> str:
    return f"{marked_name(attempt.learner)} on {attempt.assessment}"


class WhoFilter(admin.SimpleListFilter):
    """Filters attempts by who took them. It shows people's attempts by default."""

    title, parameter_name = "who took it", "who"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [
            ("people", "People"),
            ("update", "People, on an update"),
            ("trial", "Trials"),
            ("simulated", "Simulated learners"),
        ]

    def value(self) -> str:
        return super().value() or "people"

    def choices(self, changelist: Any) -> Iterator[Any]:
        return iter(list(super().choices(changelist))[1:])

    def queryset(self, request: HttpRequest, queryset: QuerySet[Attempt]) -> QuerySet[Attempt]:
        return queryset.filter(purpose=Attempt.Purpose.REAL if self.value() == "people" else self.value())


@admin.register(Attempt)
class AttemptAdmin(DeletingAdmin):
    list_display = ["who", "assessment", "state", "points", "outcome", "created_at"]
    list_filter = [WhoFilter, "status", "passed", ("assessment", TeamsChoices)]
    show_full_result_count = False
    list_select_related = ["learner__identity", "assessment"]
    search_fields = ["learner__username", "learner__first_name", "learner__identity__external_id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        return teams.within(user_of(request), Attempt.objects.without_practice())

    def get_urls(self) -> list[URLPattern]:
        return [
            path("<uuid:pk>/replay/", self.admin_site.admin_view(self.replay), name="attempt_replay"),
            *super().get_urls(),
        ]

    def replay(self, request: HttpRequest, pk: UUID) -> HttpResponse:
        attempt = self.viewed(request, str(pk))
        every = timeline.steps_of(attempt.version.graph, log.read(attempt))
        steps_shown = max(1, min(len(every), *ids_in(request.GET.getlist("step")) or [2]))
        context = {
            "steps": every[:steps_shown],
            "steps_shown": steps_shown,
            "total": len(every),
            "replay": replaying.replay(pk),
        }
        return self.page(request, "replay", f"Replay of {_title_of(attempt)}", original=attempt, **context)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def consequences_of_deleting(self, request: HttpRequest, row: Attempt) -> list[Consequence]:
        names = [f"{marked_name(row.learner)}: {held.title}" for held in certificates.of(row)]
        return [Consequence(f"This revokes {counted(len(names), 'certificate')}.", names)] if names else []

    def delete_model(self, request: HttpRequest, obj: Attempt) -> None:
        lifecycle.erase(obj.pk)

    def log_deletions(self, request: HttpRequest, queryset: Any) -> None:
        """The entry holds the learner's id, by which erasing them finds it. Names are not unique."""
        for attempt in queryset:
            LogEntry.objects.log_actions(user_of(request).pk, [attempt], DELETION, f"learner {attempt.learner_id}")

    @admin.display(description="learner")
    def who(self, attempt: Attempt) -> str:
        return f"Simulated: {attempt.simulated}" if attempt.simulated else marked_name(attempt.learner)

    @admin.display(description="status", ordering="status")
    def state(self, attempt: Attempt) -> str:
        return badge(attempt.status)

    @admin.display(ordering="score")
    def points(self, attempt: Attempt) -> str:
        return f"{round(attempt.score, 2):g} of {round(attempt.max_score, 2):g}"

    def outcome(self, attempt: Attempt) -> str:
        return badge(attempt.outcome) if attempt.outcome in ("passed", "not_passed", "not_completed", "void") else ""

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
        return self.page(request, "attempt", _title_of(attempt), original=attempt, **context)
