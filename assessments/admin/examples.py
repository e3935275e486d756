"""The examples that the grader has learnt from reviewers. A trainer can switch any of them off."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.admin import listing
from assessments.attempts import examples
from assessments.models import Example, Version
from coaching.core.text.plain import counted
from coaching.core.web.pages import PageAdmin, ids_in, require

STATES: listing.Tabs = {"on": ("Switched on", Q(in_use=True)), "off": ("Switched off", Q(in_use=False))}
SEARCHED = ["text", "key_point", *listing.names_at("case__attempt__learner")]


@admin.register(Example)
class ExampleAdmin(PageAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_view_permission(request))
        return redirect("admin:plumbline_assessments_example_changelist")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        if request.method == "POST":
            return self.switch(request)
        newest = Prefetch("assessment__versions", Version.objects.newest(), to_attr="newest_versions")
        related = ("assessment", "case__attempt__version", "case__attempt__learner__identity")
        found = self.get_queryset(request).select_related(*related).prefetch_related(newest)
        found, filters = listing.narrowed(request, found, "assessment", SEARCHED)
        listed = listing.in_tabs(request, found, "state", STATES)
        rows = [
            {
                "example": example,
                "question": example.case.attempt.version.graph.by_id[example.case.node].words,
                "is_current": examples.is_current(example, example.assessment.newest_versions[0]),
            }
            for example in listed["sheet"]
        ]
        return self.page(request, "examples", "Learnt examples", rows=rows, **filters, **listed)

    def switch(self, request: HttpRequest) -> HttpResponse:
        require(self.has_change_permission(request))
        chosen = self.get_queryset(request).filter(pk__in=ids_in(request.POST.getlist("_selected_action")))
        in_use = {"switch_on": True, "switch_off": False}.get(request.POST.get("action", ""))
        if in_use is not None and (count := examples.set_in_use(chosen, in_use)):
            messages.success(request, f"Switched {'on' if in_use else 'off'} {counted(count, 'example')}.")
        else:
            messages.info(request, "Tick an example first.")
        return redirect(request.get_full_path())
