"""Simulating, adjusting the strictness and comparing versions. A page offers only what would be accepted."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import Truncator

from assessments import runs
from assessments.insight import calibration, comparison, strictness
from assessments.insight.advice import Advice
from assessments.insight.scope import Scope
from assessments.insight.simulation import playing, report
from assessments.models import PUBLISH, Assessment, Version
from assessments.publishing import experiments, outdated_versions, versions
from coaching.core.errors import Invalid
from coaching.core.web.pages import cleaned, ids_in, reporting, require, user_of

NOTHING_TO_ADJUST = Advice(
    "There is nothing to adjust.", "Every question here has an exact answer, which is marked by rule.", "good"
)
COMPARISONS_SHOWN = 5


class SimulationForm(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=1000, initial=30, label="Attempts")
    seed = forms.IntegerField(min_value=0, max_value=10**9, initial=0)


class CalibrationForm(forms.Form):
    name = forms.ChoiceField(choices=list(calibration.THRESHOLDS.items()), label="Threshold")
    only = forms.ChoiceField(required=False, label="Question")
    extra = forms.FloatField(min_value=0, max_value=1, required=False, label="Also try")

    def __init__(self, assessment: Assessment, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        asking = [node for node in assessment.latest.graph.steps if node.takes_an_answer]
        named = [(node.id, Truncator(node.words).chars(70)) for node in asking]
        self.fields["only"].choices = [("", "All"), *named]  # type: ignore[attr-defined]


class ExperimentForm(forms.Form):
    def __init__(self, assessment: Assessment, *args: Any) -> None:
        super().__init__(*args)
        for name in "ab":
            self.fields[name] = forms.ModelChoiceField(assessment.versions.all(), label="Version")


def _is_permitted_post(request: HttpRequest) -> bool:
    if request.method == "POST":
        require(request.user.has_perm(PUBLISH))
    return request.method == "POST"


def _withdrawn_in(assessment: Assessment) -> set[int]:
    """The numbers of the versions that can't be published again, since they rest on a withdrawn edition."""
    return set(assessment.versions.filter(editions__withdrawn_at__isnull=False).values_list("number", flat=True))


def simulate(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    if not _is_permitted_post(request):
        run = runs.latest("simulation", assessment.pk)
        return {
            "form": SimulationForm(),
            "run": run,
            "stored": assessment.attempts.simulated().count(),
            "latest": assessment.latest.number,
            "report": report.in_words(assessment, run.result) if run and run.result else None,
        }
    with reporting(request):
        if "forget" in request.POST:
            playing.forget(assessment)
            messages.success(request, "The simulated attempts are deleted.")
        else:
            runs.ask_for("simulation", assessment.pk, user_of(request), **cleaned(SimulationForm(request.POST)))
    return redirect(request.path)


def calibrate(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    if not _is_permitted_post(request):
        return _strictness_of(assessment)
    with reporting(request), transaction.atomic():
        if "advise" in request.POST:
            runs.ask_for("calibration", assessment.pk, user_of(request), name="", only="")
        elif seen := ids_in(request.POST.getlist("version")):
            version = _apply(request, assessment, seen[0])
            messages.success(request, f"Version {version.number} is published. New attempts are marked the new way.")
        else:
            chosen = cleaned(CalibrationForm(assessment, request.POST))
            runs.ask_for("calibration", assessment.pk, user_of(request), **chosen)
    return redirect(request.path)


def _apply(request: HttpRequest, assessment: Assessment, seen: int) -> Version:
    chosen = cleaned(CalibrationForm(assessment, request.POST))
    if chosen["extra"] is None:
        raise Invalid("invalid_request", "Choose the value to apply.")
    versions.check_unmoved(assessment, request.POST.get("page_digest", ""))
    return calibration.apply(assessment, user_of(request), chosen["name"], chosen["only"], chosen["extra"], seen)


def _strictness_of(assessment: Assessment) -> dict[str, Any]:
    run, latest = runs.latest("calibration", assessment.pk), assessment.latest
    # A result with no name is from a release that weighed no row, and has to be asked for again.
    result = (
        run.result if run and run.result and run.result["version"] == latest.number and "name" in run.result else None
    )
    adjustable = strictness.adjustable_in(latest.graph)
    rulings = calibration.count_rulings(Scope(assessment), adjustable)
    context: dict[str, Any] = {
        "form": CalibrationForm(assessment, initial=run.arguments if run else None),
        "run": run,
        "result": result,
        "rulings": rulings,
        "needed": strictness.FEWEST_RULINGS,
        "can_advise": rulings >= strictness.FEWEST_RULINGS,
        "has_answers": Scope(assessment).attempts.exists(),
        "is_withdrawn": latest.number in _withdrawn_in(assessment),
    }
    if not adjustable:
        return context | {"finding": NOTHING_TO_ADJUST}
    if not context["can_advise"]:
        return context | {"finding": strictness.too_early(rulings), "is_gathering": True}
    if result is None:
        return context
    row = strictness.recommended_in(result)
    direction = row and strictness.direction_of(result, row)
    return context | {"finding": strictness.advice_on(result), "recommended": row, "direction": direction}


def experiment(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    if not _is_permitted_post(request):
        return _comparisons_of(assessment)
    with reporting(request), transaction.atomic():
        versions.check_unmoved(assessment, request.POST.get("page_digest", ""))
        if kept := assessment.versions.filter(number__in=ids_in(request.POST.getlist("keep"))).first():
            outdated_versions.check_is_fit(kept)
            experiments.end(assessment)
            version = kept if kept == assessment.latest else versions.republish(kept, user_of(request))
            again = "" if version == kept else f", published again as version {version.number}"
            messages.success(request, f"The comparison has ended. Everyone now gets version {kept.number}{again}.")
        else:
            sides = cleaned(ExperimentForm(assessment, request.POST))
            for side in sides.values():
                outdated_versions.check_is_fit(side)
            experiments.start(**sides)
    return redirect(request.path)


def _comparisons_of(assessment: Assessment) -> dict[str, Any]:
    latest = assessment.latest
    withdrawn = dict.fromkeys(_withdrawn_in(assessment) - {latest.number}, "one of its documents has been withdrawn")
    unfit = outdated_versions.reasons_in(assessment) | withdrawn
    tests = [comparison.compare(each) for each in assessment.experiments.select_related("a", "b")[:COMPARISONS_SHOWN]]
    running = tests.pop(0) if tests and not tests[0]["experiment"].ended_at else None
    sides = (running["experiment"].a, running["experiment"].b) if running else ()
    if running and (lapsed := [side.number for side in sides if side.number in unfit]):
        headline = f"End it: some learners still get version {lapsed[0]}, which is out of date."
        running |= {"advice": Advice(headline, "", "bad"), "keep": latest.number}
    return {
        "latest": latest,
        "earlier": assessment.versions.exclude(number__in=unfit).exclude(definition=latest.definition),
        "unfit": sorted(unfit.items(), reverse=True)[:COMPARISONS_SHOWN],
        "running": running,
        "keepable": [(side.number, unfit.get(side.number)) for side in sides],
        "ended": tests,
    }
