"""The fields that ask who may take an assessment."""

import re
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments.admin.asking_first import Change, ask_first
from assessments.attempts import access
from assessments.models import MANAGE_GROUPS, Assessment, Cohort
from coaching.core import teams
from coaching.core.errors import Invalid
from coaching.core.text.plain import storable
from coaching.core.web import stale_pages
from coaching.core.web.pages import PageAdmin, reporting, require, user_of


def _choices(request: HttpRequest, assessment: Assessment | None) -> QuerySet[Cohort]:
    """The team's groups, and any others that have it already."""
    assigned = assessment.assignments.values("cohort") if assessment else ()
    own = teams.within(user_of(request), Cohort.objects.all())
    return Cohort.objects.filter(Q(pk__in=own.values("pk")) | Q(pk__in=assigned))


def fields_for(request: HttpRequest, assessment: Assessment | None) -> dict[str, Any]:
    audience = access.audience_of(assessment) if assessment else ("", [])
    return {
        "cohorts": _choices(request, assessment),
        "audience": audience,
        "audience_names": _in_words(assessment, audience[1]) if assessment else [],
        "audience_digest": stale_pages.digest(audience),
        "audience_team": assessment.team if assessment else teams.team_of(user_of(request)),
    }


def _in_words(assessment: Assessment, groups: list[str]) -> list[str]:
    invited = rf"{re.escape(assessment.invited_group_name)}( \(\d+\))?"
    named = [name for name in groups if not re.fullmatch(invited, name)]
    return named if named == groups else [*named, "people you invited"]


def chosen_in(request: HttpRequest, assessment: Assessment | None) -> tuple[list[Cohort], bool]:
    """The groups that were chosen, and whether it is closed to everyone."""
    require(request.user.has_perm(MANAGE_GROUPS))
    audience = request.POST.get("audience")
    ticked = list(_choices(request, assessment).filter(name__in=map(storable, request.POST.getlist("groups"))))
    if audience == "groups" and not ticked:
        raise Invalid("no_groups", "Tick the groups that may take it.")
    return [] if audience == "everyone" else ticked, audience == "nobody"


def save(admin: PageAdmin, request: HttpRequest, assessment: Assessment) -> HttpResponse:
    with reporting(request):
        chosen, page_digest = chosen_in(request, assessment), request.POST.get("page_digest", "")
        change = Change(
            "Save who may take it", lambda: access.assign(assessment, *chosen, page_digest), User.objects.all()
        )
        if asked := ask_first(admin, request, change):
            return asked
        messages.success(request, "Who may take it was saved.")
    return redirect(request.path)
