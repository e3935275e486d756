"""The matrix, and one person's record."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from assessments.models import TAKE, Cohort
from assessments.models.people import display_name, marked_name
from coaching.accounts import known_people, profiles
from coaching.core import teams
from coaching.core.days import in_words
from coaching.core.errors import Invalid, Problem
from coaching.core.web.pages import DateInput, PageAdmin, cleaned, ids_in, require, user_of
from coaching.programmes import (
    certificate_names,
    chasing,
    concessions,
    evidence,
    exports,
    matrix,
    overview,
    revoking,
    updates,
)
from coaching.programmes.models import RUN_PROGRAMMES, Enrolment, Programme, Standing

PEOPLE_ON_A_PAGE = 50


class ScopeForm(forms.Form):
    programme = forms.ModelChoiceField(Programme.objects.all(), required=False, to_field_name="slug", empty_label="All")
    group = forms.ModelChoiceField(Cohort.objects.all(), required=False, empty_label="All")
    status = forms.ChoiceField(choices={"": "All but leavers", **matrix.FILTERS}, required=False)
    manager = forms.CharField(required=False, widget=forms.TextInput({"placeholder": "Name or address", "size": 14}))
    search = forms.CharField(
        required=False, label="Person", widget=forms.TextInput({"placeholder": "Part of a name", "size": 14})
    )
    on = forms.DateField(required=False, label="As it stood on", widget=DateInput)

    def scope(self, by: User) -> matrix.Scope:
        given = cleaned(self)
        name = given.pop("manager")
        if name and len(found := profiles.matching([name])[name]) != 1:
            raise Invalid("unknown_user", f"“{name}” is not one person's whole name or address.")
        given["manager"] = found[0] if name else None
        return matrix.Scope(**given, by=by)


class ConcessionForm(forms.Form):
    programme = forms.ModelChoiceField(Programme.objects.all(), to_field_name="slug")
    until = forms.DateField(required=False, label="Until")
    reason = forms.CharField(max_length=2000, required=False)


class RevocationForm(forms.Form):
    revoke = forms.CharField(max_length=32, label="Certificate")
    why = forms.CharField(max_length=2000, required=False, label="Why it is revoked")


class NameForm(forms.Form):
    name = forms.CharField(max_length=known_people.LONGEST_NAME, label="Their name")


@admin.register(Standing)
class ComplianceAdmin(PageAdmin):
    """The id in a person's address is that of the person, and not of a standing."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        form = teams.narrowed(user_of(request), ScopeForm(request.GET))
        try:
            scope = form.scope(user_of(request))
        except Problem as problem:
            return self.page(request, "programmes/matrix", "Compliance", form=form, error=problem.detail)
        if (kind := request.GET.get("export", "")) in exports.TYPES:
            return exports.response(scope, kind)
        page = max([1, *ids_in(request.GET.getlist("page"))])
        # One more than fits says whether there is a next page, with no need to count everyone.
        wanted = scope.people.select_related("identity", "profile__manager__identity")
        people = list(wanted[(page - 1) * PEOPLE_ON_A_PAGE : page * PEOPLE_ON_A_PAGE + 1])
        totals = matrix.totals(scope.standings)
        programmes = list(Programme.objects.filter(pk__in=totals))
        context = {
            "scope": scope,
            "columns": [(each, totals[each.pk]) for each in programmes],
            "rows": list(matrix.rows(scope, people[:PEOPLE_ON_A_PAGE], programmes)),
            "previous": page - 1,
            "next": page + 1 if people[PEOPLE_ON_A_PAGE:] else 0,
        }
        return self.page(request, "programmes/matrix", "Compliance", form=form, **context)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        require(self.has_view_permission(request))
        if not ids_in([object_id]):
            raise Http404
        by, error = user_of(request), ""
        # Someone who has left the team's groups still has a record in its programmes.
        enrolled = User.objects.filter(pk__in=teams.within(by, Enrolment.objects.values("learner")))
        person = get_object_or_404(teams.within(by, User.objects.all()) | enrolled, pk=object_id)
        if "evidence" in request.GET:
            return evidence.response(None, person, by)
        if request.method == "POST":
            require(request.user.has_perm(RUN_PROGRAMMES))
            try:
                messages.success(request, self.act(request, person))
                return redirect(request.path)
            except Problem as problem:
                error = problem.detail
        theirs = matrix.Scope(learner=person, by=by).standings.select_related("programme", "enrolment")
        given = teams.within(
            by, person.updates.select_related("version__assessment", "passed_by").prefetch_related("reminders")
        )
        due = dict(updates.to_do().filter(learner=person).values_list("pk", "due_by"))
        context = {
            "person": person,
            "fault_in_name": certificate_names.known_fault(display_name(person)),
            "held_up": person.deliveries.waiting().filter(kind=chasing.REMINDER).exclude(error="").first(),
            "lacks_the_role": person.is_active and not person.has_perm(TAKE),
            "programmes": [(each, overview.described(each)) for each in theirs.order_by("programme__title")],
            "updates": [(each, due.get(each.pk)) for each in given],
        }
        return self.page(request, "programmes/person", marked_name(person), error=error, **context)

    def act(self, request: HttpRequest, person: User) -> str:
        if "name" in request.POST:
            certificate_names.correct(person, cleaned(NameForm(request.POST))["name"])
            return "The name was corrected. Their certificates have it now, with the same dates."
        return self.revoke(request, person) if "revoke" in request.POST else self.concede(request, person)

    def revoke(self, request: HttpRequest, person: User) -> str:
        given = cleaned(RevocationForm(request.POST))
        certificate = revoking.by_code(given["revoke"], user_of(request))
        if certificate.enrolment.learner_id != person.pk:
            raise Http404
        revoking.revoke(user_of(request), certificate, given["why"])
        return f"The certificate of {marked_name(person)} for “{certificate.title}” was revoked."

    def concede(self, request: HttpRequest, person: User) -> str:
        given, name = cleaned(teams.narrowed(user_of(request), ConcessionForm(request.POST))), marked_name(person)
        programme, until = given["programme"], given["until"]
        if "end" in request.POST:
            concessions.end_exemption(programme, person)
            return f"{name} is no longer exempt from “{programme}”."
        if "exempt" in request.POST:
            concessions.exempt(user_of(request), programme, person, until, given["reason"])
            return f"{name} is exempt from “{programme}”{f' until {in_words(until)}' if until else ''}."
        if until is None:
            raise Invalid("invalid_date", "Choose the new due date.")
        concessions.extend(user_of(request), programme, person, until, given["reason"])
        return f"{name} now has until {in_words(until)} for “{programme}”."
