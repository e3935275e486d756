from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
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

    def get_queryset(self, request: HttpRequest) -> QuerySet[KeyChange]:
        return key_changes.with_standing(KeyChange.objects.all())

    def question(self, change: KeyChange) -> str:
        return change.version.graph.by_id[change.node].lines()[0]

    def change(self, change: KeyChange) -> str:
        return badge(change.kind)

    def state(self, change: Any) -> str:
        return badge("open" if change.is_outstanding else "superseded")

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
            "passed": old_facts.passed_on_old_facts([change])[change.pk],
            "outstanding": change.is_outstanding,
        }
        return self.page(request, "key_change", "Changed key", original=change, node=node, **context)
