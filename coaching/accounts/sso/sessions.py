"""How a session began, and holding one that began with a password to the operator's rules at every request."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from allauth.account.utils import perform_login
from allauth.mfa import signals
from allauth.mfa.utils import is_mfa_enabled
from django.contrib import auth, messages
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from coaching.accounts.sso.models import Provider, SignInPolicy
from coaching.core.database.sealed import Unreadable
from coaching.core.errors import Forbidden
from coaching.core.web import problems

# Stored sessions name it.
BACKEND = "django.contrib.auth.backends.ModelBackend"
# Claims are read only at sign-in, so this is how long a role can outlast its claim.
SIGN_ON_LASTS = timedelta(hours=12)
SIGNED_ON, SECOND_FACTOR_OF = "signed_on", "second_factor_of"
OPEN_WITHOUT_A_FACTOR = ("/account/", "/learn/sign-out/", "/admin/logout/")
NEEDS_A_FACTOR = "Staff here need a second factor. Set up an authenticator app or a security key to go on."


def sign_on(request: HttpRequest, user: User) -> None:
    auth.login(request, user, BACKEND)
    request.session[SIGNED_ON] = True
    request.session.set_expiry(timezone.now() + SIGN_ON_LASTS)


def sign_in_by_password(request: HttpRequest, user: User, next_url: str) -> HttpResponse:
    """Signs them in, after asking for their second factor if they have one."""
    auth.logout(request)
    response: HttpResponse = perform_login(request, user, redirect_url=next_url)
    return response


@receiver([signals.authenticator_used, signals.authenticator_added])
def _note_second_factor(request: HttpRequest, user: User, **details: Any) -> None:
    request.session[SECOND_FACTOR_OF] = user.pk


@receiver(signals.authenticator_removed)
def _forget_second_factor(request: HttpRequest, user: User, **details: Any) -> None:
    if not is_mfa_enabled(user):
        request.session.pop(SECOND_FACTOR_OF, None)


class SignInRules:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        user = request.user
        if isinstance(user, User) and not request.session.get(SIGNED_ON):
            lacks_factor = _lacks_second_factor(request, user)
            if Provider.objects.required_of(user) or (lacks_factor and is_mfa_enabled(user)):
                auth.logout(request)
            elif lacks_factor and not request.path.startswith(OPEN_WITHOUT_A_FACTOR):
                return _to_setting_up(request)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if not isinstance(fault, Unreadable):
            return None
        return render(
            request, "learn/refusal.html", {"heading": "That can't be checked", "advice": fault.detail}, status=503
        )


def _lacks_second_factor(request: HttpRequest, user: User) -> bool:
    is_unproven = user.is_staff and request.session.get(SECOND_FACTOR_OF) != user.pk
    return is_unproven and SignInPolicy.objects.filter(requires_second_factor=True).exists()


def _to_setting_up(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problems.document_of(Forbidden("second_factor_needed", NEEDS_A_FACTOR))
    messages.warning(request, NEEDS_A_FACTOR)
    return redirect("mfa_index")
