"""The learner's pages. Apart from signing in they are shells, which call the public API as a portal would."""

from collections.abc import Iterator
from typing import Any

from django.contrib.auth import forms, views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.generic import FormView, TemplateView

from assessments.models import TAKE
from assessments.models.people import display_name, public_id
from coaching.accounts import invitations
from coaching.core.pages import user_of
from coaching.core.text import storable
from coaching.learn import programmes
from coaching.notifications import smtp

app_name = "learn"


def start(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("learn:sign_in")
    return redirect("admin:index" if request.user.is_staff else "learn:home")


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Returns the normalised user name that failed sign-ins are counted under."""
    return storable(str((credentials or request.POST).get("username", ""))).strip().lower()[:150]


class SignInForm(forms.AuthenticationForm):
    error_messages = {
        **forms.AuthenticationForm.error_messages,
        "invalid_login": "That name and password don't match. Check them, and try again.",
    }

    def clean_username(self) -> str:
        """Lowers the case of an e-mail address, since it is stored so as a user name, and phones add a capital."""
        name: str = self.cleaned_data["username"]
        return name.lower() if "@" in name and not User.objects.filter(username=name).exists() else name


class Forgotten(FormView):  # type: ignore[type-arg]
    """The forgotten-password page. It answers alike whether or not the address is known."""

    template_name, form_class = "learn/forgotten.html", forms.PasswordResetForm
    success_url = reverse_lazy("learn:link_sent")
    has_mail = staticmethod(smtp.is_set_up)

    def form_valid(self, form: forms.PasswordResetForm) -> HttpResponse:
        for user in _users_for_password_reset(form.cleaned_data["email"]):
            invitations.answer_forgotten(user)
        return super().form_valid(form)


def _users_for_password_reset(address: str) -> Iterator[User]:
    """Yields the active users with this address who may be sent a password link.

    A portal's learners have no password, and get none this way.
    """
    for user in User.objects.filter(email__iexact=address, is_active=True):
        if user.has_usable_password() or not hasattr(user, "identity"):
            yield user


@never_cache
@login_required
def _shell(request: HttpRequest, page: str, **known: Any) -> HttpResponse:
    user = user_of(request)
    context = {"name": display_name(user), "learner": public_id(user), "may_take": user.has_perm(TAKE), **known}
    return render(request, f"learn/{page}.html", context)


urlpatterns = [
    path("", _shell, {"page": "home"}, name="home"),
    path("attempts/<uuid:attempt>/", _shell, {"page": "attempt"}, name="attempt"),
    path("programmes/<slug:slug>/read/<slug:document>/", programmes.read, name="read"),
    path("team/", programmes.team, name="team"),
    path(
        "sign-in/", views.LoginView.as_view(template_name="learn/sign_in.html", form_class=SignInForm), name="sign_in"
    ),
    path("sign-out/", views.LogoutView.as_view(next_page="learn:sign_in"), name="sign_out"),
    path("practice/", _shell, {"page": "practice"}, name="practice"),
    path("forgotten/", Forgotten.as_view(), name="forgotten"),
    path("link-sent/", TemplateView.as_view(template_name="learn/link_sent.html"), name="link_sent"),
    path(
        "password/<uidb64>/<token>/",
        views.PasswordResetConfirmView.as_view(
            template_name="learn/password.html",
            success_url=reverse_lazy("start"),
            post_reset_login=True,
            post_reset_login_backend="django.contrib.auth.backends.ModelBackend",
        ),
        name="password",
    ),
]
