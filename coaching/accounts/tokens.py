"""API tokens."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.contrib.auth.models import Permission, User
from django.utils import timezone
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from coaching.accounts import roles
from coaching.accounts.models import Token


def _digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def issue(user: User, lifetime: timedelta | None = None) -> str:
    return issue_until(user, timezone.now() + lifetime if lifetime else None)


def issue_until(user: User, expires_at: datetime | None, seat_id: int | None = None) -> str:
    token = f"plb_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, digest=_digest_of(token), expires_at=expires_at, seat_id=seat_id)
    return token


def revoke_all(user: User) -> None:
    user.tokens.all().delete()


def forget_expired() -> None:
    Token.objects.filter(expires_at__lt=timezone.now()).delete()


def _permissions_of(user: User) -> set[str]:
    own, by_role = (Permission.objects.filter(**{way: user}).order_by().values("pk") for way in ("user", "group__user"))
    held = Permission.objects.filter(pk__in=own.union(by_role)).order_by()
    return {f"{app}.{name}" for app, name in held.values_list("content_type__app_label", "codename")}


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = Token.objects.select_related("user").filter(digest=_digest_of(key), user__is_active=True).first()
        if token is None or (token.expires_at and token.expires_at <= timezone.now()):
            raise AuthenticationFailed("The token is unknown, revoked or expired.")
        # They may have been given another role since the launch.
        if token.seat_id and not roles.is_only_a_learner(token.user):
            raise AuthenticationFailed("A token from an LMS is only for a learner.")
        if not token.user.is_superuser:
            # Where Django's backend looks first. It would make two queries.
            vars(token.user)["_perm_cache"] = _permissions_of(token.user)
        return token.user, token
