"""Signing and posting."""

import ssl
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any

import httpx
from django.db import IntegrityError, transaction
from django.utils import timezone
from standardwebhooks import Webhook

from coaching.core.background import deliveries, outbound
from coaching.core.background.receiver_queues import NotTaken
from coaching.core.background.remote import release_connection
from coaching.core.database.sealed import unseal
from coaching.core.errors import Problem
from coaching.core.models import Delivery
from coaching.core.text.plain import storable
from coaching.integrations.webhooks import destinations
from coaching.integrations.webhooks.models import Endpoint, Reply

KEPT_BYTES = 2000
GONE = 410


def sender_for(endpoint_id: int) -> deliveries.Sender | None:
    endpoint = Endpoint.objects.filter(pk=endpoint_id, is_paused=False).first()
    return partial(_send, endpoint) if endpoint else None


def _send(endpoint: Endpoint, delivery: Delivery) -> bool:
    message, began = delivery.message, time.monotonic()
    release_connection()
    try:
        status, text = _Post(endpoint.url, _headers(endpoint, delivery.subject, message.body), message.body).answer()
    except Problem as problem:
        status, text = None, problem.detail
    # The learner may have been erased meanwhile, and the message with them.
    with suppress(IntegrityError), transaction.atomic():
        milliseconds = round((time.monotonic() - began) * 1000)
        Reply.objects.create(message=message, status=status, text=storable(text), milliseconds=milliseconds)
    if status is None:
        raise NotTaken(text)
    if status == GONE:
        Endpoint.objects.filter(pk=endpoint.pk).update(is_paused=True)
        raise NotTaken("It answered 410, which asks us to stop, so the webhook was paused.")
    if 300 <= status < 400:
        raise NotTaken(f"It answered {status}. Redirects are not followed.")
    if not 200 <= status < 300:
        raise NotTaken(f"It answered {status}.")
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


class _Post:
    """One try, from the name's lookup to the start of the answer's body."""

    def __init__(self, address: str, headers: dict[str, str], body: str) -> None:
        self.url, self.headers, self.body = destinations.parsed(address), headers, body
        self.deadline, self.kept = outbound.Deadline(), b""
        self.status: int | None = None

    def answer(self) -> tuple[int | None, str]:
        """The status and the text, or None and the cause. Once a status has come, it counts whatever follows."""
        cause = ""
        try:
            self.deadline.run(self._try_each_address)
        except (TimeoutError, httpx.TimeoutException):
            cause = f"It did not answer within {self.deadline.seconds:g} seconds."
        except httpx.HTTPError as fault:
            cause = f"The connection failed: {fault}"
        status = self.status
        return status, cause if status is None else self.kept[:KEPT_BYTES].decode(errors="replace")

    def _try_each_address(self) -> None:
        *others, last = destinations.addresses_of(self.url)
        for each in others:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return self._post_to(each, self.deadline.seconds_to_connect)
        return self._post_to(last, self.deadline.seconds)

    def _post_to(self, checked: destinations.Address, seconds_to_connect: float) -> None:
        timeout = httpx.Timeout(self.deadline.seconds, connect=seconds_to_connect)
        # A proxy would resolve the name again, and a redirect would name another.
        with (
            httpx.Client(verify=_trust(), timeout=timeout, trust_env=False, follow_redirects=False) as client,
            client.stream(
                "POST",
                self.url.copy_with(host=str(checked)),
                content=self.body,
                headers=self.headers | {"host": self.url.netloc.decode()},
                extensions={"sni_hostname": self.url.raw_host.decode(), "trace": self._watch_connection},
            ) as response,
        ):
            self.status = response.status_code
            for piece in response.iter_raw():
                self.kept += piece
                if len(self.kept) >= KEPT_BYTES:
                    break

    def _watch_connection(self, event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.complete":
            self.deadline.watch(details["return_value"].get_extra_info("socket"))
