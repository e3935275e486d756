"""Simulating, calibrating and A/B tests."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments import runs
from assessments.insight import calibration, comparison
from assessments.insight.simulation import playing
from assessments.models import PUBLISH, Assessment
from assessments.publishing import experiments, versions
from coaching.core.errors import Invalid
from coaching.core.web.pages import cleaned, ids_in, reporting, require, user_of


class SimulationForm(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=1000, initial=30, label="Attempts")
    seed = forms.IntegerField(min_value=0, max_value=10**9, initial=0)


class CalibrationForm(forms.Form):
    name = forms.ChoiceField(choices=list(calibration.THRESHOLDS.items()), label="Threshold")
    only = forms.ChoiceField(required=False, label="Question")
    extra = forms.FloatField(min_value=0, max_value=1, required=False, label="Also try")

    def __init__(self, assessment: Assessment, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        nodes = [node.id for node in assessment.latest.graph.steps if node.takes_an_answer]
        self.fields["only"].choices = [("", "All"), *zip(nodes, nodes, strict=True)]  # type: ignore[attr-defined]


class ExperimentForm(forms.Form):
    def __init__(self, assessment: Assessment, *args: Any) -> None:
        super().__init__(*args)
        versions = assessment.versions.select_related("assessment")
        for name, initial in zip("ba", [*versions[:2], None], strict=False):
            self.fields[name] = forms.ModelChoiceField(versions, empty_label=None, initial=initial, label=name.upper())
        self.order_fields(["a", "b"])


def _is_permitted_post(request: HttpRequest) -> bool:
    if request.method == "POST":
        require(request.user.has_perm(PUBLISH))
    return request.method == "POST"


def simulate(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    if not _is_permitted_post(request):
        stored = assessment.attempts.simulated().count()
        return {"form": SimulationForm(), "run": runs.latest("simulation", assessment.pk), "stored": stored}
    with reporting(request):
        if "forget" in request.POST:
            playing.forget(assessment)
        else:
            runs.ask_for("simulation", assessment.pk, user_of(request), **cleaned(SimulationForm(request.POST)))
    return redirect(request.path)


def calibrate(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    run = runs.latest("calibration", assessment.pk)
    if not _is_permitted_post(request):
        is_current = run and run.result and run.result["version"] == assessment.latest.number
        return {
            "form": CalibrationForm(assessment, initial=run.arguments if run else None),
            "run": run,
            "is_current": is_current,
        }
    with reporting(request), transaction.atomic():
        chosen = cleaned(CalibrationForm(assessment, request.POST))
        if seen := ids_in(request.POST.getlist("version")):
            if chosen["extra"] is None:
                raise Invalid("invalid_request", "Choose the value to apply.")
            versions.check_unmoved(assessment, request.POST.get("page_digest", ""))
            version = calibration.apply(
                assessment, user_of(request), chosen["name"], chosen["only"], chosen["extra"], seen[0]
            )
            messages.success(request, f"Published {version}, with `{chosen['name']}` at {chosen['extra']:g}.")
        else:
            runs.ask_for("calibration", assessment.pk, user_of(request), **chosen)
    return redirect(request.path)


def experiment(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    if not _is_permitted_post(request):
        tests = [comparison.compare(each) for each in assessment.experiments.select_related("a", "b")[:5]]
        return {"form": ExperimentForm(assessment), "tests": tests, "latest": assessment.latest}
    with reporting(request), transaction.atomic():
        versions.check_unmoved(assessment, request.POST.get("page_digest", ""))
        if kept := assessment.versions.filter(number__in=ids_in(request.POST.getlist("keep"))).first():
            experiments.end(assessment)
            version = kept if kept == assessment.latest else versions.republish(kept, user_of(request))
            messages.success(request, f"The test has ended. New attempts get version {version.number}.")
        else:
            experiments.start(**cleaned(ExperimentForm(assessment, request.POST)))
    return redirect(request.path)
