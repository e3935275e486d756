"""The language that a learner is spoken to in: their own choice, or else their browser's."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.http import require_POST

from coaching.accounts import profiles
from coaching.core.text import lines
from coaching.core.web.pages import user_of

PAGES = ("/learn/", "/lms/", "/verify/", "/sso/")
# In the session: the language of the person whose password link was opened.
OF_THE_LINK = "language_of_the_link"


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        asked = [
            code for code, _ in parse_accept_lang_header(request.headers.get("Accept-Language", "")) if code != "*"
        ]
        if request.path.startswith("/api/"):
            with lines.speaking(next(iter(asked), "")):
                response = get_response(request)
        elif request.path.startswith(PAGES) or _leads_nowhere(request):
            with lines.speaking(language := _for_page(request, asked)), translation.override(language):
                response = get_response(request)
        else:
            return get_response(request)
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return respond


def _leads_nowhere(request: HttpRequest) -> bool:
    return not request.path.startswith("/admin") and not is_valid_path(request.path_info)


def _for_page(request: HttpRequest, asked: list[str]) -> str:
    is_known = (request.path.startswith("/learn/") or _leads_nowhere(request)) and request.user.is_authenticated
    has_an_account = is_known or (request.path.startswith("/verify/") and request.user.is_authenticated)
    kept = profiles.language_of(user_of(request)) if has_an_account else ""
    invited = request.session.get(OF_THE_LINK, "") if request.path.startswith("/learn/password/") else ""
    wishes = map(lines.base_of, [kept, request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""), invited, *asked])
    language = next((each for each in wishes if each in lines.LANGUAGES), "en")
    if is_known and not kept and language != "en":
        # So that their e-mail is in it too.
        profiles.set_languages({user_of(request): language})
    return language


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    back, language = request.POST.get("next", ""), request.POST.get("language", "")
    response = redirect(back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else "learn:home")
    if language in lines.LANGUAGES:
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, 365 * 24 * 3600, httponly=True, samesite="Lax")
        if request.user.is_authenticated:
            profiles.set_languages({user_of(request): language})
    return response
