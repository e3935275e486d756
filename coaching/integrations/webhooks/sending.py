"""Signing and posting."""

import ssl
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache, partial
from typing import Any

import requests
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
        "accept": "*/*",
        "accept-encoding": "identity",
        "user-agent": "Plumbline",
    }


@cache
def _trust() -> ssl.SSLContext:
    """The system's authorities, among which an organisation's own is found."""
    return ssl.create_default_context()


class _ToOneAddress(outbound.Adapter):
    """Connects to the address that was checked, and expects a certificate for the name."""

    def __init__(self, deadline: outbound.Deadline, checked: destinations.Address) -> None:
        super().__init__(deadline)
        self.checked = checked

    def build_connection_pool_key_attributes(self, *args: Any, **options: Any) -> Any:
        place, _ = super().build_connection_pool_key_attributes(*args, **options)
        tls = {"ssl_context": _trust(), "cert_reqs": "CERT_REQUIRED", "server_hostname": place["host"]}
        return {**place, "host": str(self.checked)}, tls

    def cert_verify(self, *args: Any, **options: Any) -> None:
        """The library would add its own authorities to the system's."""


def _first_cause(fault: BaseException) -> BaseException:
    earlier = fault.__cause__ or fault.__context__
    return _first_cause(earlier) if earlier else fault


class _Post:
    """One try, from the name's lookup to the start of the answer's body."""

    def __init__(self, address: str, headers: dict[str, str], body: str) -> None:
        self.url = destinations.parsed(address)
        self.request = requests.Request("POST", address, headers | {"host": self.url.netloc}, data=body.encode())
        self.deadline, self.kept = outbound.Deadline(), b""
        self.status: int | None = None

    def answer(self) -> tuple[int | None, str]:
        """The status and the text, or None and the cause. Once a status has come, it counts whatever follows."""
        cause = ""
        try:
            self.deadline.run(self._try_each_address)
        except (TimeoutError, requests.Timeout):
            cause = f"It did not answer within {self.deadline.seconds:g} seconds."
        except requests.RequestException as fault:
            cause = storable(f"The connection failed: {_first_cause(fault)}"[:KEPT_BYTES])
        status = self.status
        return status, cause if status is None else self.kept[:KEPT_BYTES].decode(errors="replace")

    def _try_each_address(self) -> None:
        addresses = destinations.addresses_of(self.url)
        for each in addresses:
            is_last = each == addresses[-1]
            with closing(_ToOneAddress(self.deadline, each)) as adapter:
                try:
                    self._post(adapter, self.deadline.seconds if is_last else self.deadline.seconds_to_connect)
                    return
                except requests.RequestException:
                    if is_last or adapter.has_connected:
                        raise

    def _post(self, adapter: _ToOneAddress, seconds_to_connect: float) -> None:
        # With no session there is no proxy, which would resolve the name again, and no redirect to another name.
        timeout = (seconds_to_connect, self.deadline.seconds)
        with adapter.send(self.request.prepare(), stream=True, timeout=timeout) as response:
            # Cutting the connection looks like the end of the headers.
            if self.deadline.is_over:
                return
            self.status = response.status_code
            # The body is only for the operator to read, so whatever goes wrong with it is no failure.
            with suppress(Exception):
                while len(self.kept) < KEPT_BYTES and (piece := response.raw.read1(KEPT_BYTES, decode_content=False)):
                    self.kept += piece
