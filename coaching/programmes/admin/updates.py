"""Sending an update to those who passed on an old fact."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils import timezone

from assessments.models import Assessment, KeyChange
from assessments.models.people import marked_name
from coaching.core import teams
from coaching.core.days import day_of
from coaching.core.web import confirming
from coaching.core.web.pages import DateInput, PageAdmin, cleaned, reporting, require, user_of
from coaching.programmes import recipients, updates
from coaching.programmes.models import Update

USUAL_TIME = timedelta(days=14)
STATUSES = ("outstanding", "corrected")


class SendForm(forms.Form):
    due_on = forms.DateField(widget=DateInput, label="Due by")


@admin.register(Update)
class UpdateAdmin(PageAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="plumbline_coaching_update_changelist"),
            path("<slug:slug>/", guarded(self.send), name="update_send"),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        if "to_take" in request.GET:
            return self.to_take(request)
        changes = teams.within(user_of(request), KeyChange.objects.filter(status__in=STATUSES))
        changes = changes.order_by("version__assessment__title")
        by_status = {each: Count("pk", Q(status=each)) for each in STATUSES}
        changed: Any = changes.values("version__assessment__slug", "version__assessment__title").annotate(**by_status)
        for each in (each for each in changed if each["corrected"]):
            each["unsent"] = len(recipients.of(Assessment.objects.get(slug=each["version__assessment__slug"])))
        sent = (
            self.get_queryset(request).filter(replaced_at=None).values("version__assessment__title", "version__number")
        )
        sent = sent.annotate(people=Count("pk"), passed=Count("passed_by"), on=Max("created_at")).order_by("-on")
        context = {"changed": changed, "sent": sent[:100]}
        return self.page(request, "programmes/updates", "Updates", **context)

    def to_take(self, request: HttpRequest) -> HttpResponse:
        asked = teams.within(user_of(request), updates.to_do()).select_related(
            "learner__identity", "version__assessment"
        )
        sheet = Paginator(asked.order_by("due_by", "learner__first_name", "pk"), 50).get_page(request.GET.get("page"))
        title = "Who still has an update to take"
        return self.page(request, "programmes/updates_to_take", title, sheet=sheet, today=day_of(timezone.now()))

    def send(self, request: HttpRequest, slug: str) -> HttpResponse:
        require(self.has_add_permission(request))
        assessment = get_object_or_404(teams.within(user_of(request), Assessment.objects.all()), slug=slug)
        if request.method == "POST":
            with reporting(request):
                due_on, page_digest = cleaned(SendForm(request.POST))["due_on"], request.POST.get("page_digest", "")
                count = updates.send(user_of(request), assessment, due_on, page_digest)
                messages.success(request, f"The update was sent to {count:,} {'person' if count == 1 else 'people'}.")
                return redirect("admin:plumbline_coaching_update_changelist")
            return redirect(request.path)
        version, found = assessment.latest, recipients.of(assessment)
        changes = {str(change): change for each in found for change in each.changes}
        names = [marked_name(each.attempt.learner) for each in found[: confirming.MOST_NAMES]]
        context = {
            "original": assessment,
            "changes": [(version.graph.questions[each["node"]].ask, each) for each in changes.values()],
            "count": len(found),
            "names": confirming.some_names(names, len(found)),
            "outstanding": KeyChange.objects.outstanding(assessment.pk),
            "page_digest": updates.digest_of(version, found),
            "form": SendForm(initial={"due_on": day_of(timezone.now()) + USUAL_TIME}),
        }
        return self.page(request, "programmes/update", f"Update to {assessment}", **context)
