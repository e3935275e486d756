"""Writing a programme, and assigning it."""

from datetime import timedelta
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.html import format_html

from assessments.models import Cohort, KeyChange
from assessments.models.people import marked_name
from coaching.accounts import profiles, roster
from coaching.core import teams
from coaching.core.days import day_of
from coaching.core.errors import Problem
from coaching.core.web import confirming
from coaching.core.web.pages import DateInput, PageAdmin, cleaned, id_in, reporting, require, user_of
from coaching.notifications import smtp
from coaching.programmes import (
    assigning,
    certificate_names,
    consequences,
    definitions,
    evidence,
    head_counts,
    matrix,
    recipients,
)
from coaching.programmes.admin import editing
from coaching.programmes.models import SEE_COMPLIANCE, Programme

OVERVIEW = "admin:plumbline_coaching_programme_change"
USUAL_TIME = timedelta(days=30)
# With more learners than this, they are typed and not ticked.
MOST_TO_TICK = 100


class PeopleField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: User) -> str:
        return format_html('<span>{} <span class="pl-muted">{}</span></span>', marked_name(obj), obj.email)


class AssignForm(forms.Form):
    cohorts = forms.ModelMultipleChoiceField(
        Cohort.objects.all(), required=False, widget=forms.CheckboxSelectMultiple, label="Groups"
    )
    ticked = PeopleField(
        User.objects.filter(is_active=True, groups__name="learner")
        .select_related("identity")
        .order_by(*matrix.BY_NAME),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label="People",
    )
    people = forms.CharField(
        required=False, label="Addresses or names, one to a line", widget=forms.Textarea({"rows": 2})
    )
    due_on = forms.DateField(
        required=False, widget=DateInput, label="Due by", initial=lambda: day_of(timezone.now()) + USUAL_TIME
    )
    due_days = forms.IntegerField(min_value=1, max_value=assigning.MOST_DAYS, required=False, label="Days from joining")


@admin.register(Programme)
class ProgrammeAdmin(PageAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        own = [
            path("<int:pk>/edit/", guarded(self.edit), name="programme_edit"),
            path("<int:pk>/evidence/", guarded(self.pack), name="programme_evidence"),
        ]
        return [*own, *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        totals = matrix.totals(matrix.Scope().standings)
        rows = [(programme, totals.get(programme.pk)) for programme in self.get_queryset(request)]
        return self.page(request, "programmes/list", "Programmes", rows=rows)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_add_permission(request))
        return self.editor(request, None)

    def edit(self, request: HttpRequest, pk: int) -> HttpResponse:
        require(self.has_change_permission(request))
        return self.editor(request, self.viewed(request, str(pk)))

    def editor(self, request: HttpRequest, programme: Programme | None) -> HttpResponse:
        (form, steps), page_digest, error = (
            editing.as_stored(programme)
            if programme
            else editing.new(request.GET.get("assessment", ""), user_of(request)),
            str(programme.revision if programme else 0),
            "",
        )
        unconfirmed = None
        if request.method == "POST":
            form, steps, page_digest = (
                editing.SettingsForm(request.POST),
                editing.steps_in(request.POST),
                request.POST.get("page_digest", ""),
            )
            if action := request.POST.get("steps"):
                steps = editing.rearranged(steps, action)
            else:
                try:
                    return redirect(OVERVIEW, self.save(request, programme, form, steps, page_digest).pk)
                except Problem as problem:
                    error = problem.detail
                except confirming.Unconfirmed as question:
                    unconfirmed = question
        form.fields["requires"].queryset = self.get_queryset(request).exclude(pk=programme.pk if programme else 0)  # type: ignore[attr-defined]
        context = {"original": programme, "form": form, "steps": steps, "page_digest": page_digest, "error": error}
        title = f"Edit {programme}" if programme else "New programme"
        return self.page(
            request, "programmes/edit", title, unconfirmed=unconfirmed, **context, **editing.choices(user_of(request))
        )

    def save(
        self, request: HttpRequest, programme: Programme | None, form: forms.Form, steps: list[Any], page_digest: str
    ) -> Programme:
        given = cleaned(form)
        given |= {"requires": [each.slug for each in given["requires"]], "steps": [each for each in steps if each.slug]}
        editing.check_steps(given["steps"])
        slug = programme.slug if programme else definitions.slug_for(given["title"], user_of(request))
        change = partial(definitions.save, slug, definitions.Definition(**given), page_digest, user_of(request))
        saved = consequences.confirmed(slug, change, request.POST.get("agreed", "")).programme
        messages.success(request, f"“{saved}” was saved.")
        return saved

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        programme = self.viewed(request, object_id)
        if request.method != "POST":
            return self.overview(request, programme, AssignForm())
        require(self.has_change_permission(request))
        is_assigning = not request.POST.keys() & {"withdraw", "delete"}
        form = teams.narrowed(user_of(request), AssignForm(request.POST if is_assigning else None))
        try:
            if is_assigning:
                self.assign(request, programme, form)
            else:
                with reporting(request):
                    return self.take_back(request, programme)
        except Problem as problem:
            return self.overview(request, programme, form, error=problem.detail)
        except confirming.Unconfirmed as question:
            return self.overview(request, programme, form, unconfirmed=question, carried=confirming.carried(request))
        return redirect(request.path)

    def overview(self, request: HttpRequest, programme: Programme, form: AssignForm, **more: Any) -> HttpResponse:
        assignments = programme.assignments.select_related("cohort", "learner__identity")
        changed = KeyChange.objects.filter(version__assessment__steps__programme=programme)
        learners = teams.narrowed(user_of(request), form).fields["ticked"].queryset.count()  # type: ignore[attr-defined]
        context = {
            "original": programme,
            "form": form,
            "scope": matrix.Scope(programme),
            "counts": head_counts.of(matrix.Scope(programme)),
            "learners": learners,
            "can_tick": learners <= MOST_TO_TICK,
            "steps": programme.steps.select_related("document", "assessment"),
            "sheet": Paginator(assignments, 50).get_page(request.GET.get("page")),
            "has_changed_keys": changed.filter(status=KeyChange.Status.OUTSTANDING).exists(),
            "on_old_facts": recipients.unsent_in(programme),
            "unprintable": certificate_names.unprintable_in(programme),
            "has_records": definitions.has_records(programme),
            "has_mail": smtp.is_set_up(),
        }
        return self.page(request, "programmes/one", str(programme), **context, **more)

    def assign(self, request: HttpRequest, programme: Programme, form: AssignForm) -> None:
        given = cleaned(form)
        learners = profiles.people_named(roster.names_in(given.pop("people")), user_of(request))
        learners += given.pop("ticked")
        # The date is filled in at first, and a number of days takes its place.
        if given["due_days"]:
            given["due_on"] = None
        change = partial(assigning.assign, programme, list(given.pop("cohorts")), learners, **given)
        consequences.confirmed(programme.slug, change, request.POST.get("agreed", ""), asked_for=("given", "issued"))
        count = programme.enrolments.filter(left_at=None).count()
        messages.success(request, f"It is now assigned to {count:,} {'person' if count == 1 else 'people'} in all.")

    def take_back(self, request: HttpRequest, programme: Programme) -> HttpResponse:
        if "delete" in request.POST:
            definitions.delete(programme)
            messages.success(request, f"“{programme}” was deleted.")
            return redirect("admin:plumbline_coaching_programme_changelist")
        change = partial(assigning.withdraw, programme, id_in(request, "withdraw"))
        consequences.confirmed(programme.slug, change, request.POST.get("agreed", ""))
        messages.success(request, "The assignment was withdrawn. Its people keep their record.")
        return redirect(request.path)

    def pack(self, request: HttpRequest, pk: int) -> HttpResponseBase:
        require(request.user.has_perm(SEE_COMPLIANCE))
        return evidence.response(self.viewed(request, str(pk)), None, user_of(request))
