from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from assessments.attempts import old_facts
from assessments.models import KeyChange
from assessments.publishing import key_changes
from coaching.core.pages import PageAdmin, badge


@admin.register(KeyChange)
class KeyChangeAdmin(PageAdmin):
    """Keys that a new edition no longer supports, with the old passage beside the new."""

    list_display = ["question", "version", "edition", "change", "state"]
    list_select_related = ["version__assessment", "edition__document"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def question(self, change: KeyChange) -> str:
        return change.version.graph.by_id[change.node].lines()[0]

    def change(self, change: KeyChange) -> str:
        return badge(change.kind)

    def state(self, change: KeyChange) -> str:
        return badge("open" if key_changes.is_outstanding(change) else "superseded")

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        change = self.viewed(request, object_id)
        node = change.version.graph.by_id[change.node]
        context = {
            "kind": badge(change.kind),
            "key": old_facts.key_of(node).items(),
            "old": [change.old],
            "new": [change.new] if change.new else [],
            "passed": old_facts.passed_on_old_fact(change),
            "outstanding": key_changes.is_outstanding(change),
        }
        return self.page(request, "key_change", "Changed key", original=change, node=node, **context)
