"""The trainer's pages for learners: inviting them, and each one's attempts and allowances."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import Group
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, prefetch_related_objects
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse

from assessments.attempts import access
from assessments.insight import progress
from assessments.models import GRANT, SEE_ALL_ATTEMPTS, Assessment, Attempt, Cohort
from coaching.accounts import deleting, invitations, link_page, privacy, profiles, reporting_lines, roster
from coaching.accounts.models import Learner
from coaching.accounts.roster_columns import KINDS
from coaching.core import teams, zones
from coaching.core.errors import Invalid, Problem
from coaching.core.files import spreadsheets
from coaching.core.text.plain import counted, storable
from coaching.core.web import previews, stale_pages
from coaching.core.web.pages import PageAdmin, cleaned, reporting, require, user_of
from coaching.notifications import smtp

FIRST_ROWS = 10
ERASE = "plumbline_coaching.delete_learner"


class AllowanceForm(forms.Form):
    assessment = forms.ModelChoiceField(Assessment.objects.all(), empty_label=None)
    minutes = forms.IntegerField(min_value=0, max_value=100_000, initial=0, label="More minutes")
    attempts = forms.IntegerField(min_value=0, max_value=1000, initial=0, label="More attempts")


def _as_read(listed: roster.Roster, group: str) -> dict[str, Any]:
    headings = ["Name", "E-mail address", "Groups"]
    if any(each.manager or each.time_zone for each in listed.entries):
        headings += ["Manager", "Time zone"]
    rows = [
        (each.name, each.email, "; ".join(filter(None, (*each.groups, group))), each.manager, each.time_zone)
        for each in listed.entries[:FIRST_ROWS]
    ]
    return {
        "count": len(listed.entries),
        "skipped": listed.skipped,
        "warnings": listed.warnings,
        "headings": headings,
        "first_rows": [row[: len(headings)] for row in rows],
        "action": "Invite",
    }


def _groups_for(request: HttpRequest) -> Any:
    return Prefetch("cohorts", teams.within(user_of(request), Cohort.objects.all()))


def _profile_digest(learner: Learner) -> str:
    return stale_pages.digest(profiles.manager_of(learner), profiles.zone_of(learner))


@admin.register(Learner)
class LearnerAdmin(PageAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [path("links/", self.admin_site.admin_view(self.links), name="invitation_links"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        has_role = Exists(Group.objects.filter(name="learner", user=OuterRef("pk")))
        has_attempts = Exists(Attempt.objects.real().filter(learner=OuterRef("pk")))
        return super().get_queryset(request).filter(has_role | has_attempts).select_related("identity")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        query, found = storable(request.GET.get("q", "")).strip(), self.get_queryset(request)
        if query:
            columns = ("username", "first_name", "email", "identity__external_id")
            found = found.filter(Q(*((f"{column}__icontains", query) for column in columns), _connector=Q.OR))
        sheet = Paginator(found.order_by("first_name", "username").prefetch_related(_groups_for(request)), 50)
        return self.page(request, "learners", "Learners", sheet=sheet.get_page(request.GET.get("page")), query=query)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_add_permission(request))
        group = storable(request.POST.get("group", request.GET.get("group", ""))).strip()
        context: dict[str, Any] = {
            "group": group,
            "cohorts": teams.within(user_of(request), Cohort.objects.all()),
            "typed": request.POST.get("rows", ""),
        }
        if request.method == "POST":
            try:
                return self.invite(request, group)
            except Problem as problem:
                context["error"] = problem.detail
        return self.page(request, "invite", "Invite learners", **context)

    def invite(self, request: HttpRequest, group: str) -> HttpResponse:
        """Shows the list as it was read, and invites it once the trainer has agreed."""
        if (upload := previews.upload_in(request, request.POST.get("rows", ""))) is None:
            raise Invalid("invalid_request", "Choose a file, or paste some rows.")
        read = roster.read_upload(upload.data, upload.chosen)
        found = read.tables
        try:
            listed = read.result()
            listed.entries, skipped = invitations.without_others(listed.entries, user_of(request))
            listed.skipped += skipped
            listed.warnings += invitations.about_known(listed.entries)
            listed.warnings += reporting_lines.managers_in(listed.entries, user_of(request))[1]
        except Problem as problem:
            held = previews.hold(request, upload, found, KINDS)
            return self.page(request, "columns", "Invite learners", error=problem.detail, **held)
        if not upload.is_confirmed:
            held = previews.hold(request, upload, found, KINDS) | _as_read(listed, group)
            return self.page(request, "columns", "Invite learners", **held)
        invited = invitations.invite(listed.entries, group, user_of(request))
        previews.release(request, upload)
        counts = {"new": len(invited.new), "known": len(invited.known)}
        request.session["invited"] = counts | {
            "skipped": [*listed.skipped, *invited.skipped],
            "warnings": listed.warnings,
        }
        return redirect(reverse("admin:invitation_links") + "?invited")

    def links(self, request: HttpRequest) -> HttpResponse:
        require(self.has_add_permission(request))
        waiting = invitations.newcomers(user_of(request))
        if "csv" in request.GET:
            rows = ((user.first_name, user.email, invitations.link_for(user)) for user in waiting)
            lines = spreadsheets.first_line(["name", "email", "link"]) + spreadsheets.lines(rows)
            return HttpResponse(lines, headers=spreadsheets.headers("links.csv"))
        sheet = Paginator(waiting, 100).get_page(request.GET.get("page"))
        context = {
            "invited": "invited" in request.GET and request.session.get("invited"),
            "links": [(user, invitations.link_for(user)) for user in sheet],
            "has_mail": smtp.is_set_up(),
        }
        return self.page(request, "links", "Invitations", sheet=sheet, **context)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        learner, by = self.viewed(request, object_id), user_of(request)
        if "export" in request.GET:
            require(request.user.has_perm(SEE_ALL_ATTEMPTS) and not teams.team_of(by))
            return JsonResponse(
                privacy.export(learner, by), headers={"Content-Disposition": 'attachment; filename="learner.json"'}
            )
        if "erase" in request.POST:
            require(request.user.has_perm(ERASE) and not teams.team_of(by))
            messages.success(
                request, f"The learner's data was erased, with {counted(privacy.erase(learner), 'attempt')}."
            )
            return redirect("admin:plumbline_coaching_learner_changelist")
        if "invite" in request.POST:
            require(self.has_add_permission(request))
            return link_page.answer(self, request, learner, request.path)
        if request.method == "POST":
            with reporting(request):
                self.act(request, learner)
            return redirect(request.path)
        prefetch_related_objects([learner], _groups_for(request))
        attempts = (
            teams.within(by, learner.attempts.without_practice())
            .select_related("assessment", "version")
            .defer("version__definition", "version__source")
        )
        form = AllowanceForm(initial={"assessment": attempts.values_list("assessment", flat=True).first()})
        context = {
            "attempts": attempts[:200],
            "link": self.has_add_permission(request)
            and next(map(invitations.link_for, invitations.newcomers(by).filter(pk=learner.pk)), None),
            "can_be_mailed": link_page.can_be_mailed(learner),
            "on_erasing": " ".join(deleting.notes_on_reports(learner)) if by.has_perm(ERASE) else "",
            "manager": profiles.manager_of(learner),
            "time_zone": profiles.zone_of(learner),
            "zones": zones.zones_to_offer(),
            "page_digest": _profile_digest(learner),
            "progress": progress.of_learner(learner, by),
            "allowances": teams.within(by, learner.allowances.select_related("assessment", "granted_by__identity")),
            "is_limited": bool(teams.team_of(by)),
            "form": teams.narrowed(by, form),
        }
        return self.page(request, "learner", str(learner), original=learner, **context)

    def act(self, request: HttpRequest, learner: Learner) -> None:
        if "manager" in request.POST:
            require(self.has_add_permission(request))
            self.set_profile(request, learner)
            return
        require(request.user.has_perm(GRANT))
        given = cleaned(teams.narrowed(user_of(request), AllowanceForm(request.POST)))
        allowance = access.grant(user_of(request), learner, **given)
        messages.success(request, f"{learner} has {allowance} for “{allowance.assessment}”.")

    @transaction.atomic
    def set_profile(self, request: HttpRequest, learner: Learner) -> None:
        stale_pages.check(
            request.POST.get("page_digest", ""),
            _profile_digest(learner),
            "Their manager or time zone has been changed.",
        )
        manager, zone = (storable(request.POST.get(name, "")).strip() for name in ("manager", "time_zone"))
        found, current = profiles.matching([manager])[manager], profiles.manager_of(learner)
        # Someone outside the team may be their manager already.
        if not (manager and found == [current]):
            profiles.set_managers({learner: profiles.people_named([manager], user_of(request))[0] if manager else None})
        profiles.set_time_zones({learner: zone})
        messages.success(request, "The manager and time zone were saved.")
        if warning := zones.zone_in(zone).warning:
            messages.warning(request, warning)
