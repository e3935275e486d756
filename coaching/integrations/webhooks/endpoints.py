"""Adding, changing and removing endpoints, and sending their messages again."""

import base64
import secrets
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from coaching.core.database.locks import lock_by_name
from coaching.core.database.sealed import seal
from coaching.core.models import Delivery, DeliveryQuerySet
from coaching.core.web import stale_pages
from coaching.integrations.webhooks import destinations
from coaching.integrations.webhooks.announcing import WEBHOOK
from coaching.integrations.webhooks.models import Endpoint

OLD_SECRET_LASTS = timedelta(hours=24)
LIST_MOVED = "This form has been sent already, or the webhooks have changed since. A secret is shown only once."


def _new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def state_of_all() -> str:
    return stale_pages.digest(*Endpoint.objects.order_by("pk").values_list("pk", flat=True))


def create(url: str, events: Sequence[str], page_digest: str | None = None) -> tuple[Endpoint, str]:
    """Returns it with its secret, which can't be seen again."""
    destinations.addresses_of(destinations.parsed(url))
    secret = _new_secret()
    with transaction.atomic():
        lock_by_name("webhooks")
        stale_pages.check(page_digest, state_of_all(), LIST_MOVED)
        return Endpoint.objects.create(url=url, events=list(events), sealed_secret=seal(secret)), secret


def state_of(endpoint: Endpoint) -> str:
    return stale_pages.digest(endpoint.url, endpoint.events, endpoint.sealed_secret)


def _locked(endpoint: Endpoint, page_digest: str | None) -> Endpoint:
    locked = Endpoint.objects.select_for_update().get(pk=endpoint.pk)
    stale_pages.check(page_digest, state_of(locked), "This webhook has been changed since you opened the page.")
    return locked


@transaction.atomic
def change(endpoint: Endpoint, url: str, events: Sequence[str], page_digest: str | None = None) -> None:
    if url != endpoint.url:
        destinations.addresses_of(destinations.parsed(url))
    locked = _locked(endpoint, page_digest)
    locked.url, locked.events = url, list(events)
    locked.save()


@transaction.atomic
def replace_secret(endpoint: Endpoint, page_digest: str | None = None) -> str:
    """For a day, messages are signed with the old secret too, so that the receiver can change over."""
    locked, secret = _locked(endpoint, page_digest), _new_secret()
    locked.sealed_old_secret, locked.old_secret_until = locked.sealed_secret, timezone.now() + OLD_SECRET_LASTS
    locked.sealed_secret = seal(secret)
    locked.save()
    return secret


def deliveries_of(endpoint: Endpoint) -> DeliveryQuerySet:
    return Delivery.objects.filter(receiver_queue=endpoint.receiver_queue)


@transaction.atomic
def delete(endpoint: Endpoint) -> None:
    deliveries_of(endpoint).delete()
    endpoint.delete()


def forget_strays() -> None:
    """Deletes what was stored for an endpoint at the moment that it was deleted."""
    old = Delivery.objects.filter(kind=WEBHOOK, created_at__lt=timezone.now() - timedelta(hours=1))
    old.exclude(receiver_queue__in=[each.receiver_queue for each in Endpoint.objects.all()]).delete()
