"""Leaving for a provider, and coming back."""

import logging
import time
from urllib.parse import urlencode, urlsplit

from allauth.account.utils import get_next_redirect_url
from django.conf import settings
from django.contrib import auth
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST

from coaching.accounts.sso import admitting, oidc, saml, sessions, trials
from coaching.accounts.sso.claims import Refusal
from coaching.accounts.sso.models import Provider
from coaching.accounts.sso.states import State
from coaching.core.errors import Problem
from coaching.core.web.pages import require

logger = logging.getLogger(__name__)

PROVIDER_PAGE = "admin:plumbline_coaching_provider_change"
RESTARTED_AT, BETWEEN_RESTARTS_SECONDS = "sign_on_restarted_at", 30


def _flow(request: HttpRequest, provider: Provider) -> oidc.Flow | saml.Flow:
    return (oidc.Flow if provider.kind == Provider.Kind.OIDC else saml.Flow)(request, provider)


def _set_up(slug: str, **more: str) -> Provider:
    return get_object_or_404(Provider.objects.exclude(issuer=""), slug=slug, **more)


# A link and not a form, since the content security policy stops a form from leading to another site.
@require_GET
@never_cache
def begin(request: HttpRequest, slug: str) -> HttpResponse:
    provider, is_trial = _set_up(slug), "trial" in request.GET
    # The provider sends people back to the public host, and the session's cookie must be there.
    if request.get_host() != urlsplit(settings.URL).netloc and "moved" not in request.GET:
        return redirect(f"{settings.URL}{request.path}?{urlencode(request.GET.dict() | {'moved': ''})}")
    if is_trial and not request.user.is_authenticated:
        return redirect(f"{reverse('learn:sign_in')}?{urlencode({'next': request.get_full_path()})}")
    require(not is_trial or request.user.is_superuser)
    if not (is_trial or provider.is_offered):
        raise Http404
    state = State(next=get_next_redirect_url(request) or "", trial=provider.revision if is_trial else None)
    try:
        return _flow(request, provider).begin(state)
    except Problem as problem:
        return _refused(request, provider, problem, state)


@require_GET
@never_cache
def finish(request: HttpRequest, slug: str, kind: str) -> HttpResponse:
    provider, state = _set_up(slug, kind=kind), None
    try:
        flow = _flow(request, provider)
        state = flow.resume()
        claims = flow.claims()
        if state["trial"] is not None:
            request.session[trials.session_key(provider)] = trials.report_on(provider, claims, state["trial"])
            return redirect(PROVIDER_PAGE, provider.pk)
        if not provider.is_offered:
            raise Refusal("provider_off", f"Signing in with {provider} has been turned off.")
        user = admitting.admit(provider, claims).user
    except saml.Unasked:
        return _restart(request, provider)
    except Problem as problem:
        return _refused(request, provider, problem, state)
    auth.logout(request)
    sessions.sign_on(request, user)
    return redirect(state["next"] or "start")


def _restart(request: HttpRequest, provider: Provider) -> HttpResponse:
    """An answer that we did not ask for could be anyone's, so it signs no one in. We ask, and get a fresh one."""
    if time.time() - request.session.get(RESTARTED_AT, 0) < BETWEEN_RESTARTS_SECONDS:
        problem = Refusal("unasked", "The provider's answer does not say which sign-in it is for.")
        return _refused(request, provider, problem, None)
    request.session[RESTARTED_AT] = time.time()
    return redirect("sign_on", provider.slug)


def _refused(request: HttpRequest, provider: Provider, problem: Problem, state: State | None) -> HttpResponse:
    if state and state["trial"] is not None:
        request.session[trials.session_key(provider)] = trials.failure(problem)
        return redirect(PROVIDER_PAGE, provider.pk)
    logger.warning("A sign-in with %s was refused: %s", provider.slug, problem.code)
    page = {"heading": "You were not signed in", "advice": problem.detail}
    return render(request, "learn/refusal.html", page, status=problem.status)


@csrf_exempt
@require_POST
def saml_reply(request: HttpRequest, slug: str) -> HttpResponse:
    return saml.hold_posted(request, _set_up(slug, kind=Provider.Kind.SAML))


def saml_metadata(request: HttpRequest, slug: str) -> HttpResponse:
    provider = get_object_or_404(Provider, slug=slug, kind=Provider.Kind.SAML)
    return HttpResponse(saml.our_metadata(provider), content_type="application/xml")


urlpatterns = [
    path("<slug:slug>/", begin, name="sign_on"),
    path("<slug:slug>/callback/", finish, {"kind": Provider.Kind.OIDC}, name="oidc_callback"),
    path("<slug:slug>/acs/", saml_reply, name="saml_acs"),
    path("<slug:slug>/acs/finish/", finish, {"kind": Provider.Kind.SAML}, name="saml_finish"),
    path("<slug:slug>/metadata", saml_metadata),
    path("<slug:slug>/metadata/", saml_metadata, name="saml_metadata"),
]
