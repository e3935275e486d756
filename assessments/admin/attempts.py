"""Reading attempts and their results."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.models import DELETION, LogEntry
from django.contrib.auth.models import User
from django.db.models import F, Q
from django.db.models.functions import NullIf
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from assessments.admin import attempt_record, listing
from assessments.attempts import certificates, lifecycle, log, replaying, results, timeline
from assessments.models import Attempt, Case
from assessments.models.attempts import AttemptQuerySet
from assessments.models.people import marked_name
from assessments.templatetags.formats import taker
from coaching.core import teams
from coaching.core.text.plain import counted
from coaching.core.web.consequences import Consequence
from coaching.core.web.deleting import DeletingAdmin
from coaching.core.web.pages import ids_in, require, user_of

RULE = "plumbline_reviews.change_case"
MISSED = ("incorrect", "partial", "skipped", "unsafe")
TAKERS = {"": "People", "update": "People, on an update", "trial": "Trials", "simulated": "Simulated learners"}
RESULTS: listing.Tabs = {
    "all": ("All", Q()),
    "waiting": ("Waiting", Q(status=Attempt.Status.AWAITING_REVIEW)),
    "not_passed": ("Not passed", Q(passed=False)),
    "passed": ("Passed", Q(passed=True)),
    "active": ("Under way", Q(status=Attempt.Status.ACTIVE)),
    "appealed": ("Appealed", Q(pk__in=Case.objects.filter(kind=Case.Kind.APPEAL).values("attempt"))),
}
ORDERS: dict[str, tuple[Any, ...]] = {
    "name": ("learner__first_name", "learner__last_name", "learner__username"),
    "score": ((F("score") / NullIf("max_score", 0.0)).asc(nulls_last=True),),
}


@admin.register(Attempt)
class AttemptAdmin(DeletingAdmin):
    def get_queryset(self, request: HttpRequest) -> AttemptQuerySet:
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
            "events": attempt.events.all(),
        }
        return self.page(request, "replay", f"Replay: {taker(attempt)}", original=attempt, **context)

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

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        who, order = request.GET.get("who", ""), request.GET.get("sort", "")
        rows = self.get_queryset(request).select_related("learner__identity", "assessment")
        rows = rows.filter(purpose=who) if who in TAKERS and who else rows.on_record()
        rows = rows.order_by(*ORDERS.get(order, ()), "-created_at")
        found, filters = listing.narrowed(request, rows, "assessment", listing.names_at("learner"))
        listed = listing.in_tabs(request, found, "result", RESULTS)
        return self.page(request, "attempts", "Attempts", takers=TAKERS, who=who, order=order, **filters, **listed)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        attempt, user = self.viewed(request, object_id), user_of(request)
        result, lines = results.full_result(attempt), attempt_record.transcript_of(attempt)
        answers = attempt_record.answers_in(attempt, result, lines)
        # A link from here to a case would tell its reviewer whose answer it is.
        is_hidden = settings.HIDE_NAMES or attempt.version.graph.hide_names
        context = {
            "result": result,
            "share": result["score"] / result["max_score"]
            if result["score"] is not None and result["max_score"]
            else None,
            "answers": answers,
            "failed_on": [each for each in answers if each.result["must_pass"] and each.verdict in MISSED],
            "lines": lines,
            "unsafe_answers": attempt.unsafe_answers.select_related("follow_up__by__identity"),
            "can_rule": user.has_perm(RULE) and not is_hidden and attempt.learner != user,
            "is_ours": teams.within(user, User.objects.filter(pk=attempt.learner_id)).exists(),
        }
        return self.page(request, "attempt", taker(attempt), original=attempt, **context)
