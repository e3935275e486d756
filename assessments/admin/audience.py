"""The fields that ask who may take an assessment."""

from typing import Any

from django.http import HttpRequest

from assessments.attempts import access
from assessments.models import MANAGE_GROUPS, Assessment, Cohort
from coaching.core import shown
from coaching.core.errors import Invalid
from coaching.core.pages import require
from coaching.core.text import storable


def fields_for(assessment: Assessment | None) -> dict[str, Any]:
    audience = access.audience_of(assessment) if assessment else ("", [])
    return {"cohorts": Cohort.objects.all(), "audience": audience, "audience_shown": shown.digest(audience)}


def chosen_in(request: HttpRequest) -> tuple[list[Cohort], bool]:
    """The groups that were chosen, and whether it is closed to everyone."""
    require(request.user.has_perm(MANAGE_GROUPS))
    audience = request.POST.get("audience")
    ticked = list(Cohort.objects.filter(name__in=map(storable, request.POST.getlist("groups"))))
    if audience == "groups" and not ticked:
        raise Invalid("no_groups", "Tick the groups that may take it.")
    return [] if audience == "everyone" else ticked, audience == "nobody"
