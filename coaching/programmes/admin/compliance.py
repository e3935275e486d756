"""The matrix, and the way to one person's page."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from assessments.models import Cohort
from assessments.models.people import marked_name
from coaching.accounts import profiles, ways_in
from coaching.core import teams
from coaching.core.errors import Invalid, Problem
from coaching.core.web.pages import DateInput, PageAdmin, cleaned, ids_in, reporting, require, user_of
from coaching.programmes import evidence, exports, head_counts, matrix, sorting
from coaching.programmes.admin import bulk, person
from coaching.programmes.models import RUN_PROGRAMMES, Enrolment, Programme, Standing

PEOPLE_ON_A_PAGE = 50


class ScopeForm(forms.Form):
    search = forms.CharField(required=False, label="Person", widget=forms.TextInput({"placeholder": "Part of a name"}))
    programme = forms.ModelChoiceField(Programme.objects.all(), required=False, to_field_name="slug", empty_label="All")
    status = forms.ChoiceField(choices={"": "All but leavers", **matrix.FILTERS}, required=False)
    group = forms.ModelChoiceField(Cohort.objects.all(), required=False, empty_label="All")
    manager = forms.CharField(required=False, widget=forms.Select)
    on = forms.DateField(required=False, label="As it stood on", widget=DateInput)

    def scope(self, by: User) -> matrix.Scope:
        managers = User.objects.filter(pk__in=matrix.Scope(by=by).standings.values("learner__profile__manager"))
        named = {each.username: marked_name(each) for each in managers.select_related("identity")}
        choices = self.fields["manager"].widget.choices = [
            ("", "All"),
            *sorted(named.items(), key=lambda each: each[1]),
        ]
        given = cleaned(self)
        name = given.pop("manager")
        if name and name not in named:
            self.fields["manager"].widget.choices = [*choices, (name, name)]
        return matrix.Scope(**given, manager=_manager_called(name) if name else None, by=by)


def _manager_called(name: str) -> User:
    if len(found := list(User.objects.filter(username=name)) or profiles.matching([name])[name]) != 1:
        raise Invalid("unknown_user", f"“{name}” is not one person's whole name or address.")
    return found[0]


def _heading(sort: str, name: str) -> dict[str, str]:
    """For a link that sorts by `name`, and reverses that order when it is followed again."""
    direction = {name: "ascending", f"-{name}": "descending"}.get(sort, "")
    return {"sort": f"-{name}" if sort == name else name, "direction": direction}


@admin.register(Standing)
class ComplianceAdmin(PageAdmin):
    """The id in a person's address is that of the person, and not of a standing."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        require(request.method != "POST" or request.user.has_perm(RUN_PROGRAMMES))
        form = teams.narrowed(user_of(request), ScopeForm(request.GET))
        try:
            scope = form.scope(user_of(request))
        except Problem as problem:
            return self.page(request, "programmes/matrix", "Compliance", form=form, error=problem.detail)
        if request.method == "POST":
            with reporting(request):
                return bulk.answer(self, request, scope)
            return redirect(request.get_full_path())
        if (kind := request.GET.get("export", "")) in exports.TYPES:
            return exports.response(scope, kind)
        context = {
            "scope": scope,
            "is_filtered": replace(scope, by=None) != matrix.Scope(),
            "counts": head_counts.of(scope),
            "may_act": request.user.has_perm(RUN_PROGRAMMES) and not scope.moment,
            "outcome": bulk.last_outcome(request),
        }
        return self.page(request, "programmes/matrix", "Compliance", form=form, **context, **self.table(request, scope))

    def table(self, request: HttpRequest, scope: matrix.Scope) -> dict[str, Any]:
        totals = matrix.totals(scope.standings)
        programmes = list(Programme.objects.filter(pk__in=totals))
        sorts, sort = sorting.choices(programmes), request.GET.get("sort", "")
        if sort.removeprefix("-") not in sorts:
            sort = "person"
        people = sorting.people(scope, sort).select_related("identity", "profile__manager__identity")
        sheet = Paginator(people, PEOPLE_ON_A_PAGE).get_page(request.GET.get("page"))
        return {
            "sheet": sheet,
            "rows": list(matrix.rows(scope, list(sheet), programmes)),
            "never_signed_in": set() if scope.moment else ways_in.never_signed_in(sheet),
            "sorts": {sort if sort == f"-{name}" else name: label for name, label in sorts.items()},
            "sort": sort,
            "by_person": _heading(sort, "person"),
            "by_manager": _heading(sort, "manager"),
            "columns": [
                (each, totals[each.pk], _heading(sort, f"urgency:{each.slug}"), _heading(sort, f"date:{each.slug}"))
                for each in programmes
            ],
        }

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        require(self.has_view_permission(request))
        if not ids_in([object_id]):
            raise Http404
        by, error = user_of(request), ""
        # Someone who has left the team's groups still has a record in its programmes.
        enrolled = User.objects.filter(pk__in=teams.within(by, Enrolment.objects.values("learner")))
        shown = get_object_or_404(teams.within(by, User.objects.all()) | enrolled, pk=object_id)
        if "evidence" in request.GET:
            return evidence.response(None, shown, by)
        if request.method == "POST":
            try:
                messages.success(request, person.act(request, shown))
                return redirect(request.path)
            except Problem as problem:
                error = problem.detail
        context = person.context_for(request, shown)
        return self.page(request, "programmes/person", marked_name(shown), error=error, **context)
