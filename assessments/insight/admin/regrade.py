"""The page on which a regrade is previewed and applied."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments import runs
from assessments.models import PUBLISH, Assessment, Attempt
from assessments.models.people import marked_name
from coaching.core.text.plain import storable
from coaching.core.web.pages import ids_in, reporting, require, user_of

MOVES_SHOWN = 500


def regrade(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    run, latest = runs.latest("regrade", assessment.pk), assessment.latest.number
    if request.method != "POST":
        result = run.result if run and run.result and run.result["version"] == latest else None
        return {"run": run, "result": result, "latest": latest, **(_listed_in(result) if result else {})}
    require(request.user.has_perm(PUBLISH))
    with reporting(request):
        ticked = {name: sorted(map(storable, request.POST.getlist(name))) for name in ("same", "never_right")}
        wanted: dict[str, Any] = {"never_lower": "never_lower" in request.POST, "version": latest, **ticked}
        previewed = run.result if run and ids_in(request.POST.getlist("apply")) == [run.pk] else None
        if run and previewed and not previewed["applied"] and wanted.items() <= previewed.items():
            wanted["send_back"] = list(map(storable, request.POST.getlist("send_back")))
            runs.ask_for("regrade", assessment.pk, user_of(request), preview=run.pk, **wanted)
        else:
            runs.ask_for("regrade", assessment.pk, user_of(request), **wanted)
            if "apply" in request.POST:
                messages.warning(request, "That is not what the preview showed, so nothing was applied. Look again.")
    return redirect(request.path)


def _listed_in(result: dict[str, Any]) -> dict[str, Any]:
    """Everyone who loses a certificate is named, however many they are."""
    revoked = [move | held for move in result["moves"] for held in move.get("revokes", ())]
    listed = {part: _with_names(result.get(part, [])[:MOVES_SHOWN]) for part in ("moves", "rulings")}
    return listed | {"revoked": _with_names(revoked)}


def _with_names(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    attempts = Attempt.objects.filter(pk__in=[row["attempt"] for row in rows]).select_related("learner__identity")
    names = {str(attempt.pk): marked_name(attempt.learner) for attempt in attempts}
    return [row | {"learner": names[row["attempt"]]} for row in rows if row["attempt"] in names]
