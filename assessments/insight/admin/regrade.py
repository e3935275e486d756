"""The page on which a regrade is previewed and applied."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments import runs
from assessments.insight import regrade_report
from assessments.models import PUBLISH, Assessment, Attempt
from coaching.core.text.plain import storable
from coaching.core.web.pages import ids_in, reporting, require, user_of


def regrade(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    run, latest = runs.latest("regrade", assessment.pk), assessment.latest.number
    if request.method != "POST":
        result = run.result if run and run.result and run.result["version"] == latest else None
        earlier = assessment.attempts.on_record().filter(version__number__lt=latest)
        context = {
            "run": run,
            "result": result,
            "latest": latest,
            "has_earlier": earlier.exclude(status=Attempt.Status.CANCELLED).exists(),
        }
        return context | (regrade_report.in_words(assessment, result) if result else {})
    require(request.user.has_perm(PUBLISH))
    with reporting(request):
        ticked = {name: sorted(map(storable, request.POST.getlist(name))) for name in ("same", "never_right")}
        wanted: dict[str, Any] = {"never_lower": "never_lower" in request.POST, "version": latest, **ticked}
        previewed = run.result if run and ids_in(request.POST.getlist("apply")) == [run.pk] else None
        if run and previewed and not previewed["applied"] and wanted.items() <= previewed.items():
            wanted["send_back"] = list(map(storable, request.POST.getlist("send_back")))
            runs.ask_for("regrade", assessment.pk, user_of(request), preview=run.pk, **wanted)
        else:
            # The run remembers it, since a message would be gone when the page reloads with the new preview.
            runs.ask_for("regrade", assessment.pk, user_of(request), is_refusal="apply" in request.POST, **wanted)
    return redirect(request.path)
