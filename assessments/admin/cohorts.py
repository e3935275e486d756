"""Groups of learners, and what is assigned to them."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db.models import Count, Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.admin.asking_first import Change, ask_first
from assessments.attempts import access
from assessments.models import Assignment, Cohort
from assessments.models.people import marked_name
from coaching.core import teams
from coaching.core.errors import NotFound
from coaching.core.text.plain import storable
from coaching.core.web.pages import PageAdmin, reporting, require, user_of


@admin.register(Cohort)
class CohortAdmin(PageAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        assigned = teams.within(user_of(request), Assignment.objects.select_related("assessment"))
        # Programmes lie in a higher layer, so they are reached only by the name of their relation.
        given: Any = Cohort._meta.get_field("programme_assignments").related_model
        programmes = teams.within(user_of(request), given.objects.select_related("programme"))
        return (
            super()
            .get_queryset(request)
            .prefetch_related(
                Prefetch("assignments", assigned, to_attr="assigned"),
                Prefetch("programme_assignments", programmes, to_attr="programmes"),
            )
        )

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_change_permission(request))
        return redirect("admin:plumbline_assessments_cohort_changelist")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        if request.method == "POST":
            require(self.has_change_permission(request))
            with reporting(request):
                cohort = access.cohort_named(storable(request.POST.get("name", "")), user_of(request))
                return redirect("admin:plumbline_assessments_cohort_change", cohort.pk)
        cohorts = self.get_queryset(request).annotate(size=Count("members"))
        return self.page(request, "cohorts", "Groups", cohorts=cohorts.order_by("name"))

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        cohort = self.viewed(request, object_id)
        if request.method == "POST":
            require(self.has_change_permission(request))
            with reporting(request):
                return self.act(request, cohort)
        members = cohort.members.select_related("identity").order_by("first_name", "username")
        sheet = Paginator(members, 100).get_page(request.GET.get("page"))
        sources = access.members.get().sources(cohort, [member.pk for member in sheet])
        rows = [(member, sources.get(member.pk)) for member in sheet]
        return self.page(request, "cohort", cohort.name, original=cohort, sheet=sheet, rows=rows)

    def act(self, request: HttpRequest, cohort: Cohort) -> HttpResponse:
        access.check_may_change(cohort, by := user_of(request))
        if "delete" in request.POST:
            return self.delete(request, cohort)
        name = storable(request.POST.get("remove") or request.POST.get("add", "")).strip()
        people = teams.within(by, User.objects.all())
        found = people.filter(username=name).first() if "remove" in request.POST else access.find_learner(name, by)
        if (learner := found or people.exclude(email="").filter(email__iexact=name).first()) is None:
            raise NotFound("unknown_user", f"There is no learner “{name}”. Invite them first.")
        if "remove" in request.POST:
            return self.take_out(request, cohort, learner)
        cohort.members.add(learner)
        messages.success(request, f"{marked_name(learner)} is in “{cohort}”.")
        return redirect(request.get_full_path())

    def take_out(self, request: HttpRequest, cohort: Cohort, learner: User) -> HttpResponse:
        change = Change(
            f"Take {marked_name(learner)} out of “{cohort}”",
            lambda: access.members.get().take_out(cohort, learner),
            User.objects.filter(pk=learner.pk),
            access.members.get().warnings(cohort, learner),
        )
        return ask_first(self, request, change) or redirect(request.get_full_path())

    def delete(self, request: HttpRequest, cohort: Cohort) -> HttpResponse:
        notes = [f"“{cohort}” is deleted, with the record of who has been in it. Its learners keep their accounts."]
        notes += [f"They will no longer be learners of {team} through it." for team in cohort.teams.all()]
        change = Change("Delete the group", lambda: access.delete_cohort(cohort), cohort.members.all(), notes)
        if asked := ask_first(self, request, change):
            return asked
        messages.success(request, f"The group “{cohort}” was deleted. Its learners are kept.")
        return redirect("admin:plumbline_assessments_cohort_changelist")
