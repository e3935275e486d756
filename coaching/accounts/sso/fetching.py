"""Reading what a provider or an LMS publishes."""

from typing import Any
from urllib.parse import urlsplit

import requests
from allauth.socialaccount.adapter import get_adapter

from coaching.core.errors import Invalid, Unavailable

LOOPBACK = ("localhost", "127.0.0.1", "::1")


def check_secure(url: object, what: str) -> str:
    try:
        parts = urlsplit(url if isinstance(url, str) else "")
    except ValueError:
        parts = urlsplit("")
    if not parts.hostname or not (parts.scheme == "https" or (parts.scheme == "http" and parts.hostname in LOOPBACK)):
        raise Invalid("insecure_address", f"{what} must be an address that begins with https://.")
    return str(url)


def get(url: str, what: str, **headers: str) -> requests.Response:
    try:
        with get_adapter().get_requests_session() as session:
            response: requests.Response = session.get(check_secure(url, what), headers=headers)
    except requests.RequestException as fault:
        raise unreachable(what, url, fault) from fault
    if not response.ok:
        raise Unavailable("provider_failed", f"{what} could not be read: {url} answered {response.status_code}.")
    return response


def json_at(url: str, what: str, **headers: str) -> dict[str, Any]:
    try:
        found = get(url, what, **headers).json()
    except ValueError:
        found = None
    if not isinstance(found, dict):
        raise Invalid("not_json", f"{what} could not be read: {url} did not answer with JSON.")
    return found


def unreachable(what: str, url: str, fault: requests.RequestException) -> Unavailable:
    causes = {
        requests.exceptions.SSLError: "its TLS certificate is not trusted here",
        requests.Timeout: "it did not answer in time",
        requests.ConnectionError: "no connection could be made",
    }
    cause = next((words for kind, words in causes.items() if isinstance(fault, kind)), "its answer can't be used")
    return Unavailable("provider_unreachable", f"{what} could not be reached at {url}: {cause}.")
