"""The form with which a tab's figures are narrowed."""

from datetime import timedelta
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone

from assessments.insight.scope import Scope
from assessments.models import Assessment

PERIODS = {"": "All time", "7": "Last 7 days", "30": "Last 30 days", "90": "Last 90 days", "365": "Last year"}


class ScopeForm(forms.Form):
    who = forms.CharField(required=False, widget=forms.HiddenInput)
    days = forms.TypedChoiceField(choices=list(PERIODS.items()), coerce=int, required=False, label="Period")
    node = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, assessment: Assessment, *args: Any) -> None:
        super().__init__(*args)
        numbers = [(number, f"Version {number}") for number in assessment.versions.values_list("number", flat=True)]
        if len(numbers) > 1:
            self.fields["version"] = forms.TypedChoiceField(
                choices=[("", "All versions"), *numbers], coerce=int, required=False
            )


def scope_in(request: HttpRequest, assessment: Assessment) -> tuple[Scope, dict[str, Any]]:
    """The scope that was asked for, and what the page needs to show it. What is not valid is left out."""
    form = ScopeForm(assessment, request.GET)
    form.is_valid()
    chosen = form.cleaned_data
    days, version = chosen.get("days") or "", chosen.get("version") or None
    since = timezone.now() - timedelta(days=int(days)) if days else None
    scope = Scope(assessment, chosen.get("who") == "simulated", since, version, chosen.get("node", ""))
    return scope, {
        "form": form,
        "scope": scope,
        "in_view": f"{PERIODS[str(days)]}, version {version}" if version else PERIODS[str(days)],
        "is_narrowed": bool(days or version),
        "has_simulated": assessment.attempts.simulated().exists(),
    }
