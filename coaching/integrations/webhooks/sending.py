"""Signing and posting."""

import ssl
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial

import httpx
from django.db import IntegrityError, transaction
from django.utils import timezone
from standardwebhooks import Webhook

from coaching.core import deliveries
from coaching.core.errors import Problem
from coaching.core.lanes import NotTaken
from coaching.core.models import Delivery
from coaching.core.remote import release_connection
from coaching.core.sealed import unseal
from coaching.core.text import storable
from coaching.integrations.webhooks import destinations
from coaching.models import Endpoint, Reply

TIMEOUT_SECONDS = 15
KEPT_BYTES = 2000
GONE = 410


def sender_for(endpoint_id: int) -> deliveries.Sender | None:
    endpoint = Endpoint.objects.filter(pk=endpoint_id, is_paused=False).first()
    return partial(_send, endpoint) if endpoint else None


def _send(endpoint: Endpoint, delivery: Delivery) -> bool:
    message, began = delivery.message, time.monotonic()
    release_connection()
    try:
        status, text = _post(endpoint.url, _headers(endpoint, delivery.subject, message.body), message.body)
    except Problem as problem:
        status, text = None, problem.detail
    except httpx.HTTPError as fault:
        status, text = None, _in_words(fault)
    # The learner may have been erased meanwhile, and the message with them.
    with suppress(IntegrityError), transaction.atomic():
        milliseconds = round((time.monotonic() - began) * 1000)
        Reply.objects.create(message=message, status=status, text=storable(text), milliseconds=milliseconds)
    if status is None:
        raise NotTaken(text)
    if status == GONE:
        Endpoint.objects.filter(pk=endpoint.pk).update(is_paused=True)
        raise NotTaken("It answered 410, which asks us to stop, so the webhook was paused.")
    if not 200 <= status < 300:
        raise NotTaken(f"It answered {status}." + " Redirects are not followed." * (300 <= status < 400))
    return True


def _secrets_of(endpoint: Endpoint) -> Iterator[str]:
    yield unseal(endpoint.sealed_secret, "The webhook's secret")
    if endpoint.old_secret_until and timezone.now() < endpoint.old_secret_until:
        with suppress(Problem):
            yield unseal(endpoint.sealed_old_secret)


def _headers(endpoint: Endpoint, message_id: str, body: str) -> dict[str, str]:
    now = timezone.now()
    return {
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(Webhook(each).sign(message_id, now, body) for each in _secrets_of(endpoint)),
        "content-type": "application/json",
        "accept-encoding": "identity",
        "user-agent": "Plumbline",
    }


@cache
def _trust() -> ssl.SSLContext:
    """The system's authorities, among which an organisation's own is found."""
    return ssl.create_default_context()


def _post(address: str, headers: dict[str, str], body: str) -> tuple[int, str]:
    url = destinations.parsed(address)
    *others, last = destinations.addresses_of(url)
    for each in others:
        with suppress(httpx.ConnectError, httpx.ConnectTimeout):
            return _post_to(each, url, headers, body)
    return _post_to(last, url, headers, body)


def _post_to(checked: destinations.Address, url: httpx.URL, headers: dict[str, str], body: str) -> tuple[int, str]:
    deadline, kept = time.monotonic() + TIMEOUT_SECONDS, b""
    # A proxy would resolve the name again, and a redirect would name another.
    with (
        httpx.Client(verify=_trust(), timeout=TIMEOUT_SECONDS, trust_env=False, follow_redirects=False) as client,
        client.stream(
            "POST",
            url.copy_with(host=str(checked)),
            content=body,
            headers=headers | {"host": url.netloc.decode()},
            extensions={"sni_hostname": url.raw_host.decode()},
        ) as response,
        suppress(httpx.HTTPError),
    ):
        for piece in response.iter_raw():
            kept += piece
            if len(kept) >= KEPT_BYTES or time.monotonic() > deadline:
                break
    return response.status_code, kept[:KEPT_BYTES].decode(errors="replace")


def _in_words(fault: httpx.HTTPError) -> str:
    if isinstance(fault, httpx.TimeoutException):
        return f"It did not answer within {TIMEOUT_SECONDS} seconds."
    return f"The connection failed: {fault}"
