"""Saving a platform, and the link with which it may register itself once."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from coaching.accounts.models import Token
from coaching.accounts.sso import fetching
from coaching.accounts.sso.claims import Refusal
from coaching.core.database.locks import lock_by_name
from coaching.core.errors import Conflict
from coaching.core.models import Delivery
from coaching.core.web import stale_pages
from coaching.core.web.links import public_url
from coaching.integrations.lms.models import Platform

INVITATION_LASTS = timedelta(hours=24)
URLS = {"login_url": "The authentication address", "token_url": "The token address", "keys_url": "The keys' address"}


@transaction.atomic
def save(platform: Platform, given: dict[str, Any], page_digest: str | None = None) -> None:
    for name, what in URLS.items():
        fetching.check_secure(given[name], what)
    lock_by_name("platforms")
    stored = Platform.objects.get(pk=platform.pk)
    stale_pages.check(page_digest, str(stored.revision), "This LMS has been changed since you opened the page.")
    if (
        other := Platform.objects.filter(issuer=given["issuer"], client_id=given["client_id"])
        .exclude(pk=stored.pk)
        .first()
    ):
        raise Conflict("client_taken", f"“{other}” has this issuer and client ID already.")
    Platform.objects.filter(pk=stored.pk).update(**given, revision=stored.revision + 1, invitation="")
    if not given["is_enabled"]:
        Token.objects.filter(seat__link__course__platform=stored).delete()


@transaction.atomic
def delete(platform: Platform) -> None:
    Delivery.objects.filter(receiver_queue=platform.receiver_queue).delete()
    platform.delete()


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def invitation_state(platform: Platform) -> str:
    return stale_pages.digest(platform.invited_until)


@transaction.atomic
def invite(platform: Platform, page_digest: str | None = None) -> str:
    """A new link ends the last, which may have been pasted already, so a reload must not make one."""
    lock_by_name("platforms")
    stored = Platform.objects.get(pk=platform.pk)
    stale_pages.check(page_digest, invitation_state(stored), "A link has been made already. It is shown only once.")
    code = secrets.token_urlsafe(24)
    Platform.objects.filter(pk=platform.pk).update(
        invitation=_digest(code), invited_until=timezone.now() + INVITATION_LASTS
    )
    platform.refresh_from_db()
    return public_url("lti_register", code)


def invited(code: str) -> Platform:
    if platform := Platform.objects.filter(invitation=_digest(code), invited_until__gt=timezone.now()).first():
        return platform
    raise Refusal("stale_invitation", "This link has been used, or is over a day old. Make a new one in Plumbline.")
