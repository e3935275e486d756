"""The review queue, and the page on which a case is settled."""

from collections.abc import Iterator
from typing import Any, get_args

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.timesince import timesince

from assessments.engine.events import RuledVerdict
from documents.errors import Invalid, Problem
from documents.pages import Pages, require
from reviews import services
from reviews.casefile import casefile, reason_of
from reviews.models import Case

VERDICTS = get_args(RuledVerdict)


class RulingForm(forms.Form):
    verdict = forms.ChoiceField(choices=[(verdict, verdict) for verdict in VERDICTS])
    comment = forms.CharField(max_length=5000, required=False)
    points = forms.DecimalField(max_digits=11, decimal_places=4, required=False)
    example = forms.BooleanField(required=False)


class StatusFilter(admin.SimpleListFilter):
    """Open cases unless asked otherwise."""

    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(Case.Status.choices)

    def value(self) -> str:
        return super().value() or Case.Status.OPEN

    def choices(self, changelist: Any) -> Iterator[Any]:
        return iter(list(super().choices(changelist))[1:])

    def queryset(self, request: HttpRequest, queryset: QuerySet[Case]) -> QuerySet[Case]:
        return queryset.filter(status=self.value())


@admin.register(Case)
class CaseAdmin(Pages):
    list_display = ["case", "age", "assessment", "question", "reason", "claimed_by"]
    list_filter = [StatusFilter, "attempt__assessment"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        assert isinstance(request.user, User)
        return services.cases_for(request.user)

    def case(self, case: Case) -> str:
        return str(case)

    @admin.display(ordering="created_at")
    def age(self, case: Case) -> str:
        return timesince(case.created_at, depth=1)

    def assessment(self, case: Case) -> str:
        return case.attempt.assessment.title

    def question(self, case: Case) -> str:
        return case.attempt.version.graph.by_id[case.node].lines()[0]

    def reason(self, case: Case) -> str:
        return reason_of(case)

    def claimed_by(self, case: Case) -> str:
        return str(claim.reviewer) if (claim := case.live_claim) else ""

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        case, error = self.viewed(request, object_id), ""
        if request.method == "POST":
            require(self.has_change_permission(request))
            try:
                return self.act(request, case)
            except Problem as problem:
                case, error = self.viewed(request, object_id), problem.detail
        file = casefile(case)
        context = {
            "reason": reason_of(case),
            "key": file["key"].items(),
            "verdicts": VERDICTS,
            "typed": request.POST,
            "error": error,
        }
        return self.page(request, "case", str(case), original=case, file=file, **context)

    def act(self, request: HttpRequest, case: Case) -> HttpResponse:
        assert isinstance(request.user, User)
        if action := {"claim": services.claim, "release": services.release}.get(request.POST.get("action", "")):
            action(request.user, case.pk)
            return redirect(request.path)
        form = RulingForm(request.POST)
        if not form.is_valid():
            raise Invalid(
                "invalid_request", " ".join(f"{name.capitalize()}: {faults[0]}" for name, faults in form.errors.items())
            )
        rule = services.revise if request.POST.get("action") == "revise" else services.resolve
        rule(request.user, case.pk, services.Decision(**form.cleaned_data))
        messages.success(request, f"{case} was ruled {form.cleaned_data['verdict']}.")
        return redirect("admin:plumbline_reviews_case_changelist")
