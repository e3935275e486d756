from typing import Any

from django.contrib import admin, messages
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.attempts import examples
from assessments.models import Example, Version
from coaching.core.web.pages import PageAdmin, TeamsChoices, badge, require


@admin.register(Example)
class ExampleAdmin(PageAdmin):
    """Lists the examples that the grader has learnt from reviewers. A trainer can switch any of them off."""

    list_display = ["assessment", "key_point", "text", "made", "state", "created_at"]
    list_display_links = None
    list_filter = [("assessment", TeamsChoices), "made", "in_use"]
    list_select_related = ["assessment"]
    search_fields = ["text", "key_point"]
    actions = ["switch_off", "switch_on"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_view_permission(request))
        return redirect("admin:plumbline_assessments_example_changelist")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Example]:
        newest = Prefetch("assessment__versions", Version.objects.newest(), to_attr="newest_versions")
        return super().get_queryset(request).prefetch_related(newest)

    def state(self, example: Any) -> str:
        if not examples.is_current(example, example.assessment.newest_versions[0]):
            return badge("withdrawn")
        return badge("in_use" if example.in_use else "switched_off")

    @admin.action(description="Switch off: stop learning from these", permissions=["change"])
    def switch_off(self, request: HttpRequest, chosen: QuerySet[Example]) -> None:
        messages.success(request, f"Switched off: {examples.set_in_use(chosen, False)}.")

    @admin.action(description="Switch on again", permissions=["change"])
    def switch_on(self, request: HttpRequest, chosen: QuerySet[Example]) -> None:
        messages.success(request, f"Switched on: {examples.set_in_use(chosen, True)}.")
