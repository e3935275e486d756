"""The routes that a platform calls, and sends its people to. None uses a cookie."""

import logging
from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST

from coaching.accounts.sso.claims import Refusal
from coaching.core.errors import Problem
from coaching.core.text.plain import storable
from coaching.integrations.lms import admitting, origins, overview
from coaching.integrations.lms.lti import keys, launching, picking, platforms, queueing, registering, roles, rosters
from coaching.integrations.lms.lti.messages import Launch
from coaching.integrations.lms.models import Platform, Seat

logger = logging.getLogger(__name__)

MOST_ROWS = 300


def _page(request: HttpRequest, name: str, sites: Iterable[str], status: int = 200, **context: Any) -> HttpResponse:
    page = render(request, f"lms/{name}.html", context | {"is_framed": True}, status=status)
    return origins.framed_by(sites, page, may_post=name in ("pick", "picked"))


def _refused(request: HttpRequest, problem: Problem, sites: Iterable[str] = ()) -> HttpResponse:
    """Where the platform is not known, any registered one may show the page. It has nothing to press."""
    logger.warning("An LTI request was refused: %s", problem.code)
    sites = sites or {site for listed in Platform.objects.values_list("origins", flat=True) for site in listed}
    return _page(request, "refusal", sites, problem.status, advice=problem.detail)


@csrf_exempt
@never_cache
def login(request: HttpRequest) -> HttpResponse:
    asked = request.GET.dict() | request.POST.dict()
    try:
        return HttpResponseRedirect(launching.begin(launching.platform_in(asked), asked))
    except Problem as problem:
        return _refused(request, problem)


@csrf_exempt
@never_cache
def launch(request: HttpRequest) -> HttpResponse:
    platform = None
    try:
        platform, nonce = launching.resume(request.POST.get("state", ""))
        return _launched(request, platform, launching.verified(platform, nonce, request.POST.dict()))
    except Problem as problem:
        return _refused(request, problem, platform.origins if platform else ())


def _launched(request: HttpRequest, platform: Platform, sent: Launch) -> HttpResponse:
    if sent.kind == "LtiDeepLinkingRequest":
        ticket = picking.ticket_for(platform, sent)
        context = {"ticket": ticket, "days": admitting.USUAL_DAYS, "is_canvas": sent.product.is_canvas}
        return _page(request, "pick", platform.origins, 200, platform=platform, **context)
    if (part := roles.part_of(sent.roles)) is None:
        raise Refusal("no_part", "This activity is for the learners and teachers of the course.")
    link = launching.link_for(platform, sent)
    admitting.check_open(link)
    assert link.course
    rosters.note_launch(link.course, sent.sub, part == "teacher")
    if part == "teacher":
        rows = overview.rows(link, overview.seats_of(link)[:MOST_ROWS])
        return _page(request, "class", platform.origins, activity=link, rows=rows, count=link.seats.count())
    seat, token = admitting.seat(link, sent.person(platform, sent.sub), platform.domains)
    # They may have a result from elsewhere, or one that the platform refused before.
    queueing.grades_for(Seat.objects.filter(pk=seat.pk))
    # A browser sends no fragment to any server, so the token is in no log.
    return HttpResponseRedirect(f"{link.path}#{token}", status=303)


@csrf_exempt
@require_POST
@never_cache
def picked(request: HttpRequest) -> HttpResponse:
    try:
        platform, deployment, settings = picking.opened(request.POST.get("ticket", ""))
        choice, days = (storable(request.POST.get(name, "")) for name in ("choice", "due_days"))
        message = picking.answer(platform, deployment, settings, choice, days, "by_points" in request.POST)
    except Problem as problem:
        return _refused(request, problem)
    return _page(request, "picked", platform.origins, url=settings["deep_link_return_url"], message=message)


@require_GET
@never_cache
def register(request: HttpRequest, code: str) -> HttpResponse:
    try:
        platform = platforms.invited(code)
        if not (url := request.GET.get("openid_configuration", "")):
            raise Refusal("not_from_an_lms", "Paste this link into your LMS's page for adding a tool.")
        registering.register(platform, url, request.GET.get("registration_token", ""))
    except Problem as problem:
        # Only the configuration can tell which site frames this, and it may be what could not be read.
        return _refused(request, problem, ["*"])
    return _page(request, "registered", platform.origins, is_enabled=platform.is_enabled)


@require_GET
def published_keys(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"keys": keys.published()})


urlpatterns = [
    path("login/", login, name="lti_login"),
    path("launch/", launch, name="lti_launch"),
    path("picked/", picked, name="lti_picked"),
    path("keys/", published_keys, name="lti_keys"),
    path("register/<slug:code>/", register, name="lti_register"),
]
