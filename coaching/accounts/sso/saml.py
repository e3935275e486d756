"""SAML 2, as allauth carries it. The addresses are the service's public ones, whatever a proxy makes of a request."""

from functools import partial
from typing import Any
from urllib.parse import urlsplit

from allauth.socialaccount.models import SocialApp
from allauth.socialaccount.providers.saml.provider import SAMLProvider
from allauth.socialaccount.sessions import LoginSession
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from lxml.etree import LxmlError
from onelogin.saml2.auth import OneLogin_Saml2_Auth as Auth
from onelogin.saml2.constants import OneLogin_Saml2_Constants as Names
from onelogin.saml2.errors import OneLogin_Saml2_Error as SamlError
from onelogin.saml2.errors import OneLogin_Saml2_ValidationError as Invalidity
from onelogin.saml2.response import OneLogin_Saml2_Response as Response
from onelogin.saml2.settings import OneLogin_Saml2_Settings as Settings
from onelogin.saml2.xml_utils import OneLogin_Saml2_XML as Xml

from coaching.accounts.known_people import address_in
from coaching.accounts.sso import fetching, saml_metadata
from coaching.accounts.sso.claims import Attributes, Claims, Refusal
from coaching.accounts.sso.models import Provider
from coaching.accounts.sso.states import State, stale
from coaching.core.errors import Invalid
from coaching.core.files import capped
from coaching.core.web.links import public_url

# A NameID is often an address, so any of these is preferred to it.
SUBJECTS = (
    "urn:oasis:names:tc:SAML:attribute:subject-id",
    "urn:oasis:names:tc:SAML:attribute:pairwise-id",
    "objectidentifier",
)
ADDRESSES = ("email", "mail", "emailaddress", "urn:oid:0.9.2342.19200300.100.1.3", "urn:oid:1.2.840.113549.1.9.1")
NAMES = ("displayname", "urn:oid:2.16.840.1.113730.3.1.241")
FIRST_NAMES, LAST_NAMES = (
    ("givenname", "firstname", "urn:oid:2.5.4.42"),
    ("surname", "sn", "lastname", "urn:oid:2.5.4.4"),
)
CLOCKS = "If this keeps happening, check both servers' clocks"
FAULTS = {
    Invalidity.ASSERTION_EXPIRED: f"has expired. {CLOCKS}",
    Invalidity.ASSERTION_TOO_EARLY: f"is dated in the future. {CLOCKS}",
    Invalidity.INVALID_SIGNATURE: "has a signature that does not match the provider's certificate. If the provider has "
    "a new one, an operator must give its metadata again",
    Invalidity.NO_SIGNATURE_FOUND: "is not signed",
    Invalidity.WRONG_AUDIENCE: "is meant for another application. Check the entity ID that the provider has for us",
    Invalidity.WRONG_DESTINATION: "was meant for another address. Check the reply URL that the provider has for us",
    Invalidity.WRONG_ISSUER: "comes from another issuer",
    Invalidity.WRONG_SUBJECTCONFIRMATION: "has expired, or was made for another sign-in or address",
}
ASSERTION = "/samlp:Response/saml:Assertion"


class Unasked(Exception):
    """The provider began this sign-in, as it does from a tile on its own pages."""


def entity_id(provider: Provider) -> str:
    """Entra refuses one that ends in a slash."""
    return public_url("saml_metadata", provider.slug).rstrip("/") + ("/" if provider.has_slash else "")


def reply_url(provider: Provider) -> str:
    return public_url("saml_acs", provider.slug)


def read_metadata(xml: str | bytes) -> dict[str, Any]:
    xml = xml.lstrip("\ufeff \t\r\n") if isinstance(xml, str) else xml
    found = capped.call(partial(saml_metadata.provider_in, xml))
    if not 0 < len(found.get("entityId") or "") <= 500:
        raise Invalid("bad_metadata", "The metadata describes no identity provider. It may be our own, or a web page.")
    if "singleSignOnService" not in found:
        raise Invalid("bad_metadata", "The metadata has no sign-in address with the HTTP-Redirect binding.")
    if not (found.get("x509cert") or found.get("x509certMulti", {}).get("signing")):
        raise Invalid("bad_metadata", "The metadata has no certificate for checking signatures.")
    fetching.check_secure(found["singleSignOnService"]["url"], "The provider's sign-in address")
    return {
        name: found[name] for name in ("entityId", "singleSignOnService", "x509cert", "x509certMulti") if name in found
    }


def fetch_metadata(url: str) -> dict[str, Any]:
    return read_metadata(fetching.get(url, "The metadata").content)


def _settings_for(provider: Provider, only_ours: bool = False, known_as: str = "") -> Settings:
    ours = {"entityId": known_as or entity_id(provider), "assertionConsumerService": {"url": reply_url(provider)}}
    security = {
        "allowRepeatAttributeName": True,
        "allowSingleLabelDomains": True,
        "rejectDeprecatedAlgorithm": True,
        # Asking for a password would turn away those who sign in with a passkey or a second factor.
        "requestedAuthnContext": False,
        "wantAttributeStatement": False,
        "wantNameId": False,
    }
    chosen = {"strict": True, "sp": ours, "idp": dict(provider.metadata), "security": security}
    return Settings(chosen, sp_validation_only=only_ours)


def our_metadata(provider: Provider) -> str | bytes:
    found: str | bytes = _settings_for(provider, only_ours=True).get_sp_metadata()
    return found


def _response_to(provider: Provider, posted: str) -> Response:
    """Our entity ID means us with its last slash or without, since operators and providers add and drop one."""
    response, ours = Response(_settings_for(provider), posted), entity_id(provider)
    other = ours.removesuffix("/") if provider.has_slash else f"{ours}/"
    return Response(_settings_for(provider, known_as=other), posted) if other in response.get_audiences() else response


class Flow(SAMLProvider):  # type: ignore[misc]
    def __init__(self, request: HttpRequest, provider: Provider) -> None:
        super().__init__(request, SocialApp(provider=self.id, provider_id=provider.slug))
        self.provider, public = provider, urlsplit(reply_url(provider))
        self.place = {
            "https": "on" if public.scheme == "https" else "off",
            "http_host": public.netloc,
            "script_name": public.path,
        }

    def begin(self, state: State) -> HttpResponse:
        auth = Auth(self.place, _settings_for(self.provider))
        url = auth.login(return_to="", set_nameid_policy=False)
        self.stash_redirect_state(self.request, "login", data=state, state_id=auth.get_last_request_id())
        return HttpResponseRedirect(url)

    def resume(self) -> State:
        """Finds the sign-in that this browser began. That works once, so no response can be replayed."""
        if not (posted := take_posted(self.request)):
            raise stale()
        try:
            self.response = _response_to(self.provider, posted)
        except SamlError as fault:
            raise Refusal(
                "encrypted", "The provider's answer is encrypted. Turn that off for this application."
            ) from fault
        except (LxmlError, ValueError) as fault:
            raise Refusal("bad_assertion", "The provider's answer can't be read.") from fault
        if not (request_id := self.response.get_in_response_to()):
            self._check()
            raise Unasked
        try:
            state: State = self.unstash_redirect_state(self.request, request_id)["data"]
        except PermissionDenied:
            raise stale() from None
        return state

    def _check(self) -> None:
        try:
            self.response.is_valid(self.place, raise_exceptions=True)
        except (Invalidity, SamlError, LxmlError, ValueError) as fault:
            code = fault.code if isinstance(fault, Invalidity) else None
            if code == Invalidity.STATUS_CODE_IS_NOT_SUCCESS:
                raise Refusal("provider_refused", f"{self.provider} did not sign you in. {str(fault)[:500]}") from None
            cause = FAULTS.get(code, f"was refused: {str(fault)[:300]}")
            raise Refusal("bad_assertion", f"The provider's answer {cause}.") from None

    def claims(self) -> Claims:
        self._check()
        # The library passes an assertion that names no audience or request. Often only the assertion is signed.
        confirmations = Xml.query(self.response.document, f"{ASSERTION}/saml:Subject//saml:SubjectConfirmationData")
        wanted = (self.response.get_in_response_to(), reply_url(self.provider))
        if wanted not in [(each.get("InResponseTo"), each.get("Recipient")) for each in confirmations]:
            raise Refusal("bad_assertion", "The provider's answer was not made for this sign-in.")
        if not self.response.get_audiences():
            raise Refusal("bad_assertion", "The provider's answer does not name the application that it is for.")
        attributes, name_id = Attributes.of(self.response.get_attributes()), self.response.get_nameid() or ""
        if not (subject := attributes.first(*SUBJECTS)) and self.response.get_nameid_format() == Names.NAMEID_TRANSIENT:
            advice = "Set it to send a persistent NameID."
            raise Refusal("no_subject", f"The provider gives the person a new identifier each time. {advice}")
        return Claims(
            subject=subject or name_id,
            address=address_in(attributes.first(*ADDRESSES) or name_id),
            is_verified=None,
            name=attributes.first(*NAMES) or f"{attributes.first(*FIRST_NAMES)} {attributes.first(*LAST_NAMES)}",
            attributes=attributes,
        )


def _holder(request: HttpRequest) -> LoginSession:
    return LoginSession(request, "saml_answer", "saml-answer")


def hold_posted(request: HttpRequest, provider: Provider) -> HttpResponse:
    """The provider's POST comes without our session's cookie, so its answer is held for the GET that follows."""
    response, holder = HttpResponseRedirect(reverse("saml_finish", args=[provider.slug])), _holder(request)
    holder.store["answer"] = request.POST.get("SAMLResponse", "")
    holder.store.set_expiry(300)
    holder.save(response)
    return response


def take_posted(request: HttpRequest) -> str:
    holder = _holder(request)
    posted: str = holder.store.get("answer", "")
    holder.delete()
    return posted
