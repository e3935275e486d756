"""OpenID Connect: allauth's code flow with PKCE, and a stricter check of the ID token than it makes."""

import re
import secrets
from functools import cached_property
from typing import Any

import requests
from allauth.socialaccount.models import SocialApp
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from coaching.accounts.known_people import address_in
from coaching.accounts.sso import fetching, id_tokens
from coaching.accounts.sso.claims import Attributes, Claims, Refusal
from coaching.accounts.sso.models import Provider
from coaching.accounts.sso.states import State, stale
from coaching.core.database.sealed import unseal
from coaching.core.errors import Invalid
from coaching.core.web.links import public_url

DISCOVERY = "/.well-known/openid-configuration"
ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")
GOOGLE = "https://accounts.google.com"
EXCHANGE_FAULTS = {
    "invalid_client": "The provider does not accept the client ID and secret. The secret may be wrong, or expired.",
    "unauthorized_client": "The provider does not let this client sign people in. Check its ID, secret and grant type.",
    "invalid_grant": "The provider's code has expired or has been used. Start again.",
}


def callback_url(provider: Provider) -> str:
    return public_url("oidc_callback", provider.slug)


def discover(issuer: str) -> dict[str, Any]:
    """The provider's configuration. It takes the issuer, or the address of that document."""
    base = fetching.check_secure(issuer, "The issuer").removesuffix(DISCOVERY).rstrip("/")
    found = fetching.json_at(base + DISCOVERY, "The provider's configuration")
    stated = str(found.get("issuer", ""))
    if "{tenantid}" in stated:
        own = "Put your Directory (tenant) ID in place of “common” or “organizations”."
        raise Invalid("shared_issuer", f"That issuer is shared by all of Entra's customers. {own}")
    if stated.rstrip("/") != base:
        raise Invalid("other_issuer", f"The provider calls itself “{stated[:500]}”. Give that as the issuer.")
    for name in ENDPOINTS:
        fetching.check_secure(found.get(name), f"The provider's {name}")
    return found


class _Adapter(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow.request, flow.provider.slug)
        self.flow = flow

    @cached_property
    def openid_config(self) -> dict[str, Any]:
        return discover(self.flow.provider.issuer)

    def get_provider(self) -> "Flow":
        return self.flow

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        return callback_url(self.flow.provider)


class Flow(OpenIDConnectProvider):  # type: ignore[misc]
    def __init__(self, request: HttpRequest, provider: Provider) -> None:
        secret = unseal(provider.sealed_secret, f"The client secret for {provider}")
        app = SocialApp(provider=self.id, provider_id=provider.slug, client_id=provider.client_id, secret=secret)
        app.settings = {"oauth_pkce_enabled": True}
        super().__init__(request, app)
        self.provider = provider
        self.adapter = _Adapter(self)

    def get_oauth2_adapter(self, request: HttpRequest) -> _Adapter:
        return self.adapter

    def begin(self, state: State) -> HttpResponse:
        nonce, scope = secrets.token_urlsafe(), [*self.get_default_scope(), *self.provider.scopes.split()]
        response: HttpResponse = self.redirect(
            self.request, "login", data=state, nonce=nonce, scope=scope, auth_params={"nonce": nonce}
        )
        return response

    def resume(self) -> State:
        """Finds the sign-in that this browser began. That works once."""
        try:
            self.stashed = self.unstash_redirect_state(self.request, self.request.GET.get("state", ""))
        except PermissionDenied:
            raise stale() from None
        state: State = self.stashed["data"]
        return state

    def claims(self) -> Claims:
        if "code" not in (query := self.request.GET):
            said = ": ".join(filter(None, (query.get("error"), query.get("error_description"))))[:500]
            raise Refusal("provider_refused", f"{self.provider} did not sign you in. It said: {said or 'nothing'}")
        tokens = self._exchange()
        ours = (self.adapter.openid_config["jwks_uri"], self.provider.issuer, self.provider.client_id)
        sent = id_tokens.verified(str(tokens.get("id_token")), "The provider's", *ours, self.stashed["nonce"])
        if url := self.adapter.openid_config.get("userinfo_endpoint"):
            more = fetching.json_at(url, "The person's details", Authorization=f"Bearer {tokens['access_token']}")
            if more.get("sub") != sent["sub"]:
                raise Refusal("other_subject", "The provider's details are of another person than its ID token.")
            if "email" in sent and more.get("email") != sent["email"]:
                more.pop("email_verified", None)
            sent = more | sent
        return _claims_in(sent)

    def _exchange(self) -> dict[str, Any]:
        client = self.adapter.get_client(self.request, self.app)
        try:
            return dict(
                self.adapter.get_access_token_data(self.request, self.app, client, self.stashed["pkce_code_verifier"])
            )
        except requests.RequestException as fault:
            raise fetching.unreachable("The provider", self.adapter.access_token_url, fault) from fault
        except OAuth2Error as fault:
            # allauth keeps only the text of the provider's answer.
            code = found[1] if (found := re.search(r'"error"\s*:\s*"(\w{1,50})"', str(fault))) else "no reason given"
            raise Refusal("no_token", EXCHANGE_FAULTS.get(code, f"The provider gave no token: {code}.")) from None


def _claims_in(sent: dict[str, Any]) -> Claims:
    attributes = Attributes.of({name: value for name, value in sent.items() if name not in ("nonce", "at_hash")})
    # Entra has no `email_verified`. Its `xms_edov` says whether the tenant owns the address's domain.
    said = {name: str(sent[name]).lower() in ("true", "1") for name in ("email_verified", "xms_edov") if name in sent}
    parts = (attributes.first("given_name"), attributes.first("family_name"))
    return Claims(
        subject=sent["sub"],
        address=address_in(sent.get("email")),
        is_verified=any(said.values()) if said else None,
        name=attributes.first("name") or " ".join(parts),
        attributes=attributes,
        # Anyone can make a private Google account with their work address, and keep it after leaving.
        is_outsider=said.get("xms_edov") is False or (sent["iss"] == GOOGLE and "hd" not in sent),
    )
