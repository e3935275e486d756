"""The page on which the service, or a team, is given its name, logo, colour and signatory."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils import timezone

from coaching.core import teams
from coaching.core.branding import brands
from coaching.core.branding.brands import Brand
from coaching.core.errors import Problem, Unavailable
from coaching.core.models import Organisation, Team
from coaching.core.web.links import public_url
from coaching.core.web.pages import PageAdmin, ids_in, require, user_of
from coaching.learn import invitation_mail
from coaching.notifications import letters, mime
from coaching.programmes import certificate_pdf
from coaching.teams.organisation_form import OrganisationForm

ROUTE = "plumbline_core_organisation"


@admin.register(Organisation)
class OrganisationAdmin(PageAdmin):
    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name=f"{ROUTE}_changelist"),
            path("preview/", guarded(self.preview), name=f"{ROUTE}_preview"),
            path("sample.png", guarded(self.sample), name=f"{ROUTE}_sample"),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        team, error = _team_in(request), ""
        own, fallback = brands.set_for(team), _fallback_of(team)
        form, page_digest = OrganisationForm(fallback, initial=own), brands.state_of(team)
        if request.method == "POST":
            require(self.has_change_permission(request))
            form = OrganisationForm(fallback, request.POST, request.FILES)
            own, page_digest = form.brand(), request.POST.get("page_digest", "")
            try:
                if form.is_valid():
                    brands.save(team, own, page_digest)
                    messages.success(request, "Saved. Pages, e-mails and new certificates now look like this.")
                    return redirect(request.get_full_path())
            except Problem as problem:
                error, page_digest = problem.detail, brands.state_of(team)
        return self.page(
            request,
            "organisation/page",
            "Organisation",
            form=form,
            error=error,
            own=own,
            team=team,
            teams=[] if teams.team_of(user_of(request)) else Team.objects.all(),
            may_change=self.has_change_permission(request),
            page_digest=page_digest,
            **_samples(request, own.over(fallback)),
        )

    def preview(self, request: HttpRequest) -> HttpResponse:
        """Shows what has been typed, and saves none of it."""
        require(self.has_change_permission(request))
        fallback = _fallback_of(_team_in(request))
        form = OrganisationForm(fallback, request.POST, request.FILES)
        own = form.brand()
        samples = render_to_string("plumbline/organisation/samples.html", _samples(request, own.over(fallback)))
        refusal = " ".join(map(str, form.errors.get("file", [])))
        return JsonResponse({"samples": samples, "logo": own.logo, "logo_path": own.logo_path, "refusal": refusal})

    def sample(self, request: HttpRequest) -> HttpResponse:
        require(self.has_view_permission(request))
        try:
            picture = certificate_pdf.sample_picture(OrganisationForm(Brand(), request.GET).brand())
        except Unavailable as problem:
            return HttpResponse(problem.detail, "text/plain", problem.status)
        return HttpResponse(picture, "image/png")


def _team_in(request: HttpRequest) -> Team | None:
    """A team's staff have only their own. Anyone else has the service's, or that of the team which they ask for."""
    own, asked = teams.team_of(user_of(request)), ids_in(request.GET.getlist("team"))
    if own and asked not in ([], [own.pk]):
        raise Http404
    return own or (get_object_or_404(Team, pk=asked[0]) if asked else None)


def _fallback_of(team: Team | None) -> Brand:
    return brands.set_for(None) if team else Brand()


def _samples(request: HttpRequest, brand: Brand) -> dict[str, Any]:
    user = user_of(request)
    invitation = {
        "user": {"first_name": "Alex", "username": "alex@example.org"},
        **invitation_mail.signed_by(user),
        "to_do": [("Working safely", timezone.localdate() + timedelta(days=30))],
    }
    return {
        "brand": brand,
        "is_nameless": not (user.get_full_name() and user.email),
        "letter": letters.write("invitation", brand, public_url("learn:home"), invitation),
        "logo": brand.logo_path,
        "logo_size": mime.shown_size(brand.logo_png()),
        "certificate": f"{reverse(f'admin:{ROUTE}_sample')}?{urlencode(vars(brand))}",
    }
