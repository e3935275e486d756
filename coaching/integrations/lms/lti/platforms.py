"""Registering a platform: by hand, or by the platform itself through a link that works once."""

import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import requests
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from pydantic import Field, ValidationError

from coaching.accounts.sso import fetching
from coaching.accounts.sso.claims import Refusal
from coaching.core import shown
from coaching.core.errors import Conflict, Problem
from coaching.core.links import public_url
from coaching.core.locks import lock_by_name
from coaching.core.models import Delivery
from coaching.integrations.lms import origins
from coaching.integrations.lms.lti.messages import ROSTER_SCOPE, SCORE_SCOPE, Id, Sent, Text
from coaching.models import Platform, Token

INVITATION_LASTS = timedelta(hours=24)
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
URLS = {"login_url": "The authentication address", "token_url": "The token address", "keys_url": "The keys' address"}


class Configuration(Sent):
    issuer: Text = Field(min_length=1, max_length=490)
    login_url: Text = Field(alias="authorization_endpoint", max_length=1000)
    token_url: Text = Field(alias="token_endpoint", max_length=1000)
    keys_url: Text = Field(alias="jwks_uri", max_length=1000)
    token_audience: Text = Field("", alias="authorization_server", max_length=1000)
    registration_endpoint: Text = Field(exclude=True)
    scopes_supported: list[str] = Field([SCORE_SCOPE, ROSTER_SCOPE], exclude=True)


class Registered(Sent):
    client_id: Id


@transaction.atomic
def save(platform: Platform, given: dict[str, Any], seen: str | None = None) -> None:
    for name, what in URLS.items():
        fetching.check_secure(given[name], what)
    lock_by_name("platforms")
    stored = Platform.objects.get(pk=platform.pk)
    shown.check(seen, str(stored.revision), "This LMS has been changed since you opened the page.")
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
    Delivery.objects.filter(lane=platform.lane).delete()
    platform.delete()


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def invite(platform: Platform) -> str:
    code = secrets.token_urlsafe(24)
    Platform.objects.filter(pk=platform.pk).update(
        invitation=_digest(code), invited_until=timezone.now() + INVITATION_LASTS
    )
    return public_url("lti_register", code)


def invited(code: str) -> Platform:
    if platform := Platform.objects.filter(invitation=_digest(code), invited_until__gt=timezone.now()).first():
        return platform
    raise Refusal("stale_invitation", "This link has been used, or is over a day old. Make a new one in Plumbline.")


def register(platform: Platform, configuration_url: str, token: str) -> bool:
    """Says whether it is turned on. One that claims an issuer on another site than its own waits for an operator."""
    try:
        described = Configuration.model_validate(fetching.json_at(configuration_url, "The LMS's configuration"))
        answer = _post(described, token)
        client_id = Registered.model_validate(answer).client_id
    except ValidationError as fault:
        raise Refusal("bad_registration", f"The LMS gave no usable “{fault.errors()[0]['loc'][0]}”.") from None
    site, is_its_own = origins.origin_of(configuration_url), False
    with suppress(Problem):
        is_its_own = origins.origin_of(described.issuer) == site
    deployment = answer[TOOL].get("deployment_id") if isinstance(answer.get(TOOL), dict) else None
    found = {"client_id": client_id, "deployments": [str(deployment)[:255]] if deployment else [], "origins": [site]}
    save(platform, described.model_dump() | found | {"is_enabled": is_its_own}, str(platform.revision))
    return is_its_own


def _post(described: Configuration, token: str) -> dict[str, Any]:
    url, launch = (
        fetching.check_secure(described.registration_endpoint, "The registration address"),
        public_url("lti_launch"),
    )
    picking = {
        "type": "LtiDeepLinkingRequest",
        "label": "Plumbline",
        "placements": ["ContentArea", "link_selection", "assignment_selection"],
    }
    ours = {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "client_name": "Plumbline",
        "initiate_login_uri": public_url("lti_login"),
        "redirect_uris": [launch],
        "jwks_uri": public_url("lti_keys"),
        "scope": " ".join(each for each in (SCORE_SCOPE, ROSTER_SCOPE) if each in described.scopes_supported),
        TOOL: {
            "domain": urlsplit(settings.URL).netloc,
            "target_link_uri": launch,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [picking | {"target_link_uri": launch}],
        },
    }
    try:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = requests.post(url, json=ours, headers=headers, timeout=20, allow_redirects=False)
        if not 200 <= response.status_code < 300:
            raise Refusal("bad_registration", f"The LMS refused the registration, with {response.status_code}.")
        answer = response.json()
    except requests.RequestException as fault:
        raise fetching.unreachable("The LMS", url, fault) from None
    return answer if isinstance(answer, dict) else {}
