"""The learner's pages in an LMS's frame. They are shells with a token and no cookie, which a frame may not be sent."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import include, path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from rest_framework.exceptions import AuthenticationFailed

from assessments.models.people import display_name
from coaching.accounts.sso.claims import Refusal
from coaching.accounts.tokens import BearerAuthentication
from coaching.core.errors import Problem
from coaching.core.text.plain import storable
from coaching.core.web import problems
from coaching.core.web.links import public_url
from coaching.integrations.lms import admitting, origins
from coaching.integrations.lms.models import Link
from coaching.integrations.lms.packages import reporting

PAGES = {"home": "learn/home.html", "attempt": "learn/attempt.html", "read": "lms/read.html"}


@never_cache
def _shell(request: HttpRequest, code: str, page: str, **known: Any) -> HttpResponse:
    link = get_object_or_404(Link, code=code)
    context = {"link": link, "home": link.path, "may_take": True, **known}
    return origins.framed_by(link.origins, render(request, PAGES[page], context))


def _for_any_site(body: dict[str, Any] | Problem) -> HttpResponse:
    """A package calls from the LMS's site. No cookie counts here, so any site may read what it is told."""
    response = problems.document_of(body) if isinstance(body, Problem) else JsonResponse(body)
    response["Access-Control-Allow-Origin"] = "*"
    return response


@csrf_exempt
@require_POST
def launch_package(request: HttpRequest, code: str) -> HttpResponse:
    """Nothing proves who the learner is, so their account is the package's alone."""
    try:
        if (link := Link.objects.filter(code=code, course=None).first()) is None:
            raise Refusal("unknown_package", "This package is not known here. Ask your trainer for a new one.")
        admitting.check_open(link)
        _check_sites(link, [request.headers.get("Origin", ""), *request.POST.getlist("ancestors")])
        person = admitting.Person(
            f"package:{link.pk}", request.POST.get("learner", "").strip(), request.POST.get("name", "")
        )
        return _for_any_site({"token": admitting.seat(link, person, [])[1], "url": public_url("lms_home", code)})
    except Problem as problem:
        return _for_any_site(problem)


def _check_sites(link: Link, sites: list[str]) -> None:
    """A browser would refuse the frame and say nothing, so this names the site that is missing."""
    if unlisted := [
        storable(each)[:200] or "an unnamed site" for each in dict.fromkeys(sites) if each not in link.origins
    ]:
        advice = "Ask your trainer to add that to the package's addresses in Plumbline."
        raise Refusal("unlisted_site", f"This package may not be opened from {' or '.join(unlisted[:5])}. {advice}")


@csrf_exempt
@require_POST
def holder_and_mark(request: HttpRequest, code: str) -> HttpResponse:
    """Who holds a launch's token, and for a package their mark."""
    try:
        seat = BearerAuthentication().authenticate_credentials(request.POST.get("token", ""))[1].seat
    except AuthenticationFailed:
        seat = None
    if seat is None or seat.link.code != code:
        return _for_any_site(Refusal("launch_ended", "This visit has ended. Open the activity again from your course."))
    said = request.POST.get("told", ""), request.POST.get("hindrance", "")
    owed = {} if seat.link.course else reporting.owed_to_lms(seat, *said)
    return _for_any_site({"name": display_name(seat.user)} | owed)


urlpatterns = [
    path("lti/", include("coaching.integrations.lms.lti.views")),
    path("<slug:code>/", _shell, {"page": "home"}, name="lms_home"),
    path("<slug:code>/attempts/<uuid:attempt>/", _shell, {"page": "attempt"}),
    path("<slug:code>/programmes/<slug:slug>/read/<slug:document>/", _shell, {"page": "read"}),
    path("<slug:code>/launch/", launch_package),
    # Packages that have been shipped call this path.
    path("<slug:code>/standing/", holder_and_mark),
]
