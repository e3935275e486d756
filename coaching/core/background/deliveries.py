"""Sending messages to the outside. Each is tried by itself, outside any transaction, so that none holds up another."""

import logging
import time
from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from coaching.core.background import leases
from coaching.core.background.queueing import enqueue
from coaching.core.models import Delivery, DeliveryQuerySet
from coaching.core.text.plain import storable

logger = logging.getLogger(__name__)

# Returns False if there is no longer anything to say. Any exception but `Refused` leads to another try.
Sender = Callable[[Delivery], bool]

# The wait doubles from the first to the longest, so the last try comes about 38 hours after the first.
MAX_TRIES, FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 16, 30, 6 * 3600
# Longer than a server can stall a send within its timeouts, since a second taker would send it twice.
LEASE_SECONDS = 180
KEPT = timedelta(days=30)


class Refused(Exception):
    """The receiver will never take this message, so it is not tried again."""


class NoMailServer(Refused):
    """Nothing has failed, and nothing has been sent."""


def add(deliveries: Iterable[Delivery]) -> None:
    new = {(each.kind, each.user_id, each.subject): each for each in deliveries}
    # One that waits for another try would repeat the new one.
    retried = Delivery.objects.waiting().exclude(error="").filter(tries__gt=0, user__in={user for _, user, _ in new})
    retried.filter(pk__in=[each.pk for each in retried if (each.kind, each.user_id, each.subject) in new]).delete()
    Delivery.objects.bulk_create(new.values(), 500, ignore_conflicts=True)
    for task in {"coaching.call_out" if each.receiver_queue else "coaching.deliver" for each in new.values()}:
        enqueue(task)


def take(queue: str, seconds: float) -> leases.Lease[Delivery] | None:
    """Leases the queue's most urgent delivery that is due."""
    return leases.take(Delivery.objects.waiting().filter(receiver_queue=queue).order_by("priority", "pk"), seconds)


def send_due(senders: Mapping[str, Sender], seconds: float) -> None:
    """Sends e-mails until none is due or the time is spent."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and (lease := take("", LEASE_SECONDS)):
        send(lease, lambda delivery: senders[delivery.kind](delivery), MAX_TRIES)


def send(lease: leases.Lease[Delivery], sender: Sender, max_tries: int) -> None:
    delivery = lease.work
    # Without its error, a delivery that is being sent is left alone by `send_again`.
    lease.update(error="")
    try:
        if delivery.tries > max_tries:
            raise Refused("The last try was cut off.")
        was_sent = sender(delivery)
    except NoMailServer as fault:
        lease.release(status=Delivery.Status.NOT_SENT, error=str(fault), finished_at=timezone.now())
    except Exception as fault:
        # The message of an error may hold an address, so only the row has it.
        logger.warning("Try %d at delivery %d failed: %s", delivery.tries, delivery.pk, type(fault).__name__)
        error = storable(str(fault) or type(fault).__name__)[:1000]
        if isinstance(fault, Refused) or delivery.tries >= max_tries:
            lease.release(status=Delivery.Status.FAILED, error=error, finished_at=timezone.now())
        else:
            lease.release(min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2 ** (delivery.tries - 1)), error=error)
    else:
        if was_sent:
            lease.release(status=Delivery.Status.SENT, error="", finished_at=timezone.now())
        elif delivery.is_repeat:
            lease.release(status=Delivery.Status.NO_LONGER_NEEDED, error=delivery.error, finished_at=timezone.now())
        else:
            delivery.delete()


@transaction.atomic
def send_again(chosen: DeliveryQuerySet) -> int:
    """Starts afresh the e-mails that have an error. Of several that say the same, one goes. Returns how many go."""
    undelivered = Delivery.objects.mail().filter(pk__in=chosen.values("pk")).exclude(error="")
    found = list(undelivered.exclude(status=Delivery.Status.NO_LONGER_NEEDED).select_for_update().order_by("pk"))
    newest = {(each.kind, each.user_id, each.subject): each.pk for each in found}
    rows = Delivery.objects.filter(pk__in=[each.pk for each in found])
    rows.update(status=Delivery.Status.NO_LONGER_NEEDED, finished_at=timezone.now())
    same = {name: OuterRef(name) for name in ("kind", "user", "subject")}
    again = rows.filter(~Exists(Delivery.objects.waiting().filter(tries=0, **same)), pk__in=newest.values())
    again.update(status=Delivery.Status.WAITING, is_repeat=True, tries=0, held_until=None, finished_at=None)
    enqueue("coaching.deliver")
    return len(newest)


def forget_old() -> None:
    Delivery.objects.exclude(status=Delivery.Status.FAILED).filter(finished_at__lt=timezone.now() - KEPT).delete()
