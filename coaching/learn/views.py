"""The learner's pages. Apart from signing in they are shells, which call the public API as a portal would."""

from typing import Any

from django.contrib.auth import views
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache

from assessments.attempts import access
from assessments.models import TAKE
from assessments.models.people import display_name, public_id
from coaching.core.text.lines import say
from coaching.core.web.pages import user_of
from coaching.learn import languages, passwords, programmes

app_name = "learn"


def start(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("learn:sign_in")
    return redirect("admin:index" if request.user.is_staff else "learn:home")


@never_cache
@login_required
def _shell(request: HttpRequest, page: str, **known: Any) -> HttpResponse:
    user = user_of(request)
    context = {"name": display_name(user), "learner": public_id(user), "may_take": user.has_perm(TAKE), **known}
    return render(request, f"learn/{page}.html", context)


@never_cache
@login_required
def take(request: HttpRequest, slug: str) -> HttpResponse:
    """Where a shared link leads. It answers alike for an assessment that is missing and one that is for others."""
    user = user_of(request)
    if user.has_perm(TAKE) and not access.open_to(user).filter(slug=slug).exists():
        refusal = {
            "name": display_name(user),
            "heading": say("This assessment is not open to you"),
            "advice": say("Check the link, or ask your trainer to assign it to you."),
        }
        return render(request, "learn/refusal.html", refusal, status=404)
    return _shell(request, "take", slug=slug)


urlpatterns = [
    path("", _shell, {"page": "home"}, name="home"),
    path("take/<slug:slug>/", take, name="take"),
    path("attempts/<uuid:attempt>/", _shell, {"page": "attempt"}, name="attempt"),
    path("programmes/<slug:slug>/read/<slug:document>/", programmes.read, name="read"),
    path("language/", languages.choose, name="language"),
    path("team/", programmes.team, name="team"),
    path("sign-in/", passwords.SignIn.as_view(), name="sign_in"),
    path("sign-out/", views.LogoutView.as_view(next_page="learn:sign_in"), name="sign_out"),
    path("practice/", _shell, {"page": "practice"}, name="practice"),
    path("forgotten/", passwords.forgotten, name="forgotten"),
    path("link-sent/", passwords.link_sent, name="link_sent"),
    path("password/<uidb64>/<token>/", passwords.ChoosePassword.as_view(), name="password"),
]
