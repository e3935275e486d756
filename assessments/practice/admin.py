"""The tab on which a trainer opens practice and ticks its questions."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.models import PUBLISH, Assessment
from assessments.practice import choosing, offers
from coaching.core.text.plain import counted, storable
from coaching.core.web.pages import reporting, require


def page(request: HttpRequest, assessment: Assessment) -> HttpResponse | dict[str, Any]:
    if request.method == "POST":
        require(request.user.has_perm(PUBLISH))
        is_open, ticked = "open" in request.POST, list(map(storable, request.POST.getlist("questions")))
        with reporting(request):
            choosing.save(assessment, is_open, ticked, request.POST.get("page_digest", ""))
            opened = f"Practice is open, with {counted(len(ticked), 'question')}."
            messages.success(request, opened if is_open else "Saved. Practice is closed.")
        return redirect(request.path)
    offer = offers.of(assessment.pk)
    return {
        "is_open": offer.practice.is_open,
        "rows": choosing.rows_of(offer),
        "warnings": list(choosing.warnings_about(offer)),
        "practice_digest": choosing.state_of(offer),
    }
