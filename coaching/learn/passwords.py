"""Signing in with a password, and choosing one."""

from collections.abc import Callable, Iterator
from typing import Any

from django.contrib.auth import forms, views
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse, reverse_lazy
from django.views.generic import FormView, TemplateView

from coaching.accounts import invitations, profiles
from coaching.accounts.sso import sessions
from coaching.accounts.sso.models import Provider, SignInPolicy, domain_of
from coaching.core.text.lines import say
from coaching.core.text.plain import storable
from coaching.learn import languages
from coaching.notifications import smtp


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Returns the normalised user name that failed sign-ins are counted under."""
    return storable(str((credentials or request.POST).get("username", ""))).strip().lower()[:150]


def _no_passwords(provider: Provider) -> ValidationError:
    return ValidationError(
        say("Your organisation does not use passwords here. Choose “Sign in with {provider}”.", provider=provider)
    )


class SignInForm(forms.AuthenticationForm):
    def clean_username(self) -> str:
        """Lowers the case of an e-mail address, since it is stored so as a user name, and phones add a capital."""
        name: str = self.cleaned_data["username"]
        return name.lower() if "@" in name and not User.objects.filter(username=name).exists() else name

    def confirm_login_allowed(self, user: Any) -> None:
        super().confirm_login_allowed(user)
        if provider := Provider.objects.required_of(user):
            raise _no_passwords(provider)

    def get_invalid_login_error(self) -> ValidationError:
        """It goes by the domain alone, so that it tells a stranger nothing about who has an account."""
        name = self.cleaned_data["username"]
        required = Provider.objects.offered().filter(is_required=True, domains__contains=[domain_of(name)]).first()
        if required and not SignInPolicy.objects.filter(emergency_account__username=name).exists():
            return _no_passwords(required)
        return ValidationError(say("That name and password don't match. Check them, and try again."), "invalid_login")


class SignIn(views.LoginView):
    template_name, form_class = "learn/sign_in.html", SignInForm

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context, providers=Provider.objects.offered())

    def form_valid(self, form: forms.AuthenticationForm) -> HttpResponse:
        return sessions.sign_in_by_password(self.request, form.get_user(), self.get_success_url())


def _needing_mail(view: Callable[..., HttpResponseBase]) -> Callable[[HttpRequest], HttpResponseBase]:
    """With no mail server, nothing is queued and no page says that a link is on its way."""
    return lambda request: view(request) if smtp.is_set_up() else render(request, "learn/no_mail.html")


class Forgotten(FormView):  # type: ignore[type-arg]
    """The forgotten-password page. It answers alike whether or not the address is known."""

    template_name, form_class = "learn/forgotten.html", forms.PasswordResetForm
    success_url = reverse_lazy("learn:link_sent")

    def form_valid(self, form: forms.PasswordResetForm) -> HttpResponse:
        for user in _users_for_password_reset(form.cleaned_data["email"]):
            invitations.answer_forgotten(user)
        return super().form_valid(form)


forgotten = _needing_mail(Forgotten.as_view())
link_sent = _needing_mail(TemplateView.as_view(template_name="learn/link_sent.html"))


def _users_for_password_reset(address: str) -> Iterator[User]:
    """Yields the active users with this address who may be sent a password link.

    A portal's learners have no password, and get none this way.
    """
    for user in User.objects.filter(email__iexact=address, is_active=True):
        if user.has_usable_password() or not hasattr(user, "identity"):
            yield user


class ChoosePassword(views.PasswordResetConfirmView):
    template_name, success_url = "learn/password.html", reverse_lazy("start")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        response = super().dispatch(request, *args, **kwargs)
        # Only a link that works leads on to the form, so a stranger learns nobody's language.
        if self.user and kwargs["token"] != self.reset_url_token and response.status_code == 302:
            request.session[languages.OF_THE_LINK] = profiles.language_of(self.user)
        return response

    def get_user(self, uidb64: str) -> Any:
        """A link that was sent before sign-on was required works no longer."""
        user: Any = super().get_user(uidb64)
        return user if user and user.is_active and not Provider.objects.instead_of_a_password(user) else None

    def form_valid(self, form: Any) -> HttpResponse:
        super().form_valid(form)
        return sessions.sign_in_by_password(self.request, form.user, reverse("start"))
