"""Answers to recheck: those that a new edition no longer supports, with the old passage beside the new."""

from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.attempts import old_facts
from assessments.models import PUBLISH, KeyChange
from assessments.publishing import stale_keys
from assessments.studio import moved_sources, right_answers
from coaching.core.web.pages import PageAdmin, ids_in, reporting, require, user_of

STATES = {
    KeyChange.Status.OUTSTANDING: "To recheck",
    KeyChange.Status.CORRECTED: "Corrected",
    KeyChange.Status.DISMISSED: "Still right",
    KeyChange.Status.SUPERSEDED: "Overtaken by a later edition",
    KeyChange.Status.WITHDRAWN: "Edition withdrawn",
}


@admin.register(KeyChange)
class KeyChangeAdmin(PageAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        found = self.get_queryset(request).select_related("version__assessment", "edition__document")
        is_done = "done" in request.GET
        if editions := ids_in(request.GET.getlist("edition")):
            found = found.filter(edition__in=editions)
        else:
            found = (found.exclude if is_done else found.filter)(status=KeyChange.Status.OUTSTANDING)
        sheet = Paginator(found, self.list_per_page).get_page(request.GET.get("page"))
        rows = [(change, right_answers.of(change.question), STATES[change.status]) for change in sheet]
        context = {"sheet": sheet, "rows": rows, "is_done": is_done, "is_of_one_edition": bool(editions)}
        return self.page(request, "key_changes", "Answers to recheck", **context)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        change = self.viewed(request, object_id)
        if request.method == "POST":
            require(request.user.has_perm(PUBLISH))
            with reporting(request):
                act = stale_keys.undo_dismissal if "undo" in request.POST else stale_keys.dismiss
                act(change.pk, user_of(request))
            return redirect(request.path)
        node = change.question
        waiting = KeyChange.objects.outstanding(change.version.assessment_id).exclude(pk=change.pk)
        context = {
            "state": STATES[change.status],
            "key": right_answers.of(node),
            "old": [change.old],
            "new": [change.new] if change.new else [],
            "passed": old_facts.passed_on_old_facts([change])[change.pk],
            "would_block": change.is_outstanding and moved_sources.would_lack_a_passage(change),
            "next": waiting.first(),
        }
        return self.page(request, "key_change", "Recheck an answer", original=change, node=node, **context)
