"""Dynamic registration: a platform describes itself, and is told of Plumbline."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import requests
from django.conf import settings
from pydantic import Field, ValidationError

from coaching.accounts.sso import fetching
from coaching.accounts.sso.claims import Refusal
from coaching.core.background import outbound
from coaching.core.errors import Problem
from coaching.core.web.links import public_url
from coaching.integrations.lms import origins
from coaching.integrations.lms.lti import platforms
from coaching.integrations.lms.lti.messages import ROSTER_SCOPE, SCORE_SCOPE, AnyProduct, Id, Product, Sent, Text
from coaching.integrations.lms.models import Platform

TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
PRODUCT = "https://purl.imsglobal.org/spec/lti-platform-configuration"


class Configuration(Sent):
    issuer: Text = Field(min_length=1, max_length=490)
    login_url: Text = Field(alias="authorization_endpoint", max_length=1000)
    token_url: Text = Field(alias="token_endpoint", max_length=1000)
    keys_url: Text = Field(alias="jwks_uri", max_length=1000)
    token_audience: Text = Field("", alias="authorization_server", max_length=1000)
    registration_endpoint: Text = Field(exclude=True)
    scopes_supported: list[str] = Field([SCORE_SCOPE, ROSTER_SCOPE], exclude=True)
    product: AnyProduct = Field(Product(), alias=PRODUCT, exclude=True)


class Registered(Sent):
    client_id: Id


def register(platform: Platform, configuration_url: str, token: str) -> None:
    """One that claims an issuer on another site than its own stays off, for an operator to check."""
    try:
        described = Configuration.model_validate(fetching.json_at(configuration_url, "The LMS's configuration"))
        # Hosted Canvas serves this from a shared site. The school's own, which frames us, takes the registration.
        site, school = map(origins.origin_of, (configuration_url, described.registration_endpoint))
        answer = _post(described, token)
        client_id = Registered.model_validate(answer).client_id
    except ValidationError as fault:
        raise Refusal("bad_registration", f"The LMS gave no usable “{fault.errors()[0]['loc'][0]}”.") from None
    is_its_own = False
    with suppress(Problem):
        is_its_own = origins.origin_of(described.issuer) == site
    if described.product.is_canvas:
        # Older builds name another audience, and take only the token URL.
        described.token_audience = ""
    deployment = answer[TOOL].get("deployment_id") if isinstance(answer.get(TOOL), dict) else None
    found = {
        "client_id": client_id,
        "deployments": [str(deployment)[:255]] if deployment else [],
        "origins": list(dict.fromkeys([school, site])),
        "is_enabled": is_its_own,
    }
    platforms.save(platform, described.model_dump() | found, str(platform.revision))
    platform.refresh_from_db()


def _post(described: Configuration, token: str) -> dict[str, Any]:
    url, launch = described.registration_endpoint, public_url("lti_launch")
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
        with outbound.Session() as session:
            response = session.post(url, json=ours, headers=headers, allow_redirects=False)
        if not 200 <= response.status_code < 300:
            raise Refusal("bad_registration", f"The LMS refused the registration, with {response.status_code}.")
        answer = response.json()
    except requests.RequestException as fault:
        raise fetching.unreachable("The LMS", url, fault) from None
    return answer if isinstance(answer, dict) else {}
