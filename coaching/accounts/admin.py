"""The trainer's pages for learners: the list, their invitations, and each one's details."""

from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from assessments.models import SEE_ALL_ATTEMPTS, Cohort
from assessments.models.people import public_id
from coaching.accounts import (
    deleting,
    failed_mail,
    invitations,
    invite_page,
    link_page,
    person_heading,
    privacy,
    profiles,
)
from coaching.accounts.models import Learner
from coaching.core import teams, zones
from coaching.core.errors import Problem
from coaching.core.files import spreadsheets
from coaching.core.text.plain import counted, storable
from coaching.core.web import stale_pages
from coaching.core.web.pages import PageAdmin, ids_in, require, user_of
from coaching.notifications import smtp

ERASE = "plumbline_coaching.delete_learner"


def _profile_digest(learner: Learner) -> str:
    return stale_pages.digest(profiles.manager_of(learner), profiles.zone_of(learner))


@admin.register(Learner)
class LearnerAdmin(PageAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [path("links/", self.admin_site.admin_view(self.links), name="invitation_links"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(person_heading.is_a_learner()).select_related("identity")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        by, query = user_of(request), storable(request.GET.get("q", "")).strip()
        found, failed = self.get_queryset(request), failed_mail.people(by)
        if query:
            columns = ("username", "first_name", "email", "identity__external_id")
            found = found.filter(Q(*((f"{column}__icontains", query) for column in columns), _connector=Q.OR))
        if request.method == "POST":
            return self.send_again(request, found.filter(pk__in=failed))
        if only_failed := request.GET.get("mail") == "failed":
            failures = Prefetch("deliveries", failed_mail.unresolved(), to_attr="failures")
            found = found.filter(pk__in=failed).prefetch_related(failures)
        found = found.annotate(is_new=Exists(invitations.newcomers(by).filter(pk=OuterRef("pk"))))
        found = found.prefetch_related(Prefetch("cohorts", teams.within(by, Cohort.objects.all())))
        sheet = Paginator(found.order_by("first_name", "username"), 50).get_page(request.GET.get("page"))
        context = {"query": query, "failed": failed.count(), "only_failed": only_failed}
        if only_failed:
            context["rows"] = [self.failed_row(request, each) for each in sheet]
        return self.page(request, "learners", "Learners", sheet=sheet, **context)

    def failed_row(self, request: HttpRequest, learner: Any) -> tuple[Learner, list[tuple[str, Any]], str]:
        link = invitations.link_for(learner) if learner.is_new and self.has_add_permission(request) else ""
        return learner, [(failed_mail.described(each), each) for each in learner.failures], link

    def send_again(self, request: HttpRequest, people: QuerySet[Any]) -> HttpResponse:
        require(self.has_add_permission(request))
        if (chosen := request.POST.get("again", "")) != "all":
            people = people.filter(pk__in=ids_in([chosen]))
        if count := failed_mail.send_again(people):
            messages.success(request, f"{counted(count, 'e-mail')} will be tried again.")
        else:
            messages.info(request, "There was nothing left to send again.")
        return redirect(request.get_full_path())

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(self.has_add_permission(request))
        return invite_page.answer(self, request)

    def links(self, request: HttpRequest) -> HttpResponse:
        require(self.has_add_permission(request))
        waiting = invitations.newcomers(user_of(request))
        if "csv" in request.GET:
            rows = ((user.first_name, user.email, invitations.link_for(user)) for user in waiting)
            lines = spreadsheets.first_line(["name", "email", "link"]) + spreadsheets.lines(rows)
            return HttpResponse(lines, headers=spreadsheets.headers("links.csv"))
        sheet = Paginator(waiting.select_related("identity"), 100).get_page(request.GET.get("page"))
        context = {
            "invited": "invited" in request.GET and request.session.get("invited"),
            "links": [(user, invitations.link_for(user)) for user in sheet],
            "has_mail": smtp.is_set_up(),
            "failed": failed_mail.people(user_of(request)).count(),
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
            require(self.has_add_permission(request))
            try:
                (self.set_address if "address" in request.POST else self.set_profile)(request, learner)
                return redirect(request.path)
            except Problem as problem:
                return self.details(request, self.viewed(request, object_id), problem.detail)
        return self.details(request, learner)

    def details(self, request: HttpRequest, learner: Learner, error: str = "") -> HttpResponse:
        by, manager = user_of(request), profiles.manager_of(learner)
        is_unused = self.has_add_permission(request) and invitations.newcomers(by).filter(pk=learner.pk).exists()
        context = person_heading.context_for(learner, by) | {
            "link": invitations.link_for(learner) if is_unused else "",
            "can_be_mailed": link_page.can_be_mailed(learner),
            "on_erasing": " ".join(deleting.notes_on_reports(learner)) if by.has_perm(ERASE) else "",
            "manager": manager,
            "manager_as_typed": public_id(manager) if manager else "",
            "time_zone": zones.in_words(profiles.zone_of(learner)),
            "zones": zones.zones_to_offer(),
            "page_digest": _profile_digest(learner),
            # After a refusal, unless that was because someone else has changed them.
            "typed": request.POST if request.POST.get("page_digest") == _profile_digest(learner) else {},
            "is_limited": bool(teams.team_of(by)),
        }
        return self.page(request, "learner", str(learner), original=learner, error=error, **context)

    def set_address(self, request: HttpRequest, learner: Learner) -> None:
        address = invitations.readdress(learner, storable(request.POST["address"]), user_of(request))
        sent = " A new invitation is on its way." if smtp.is_set_up() else ""
        messages.success(request, f"Their address is now {address}, and earlier links no longer work.{sent}")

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
