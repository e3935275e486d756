"""API tokens."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.utils import timezone
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from coaching.accounts import roles
from coaching.models import Seat, Token


def _digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def issue(user: User, lifetime: timedelta | None = None) -> str:
    return issue_until(user, timezone.now() + lifetime if lifetime else None)


def issue_until(user: User, expires_at: datetime | None, seat: Seat | None = None) -> str:
    token = f"plb_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, digest=_digest_of(token), expires_at=expires_at, seat=seat)
    return token


def revoke_all(user: User) -> None:
    user.tokens.all().delete()


def forget_expired() -> None:
    Token.objects.filter(expires_at__lt=timezone.now()).delete()


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = Token.objects.select_related("user").filter(digest=_digest_of(key), user__is_active=True).first()
        if token is None or (token.expires_at and token.expires_at <= timezone.now()):
            raise AuthenticationFailed("The token is unknown, revoked or expired.")
        # They may have been given another role since the launch.
        if token.seat_id and not roles.is_only_a_learner(token.user):
            raise AuthenticationFailed("A token from an LMS is only for a learner.")
        return token.user, token
