"""Calling a platform's services, with a token, a time limit and a cause for every failure."""

from collections.abc import Sequence
from typing import Any

import requests
from django.core.cache import cache
from django.utils.html import strip_tags
from pylti1p3.exception import LtiServiceException
from pylti1p3.service_connector import ServiceConnector, TServiceConnectorResponse

from coaching.accounts.sso.fetching import unreachable
from coaching.core.background import outbound
from coaching.core.background.receiver_queues import NotTaken
from coaching.core.background.remote import release_connection
from coaching.integrations.lms import origins
from coaching.integrations.lms.lti import keys
from coaching.integrations.lms.models import Platform

HINTS = {
    400: "The person may not be one whom it grades, such as a teacher or someone who has left the course.",
    401: "It does not accept our token.",
    403: "It does not allow us this service.",
    404: "The activity or its course may have been deleted.",
    422: "The course or the activity may be unpublished, or may have ended.",
}


class Unprocessable(NotTaken):
    """The platform has understood the message, and a rule of its course forbids it."""


class _Session(outbound.Session):
    def request(self, *args: Any, **options: Any) -> requests.Response:
        options.update(allow_redirects=False)
        response = super().request(*args, **options)
        # The library takes a redirect, as to a sign-in page, for a success.
        if 300 <= response.status_code < 400:
            raise NotTaken(f"The LMS answered {response.status_code} with a redirect, which is not followed.")
        return response


class _Connector(ServiceConnector):
    def __init__(self, platform: Platform, session: requests.Session, scope: str) -> None:
        super().__init__(keys.registration_of(platform), session)
        self.key = f"lti-token:{platform.pk}:{platform.revision}:{scope}"

    def get_access_token(self, scopes: Sequence[str]) -> str:
        try:
            return super().get_access_token(scopes)
        except (KeyError, TypeError, requests.JSONDecodeError):
            raise NotTaken("The LMS's token URL answered with no token. An operator should check it.") from None

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token: str | None = cache.get(self.key)
        return token

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        cache.set(self.key, access_token, float(expires_in) - 60)


def call(platform: Platform, scope: str, url: str, **options: Any) -> TServiceConnectorResponse:
    if (site := origins.origin_of(url)) not in [*platform.origins, origins.origin_of(platform.token_url)]:
        raise NotTaken(f"The LMS asks us to call {site}, which is not among its addresses. An operator can add it.")
    with _Session() as session:
        connector = _Connector(platform, session, scope)
        release_connection()
        try:
            return connector.make_service_request([scope], url, **options)
        except LtiServiceException as fault:
            cache.delete(connector.key)
            refusal = Unprocessable if fault.response.status_code == 422 else NotTaken
            raise refusal(_in_words(fault.response)) from None
        except requests.RequestException as fault:
            raise NotTaken(unreachable("The LMS", site, fault).detail) from None


def _in_words(response: requests.Response) -> str:
    said = " ".join(strip_tags(response.text[:2000]).split())[:300]
    if response.request.body and "client_assertion" in str(response.request.body):
        advice = "Check its registration of Plumbline. If it can't fetch our keys, give it the key as PEM."
        return f"The LMS gave us no token ({response.status_code}). {advice} {said}".strip()
    return " ".join(filter(None, (f"The LMS answered {response.status_code}.", HINTS.get(response.status_code), said)))
