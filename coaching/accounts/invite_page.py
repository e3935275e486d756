"""Inviting learners from a page: the form, the list as it was read, and the invitations."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from assessments.models import Cohort
from coaching.accounts import destinations, invitations, known_people, reporting_lines, roster
from coaching.accounts.roster_columns import KINDS
from coaching.core import teams, zones
from coaching.core.days import day_of, in_words
from coaching.core.errors import Invalid, Problem
from coaching.core.text.plain import storable
from coaching.core.web import previews
from coaching.core.web.pages import DateInput, PageAdmin, cleaned, user_of
from coaching.notifications import smtp

TITLE = "Invite learners"
FIRST_ROWS = 10
USUAL_TIME = timedelta(days=30)


class TermsForm(forms.Form):
    to = forms.CharField(required=False, label="Training")
    due_on = forms.DateField(required=False, widget=DateInput, label="Due by")
    own_name = forms.CharField(
        required=False,
        max_length=known_people.LONGEST_NAME,
        label="Your name",
        widget=forms.TextInput({"dir": "auto", "autocomplete": "name"}),
    )


def answer(admin: PageAdmin, request: HttpRequest) -> HttpResponse:
    by, is_posted = user_of(request), request.method == "POST"
    group = storable(request.POST.get("group", request.GET.get("group", ""))).strip()
    named = next((f"{kind}:{request.GET[kind]}" for kind in ("programme", "assessment") if kind in request.GET), "")
    initial = {"to": named, "due_on": day_of(timezone.now()) + USUAL_TIME}
    form, error = TermsForm(request.POST if is_posted else None, initial=initial), ""
    if is_posted:
        try:
            return _preview_or_invite(admin, request, group, cleaned(form))
        except Problem as problem:
            error = problem.detail
    context = {
        "group": group,
        "cohorts": teams.within(by, Cohort.objects.all()),
        "typed": request.POST.get("rows", ""),
        "destinations": destinations.offered(by),
        "is_nameless": not by.get_full_name(),
    }
    return admin.page(request, "invite", TITLE, form=form, error=error, **context)


def _preview_or_invite(admin: PageAdmin, request: HttpRequest, group: str, terms: dict[str, Any]) -> HttpResponse:
    """Shows the list as it was read, and invites it once the trainer has agreed."""
    by, due_on = user_of(request), terms["due_on"]
    destination = destinations.chosen(terms["to"], due_on, by)
    if (upload := previews.upload_in(request, request.POST.get("rows", ""))) is None:
        raise Invalid("invalid_request", "Paste some addresses, or choose a file.")
    read = roster.read_upload(upload.data, upload.chosen)
    try:
        listed = read.result()
        listed.entries, skipped = invitations.without_others(listed.entries, by)
        listed.skipped += skipped
        listed.warnings += invitations.about_known(listed.entries)
        listed.warnings += reporting_lines.managers_in(listed.entries, by)[1]
    except Problem as problem:
        held = previews.hold(request, upload, read.tables, KINDS)
        return admin.page(request, "invite_preview", TITLE, error=problem.detail, **held)
    if not upload.is_confirmed:
        held = previews.hold(request, upload, read.tables, KINDS) | _as_read(listed, group)
        what = _in_words(destination, due_on)
        return admin.page(request, "invite_preview", TITLE, what=what, has_mail=smtp.is_set_up(), **held)
    with transaction.atomic():
        known_people.name_if_nameless(by, terms["own_name"])
        invited = invitations.invite(listed.entries, group, by)
        if destination:
            destinations.give(destination, [*invited.new, *invited.known], due_on, by)
    previews.release(request, upload)
    request.session["invited"] = {
        "new": len(invited.new),
        "known": len(invited.known),
        "skipped": [*listed.skipped, *invited.skipped],
        "warnings": listed.warnings,
        "to": destination and {"kind": destination.kind, "slug": destination.slug, "title": destination.title},
    }
    return redirect(reverse("admin:invitation_links") + "?invited")


def _in_words(destination: destinations.Destination | None, due_on: date | None) -> str:
    if destination is None:
        return ""
    if destination.kind == "programme" and due_on:
        return f"They get “{destination.title}”, due by {in_words(due_on)}. Anyone who has it already keeps their date."
    return f"They can then take “{destination.title}”."


def _as_read(listed: roster.Roster, group: str) -> dict[str, Any]:
    rows = [
        (
            each.name,
            each.email,
            "; ".join(filter(None, (*each.groups, group))),
            each.manager,
            zones.in_words(each.time_zone),
        )
        for each in listed.entries[:FIRST_ROWS]
    ]
    headings = ("Name", "E-mail address", "Groups", "Manager", "Time zone")
    filled = [place for place in range(len(headings)) if any(row[place] for row in rows)]
    return {
        "count": len(listed.entries),
        "skipped": listed.skipped,
        "warnings": listed.warnings,
        "nameless": sum(not each.name for each in listed.entries),
        "headings": [headings[place] for place in filled],
        "first_rows": [[row[place] for place in filled] for row in rows],
    }
