"""The trainer's pages: what each LMS may use, packages, and where each mark has got to."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header

from assessments.admin.asking_first import ask_first
from assessments.models import Assessment
from coaching.core import teams
from coaching.core.errors import Problem
from coaching.core.models import Delivery
from coaching.core.web import stale_pages
from coaching.core.web.pages import PageAdmin, cleaned, id_in, reporting, require, user_of
from coaching.integrations.lms import admitting, overview
from coaching.integrations.lms.admin.closing import change_closing
from coaching.integrations.lms.admin.fields import OriginsField
from coaching.integrations.lms.lti import queueing
from coaching.integrations.lms.models import Link, Platform
from coaching.integrations.lms.packages import building
from coaching.programmes.assigning import MOST_DAYS
from coaching.programmes.models import Programme

MOVED = "Someone has changed this since you opened the page."


def _targets(user: User) -> dict[str, Assessment | Programme]:
    """Those that the user may give to an LMS, by their value in a form."""
    found: list[Any] = [
        each
        for model in (Assessment, Programme)
        for each in teams.within(user, model._default_manager.order_by("title"))
    ]
    return {f"{each._meta.model_name}:{each.slug}": each for each in found}


def _choices(targets: dict[str, Assessment | Programme]) -> list[tuple[str, str]]:
    return [
        (key, f"{each.title} (programme)" if isinstance(each, Programme) else each.title)
        for key, each in targets.items()
    ]


class OriginsForm(forms.Form):
    origins = OriginsField()


class PackageForm(OriginsForm):
    field_order = ["target", "name", "origins"]

    target = forms.ChoiceField(label="What it opens")
    name = forms.CharField(
        max_length=38, label="Name of the LMS", help_text="Its learners are put in a group named after it."
    )
    due_days = forms.IntegerField(
        min_value=1,
        max_value=MOST_DAYS,
        required=False,
        initial=admitting.USUAL_DAYS,
        label="For a programme, days to complete it",
    )


class OfferForm(forms.Form):
    offered = forms.MultipleChoiceField(
        required=False, widget=forms.CheckboxSelectMultiple, label="Its teachers may choose"
    )


def _offer_form(platform: Platform, targets: dict[str, Assessment | Programme], data: Any = None) -> OfferForm:
    offered = [*platform.assessments.all(), *platform.programmes.all()]
    form = OfferForm(
        data, prefix=str(platform.pk), initial={"offered": [key for key, each in targets.items() if each in offered]}
    )
    form.fields["offered"].choices = _choices(targets)  # type: ignore[attr-defined]
    return form


@admin.register(Link)
class LinkAdmin(PageAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Link]:
        team = teams.team_of(user_of(request))
        theirs = Q(assessment__team=team) | Q(programme__team=team) if team else Q()
        return Link.objects.filter(theirs).select_related("assessment", "programme", "course__platform")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        targets, error = _targets(user_of(request)), ""
        form = PackageForm(request.POST if "target" in request.POST else None)
        form.fields["target"].choices = _choices(targets)  # type: ignore[attr-defined]
        if request.method == "POST":
            require(self.has_change_permission(request))
            try:
                if "platform" in request.POST:
                    return self.offer(request, targets)
                given = cleaned(form) if form.is_bound else cleaned(PackageForm({}))
                link = building.create(targets[given.pop("target")], **given)
                return redirect("admin:plumbline_coaching_link_change", link.pk)
            except Problem as problem:
                error = problem.detail
        offers = [(each, _offer_form(each, targets)) for each in Platform.objects.exclude(issuer="")]
        links = self.get_queryset(request).annotate(learners=Count("seats")).order_by("-pk")
        context = {
            "sheet": Paginator(links, 50).get_page(request.GET.get("page")),
            "offers": [(each, offer, stale_pages.digest(offer.initial)) for each, offer in offers],
        }
        return self.page(request, "lms/activities", "LMS activities", form=form, error=error, **context)

    @transaction.atomic
    def offer(self, request: HttpRequest, targets: dict[str, Assessment | Programme]) -> HttpResponse:
        platform = get_object_or_404(Platform.objects.select_for_update(no_key=True), pk=id_in(request, "platform"))
        form = _offer_form(platform, targets, request.POST)
        stale_pages.check(request.POST.get("page_digest", ""), stale_pages.digest(form.initial), MOVED)
        ticked = cleaned(form)["offered"]

        def save() -> None:
            for key, target in targets.items():
                (target.platforms.add if key in ticked else target.platforms.remove)(platform)

        withdrawn = [targets[key] for key in form.initial["offered"] if key not in ticked]
        about = Q(Q(pk__in=[]), *(Q(**admitting.target_columns(each)) for each in withdrawn), _connector=Q.OR)
        closed = Link.objects.filter(about, course__platform=platform)
        if asked := ask_first(self, request, change_closing(closed, "Save what is offered", save)):
            return asked
        messages.success(request, f"What {platform} may use was saved.")
        return redirect(request.path)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        link = self.viewed(request, object_id)
        if (kind := request.GET.get("download", "")) in building.KINDS and not link.course:
            require(self.has_change_permission(request))
            name = content_disposition_header(True, f"{link.target.slug}-{kind}.zip")
            return HttpResponse(building.zipped(link, kind), "application/zip", headers={"Content-Disposition": name})
        if request.method == "POST":
            require(self.has_change_permission(request))
            if "revoke" in request.POST:
                return self.revoke(request, link)
            with reporting(request):
                self.act(request, link)
            return redirect(request.get_full_path())
        sheet = Paginator(overview.seats_of(link), 50).get_page(request.GET.get("page"))
        context = {
            "rows": overview.rows(link, sheet),
            "kinds": [(kind, name) for kind, (name, *_) in building.KINDS.items()],
            "form": OriginsForm(initial={"origins": link.origins}),
            "page_digest": stale_pages.digest(link.origins),
            "roster": link.course and Delivery.objects.filter(kind=queueing.ROSTER, subject=link.course_id).first(),
        }
        return self.page(request, "lms/activity", link.target.title, original=link, sheet=sheet, **context)

    def revoke(self, request: HttpRequest, link: Link) -> HttpResponse:
        note = "Anyone who is using it is stopped at once. Attempts and marks are kept, and you can open it again."
        closed = Link.objects.filter(pk=link.pk)
        change = change_closing(closed, "Revoke", lambda: admitting.set_revoked(link, True), [note])
        return ask_first(self, request, change) or redirect(request.get_full_path())

    def act(self, request: HttpRequest, link: Link) -> None:
        post = request.POST
        if "origins" in post and not link.course:
            stale_pages.check(post.get("page_digest", ""), stale_pages.digest(link.origins), MOVED)
            Link.objects.filter(pk=link.pk).update(package_origins=cleaned(OriginsForm(post))["origins"])
            messages.success(request, "The addresses were saved. The package need not be uploaded again.")
        elif "restore" in post:
            admitting.set_revoked(link, False)
        elif "roster" in post and link.course and link.course.roster_url:
            queueing.roster_of(link.course)
            messages.success(request, "The LMS will be asked for its list of learners.")
        elif "again" in post:
            queueing.grades_again(link.seats.filter(pk=id_in(request, "again")))
            messages.success(request, "The mark will be sent again.")
        elif "unsent" in post:
            queueing.grades_for(link.seats.all())
            messages.success(request, "Every mark that the LMS lacks will be sent now.")
