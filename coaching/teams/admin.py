"""The operator's pages for teams."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.admin.asking_first import Change, ask_first
from assessments.models import Assessment, Cohort
from assessments.models.people import marked_name
from coaching.core.branding import brands
from coaching.core.errors import Conflict, Problem
from coaching.core.models import Team
from coaching.core.teams import team_of
from coaching.core.web.pages import OperatorAdmin, cleaned, reporting, require
from coaching.programmes.models import Programme
from coaching.teams import holdings
from documents.models import Document


class NameForm(forms.Form):
    name = forms.CharField(max_length=100)


def _ticks(rows: Any, label: str, help_text: str = "") -> Any:
    return forms.ModelMultipleChoiceField(
        rows, required=False, widget=forms.CheckboxSelectMultiple, label=label, help_text=help_text
    )


class StaffField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = forms.CheckboxSelectMultiple

    def __init__(self, team: Team, rows: QuerySet[User]) -> None:
        advice = "Ticking someone who is in another team moves them. Someone who is in no team reaches everything."
        super().__init__(rows, required=False, label="Staff", help_text=advice)
        self.team = team

    def label_from_instance(self, user: User) -> str:
        other = team_of(user)
        return f"{marked_name(user)}, now in {other}" if other and other != self.team else marked_name(user)


class TeamForm(NameForm):
    def __init__(self, team: Team, data: Any = None) -> None:
        super().__init__(data, initial={"name": team.name, **vars(holdings.holdings_of(team))})
        free = Q(team=None) | Q(team=team)
        staff = User.objects.filter(Q(is_staff=True, is_superuser=False) | Q(post__team=team))
        self.fields |= {
            "staff": StaffField(team, staff.select_related("identity", "post__team").order_by("username")),
            "cohorts": _ticks(
                Cohort.objects.all(), "Groups", "Their members are its learners. Teams can share a group."
            ),
            "documents": _ticks(Document.objects.filter(free), "Documents"),
            "assessments": _ticks(
                Assessment.objects.filter(free),
                "Assessments",
                "With their attempts and cases. One that is open to every learner is then open to the team's only, "
                "and to nobody if it leaves the team.",
            ),
            "programmes": _ticks(Programme.objects.filter(free), "Programmes"),
        }

    def people(self) -> list[forms.BoundField]:
        return [self["staff"], self["cohorts"]]

    def training(self) -> list[forms.BoundField]:
        return [self["documents"], self["assessments"], self["programmes"]]


@admin.register(Team)
class TeamAdmin(OperatorAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        form = NameForm(request.POST or None)
        if request.method == "POST":
            with reporting(request):
                name = cleaned(form)["name"]
                team, is_new = Team.objects.get_or_create({"name": name}, name__iexact=name)
                if not is_new:
                    raise Conflict("name_taken", f"There is a team “{team}” already.")
                return redirect("admin:plumbline_core_team_change", team.pk)
        counts = {f"{each}_count": Count(each, distinct=True) for each in ("posts", "assessments")}
        rows = Team.objects.annotate(**counts).order_by("name")
        return self.page(request, "operating/teams", "Teams", teams=rows, form=form)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        team, error = self.viewed(request, object_id), ""
        form, page_digest = TeamForm(team), holdings.state_of(team)
        if request.method == "POST":
            try:
                if "delete" in request.POST:
                    return self.delete(request, team)
                form, page_digest = TeamForm(team, request.POST), request.POST.get("page_digest", "")
                return self.save(request, team, dict(cleaned(form)), page_digest)
            except Problem as problem:
                error = problem.detail
        return self.page(
            request, "operating/team", str(team), original=team, form=form, page_digest=page_digest, error=error
        )

    def save(self, request: HttpRequest, team: Team, given: dict[str, Any], page_digest: str) -> HttpResponse:
        name, wanted = given.pop("name"), holdings.Holdings(**given)
        change = Change("Save the team", lambda: holdings.save(team, name, wanted, page_digest), User.objects.all())
        if asked := ask_first(self, request, change):
            return asked
        messages.success(request, "The team was saved.")
        return redirect(request.path)

    def delete(self, request: HttpRequest, team: Team) -> HttpResponse:
        notes = [f"“{team}” is deleted. What it has is kept, and belongs to no team."] + [
            f"“{each}” is closed, since it was open to the team's learners only. A programme or an LMS still opens it."
            for each in holdings.open_to_all(team.assessments.order_by("title"))
        ]
        if brands.set_for(team) != brands.Brand():
            notes.append("Its own name, logo, colour and signatory are deleted. Certificates keep their issuer.")
        change = Change("Delete the team", lambda: holdings.delete(team), User.objects.all(), notes)
        if asked := ask_first(self, request, change):
            return asked
        messages.success(request, f"“{team}” was deleted. What it had now belongs to no team.")
        return redirect("admin:plumbline_core_team_changelist")
