from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.attempts import old_facts
from assessments.models import PUBLISH, KeyChange
from assessments.publishing import stale_keys
from coaching.core.web.pages import PageAdmin, badge, reporting, require, user_of


@admin.register(KeyChange)
class KeyChangeAdmin(PageAdmin):
    """Keys that a new edition no longer supports, with the old passage beside the new."""

    list_display = ["question", "version", "edition", "change", "state"]
    list_filter = ["status"]
    list_select_related = ["version__assessment", "edition__document"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def question(self, change: KeyChange) -> str:
        return change.question.lines()[0]

    def change(self, change: KeyChange) -> str:
        return badge(change.kind)

    def state(self, change: KeyChange) -> str:
        return badge(change.status)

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
        context = {
            "kind": badge(change.kind),
            "key": old_facts.key_of(node).items(),
            "old": [change.old],
            "new": [change.new] if change.new else [],
            "passed": old_facts.passed_on_old_facts([change])[change.pk],
        }
        return self.page(request, "key_change", "Changed key", original=change, node=node, **context)
