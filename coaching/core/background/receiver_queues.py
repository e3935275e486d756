"""Sending to other systems. Each has its own queue of deliveries and thread, so a dead one holds up only itself."""

import threading
from collections.abc import Callable, Mapping

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from coaching.core.background import deliveries, leases, worker_threads
from coaching.core.background.queueing import enqueue
from coaching.core.models import Delivery, DeliveryQuerySet

# With waits that double up to six hours, the last comes about three and a half days after the first.
MAX_TRIES = 24
TASK = "coaching.call_out"
# Gives the sender for a queue, from the id in its name, or None while it is paused or gone.
Opener = Callable[[int], deliveries.Sender | None]

threads: dict[str, threading.Thread] = {}


class NotTaken(Exception):
    """The other system has not taken the message, and may yet."""


def start_due(openers: Mapping[str, Opener]) -> None:
    """A queue is named by its kind and an id, as in `webhook-3`. The caller sees to it that one thread does this."""
    due = leases.free(Delivery.objects.waiting().exclude(receiver_queue="")).order_by()
    for queue in due.values_list("receiver_queue", flat=True).distinct():
        if not (queue in threads and threads[queue].is_alive()):
            opener = openers[queue.rpartition("-")[0]]
            threads[queue] = worker_threads.start(send_due, queue, opener)


def send_due(queue: str, opener: Opener) -> None:
    # Opened afresh for each message, since an operator may pause it or change its secret meanwhile.
    while sender := opener(int(queue.rpartition("-")[2])):
        if not (lease := deliveries.take(queue, settings.LEASE_SECONDS)):
            return
        with lease.kept_alive():
            deliveries.send(lease, sender, MAX_TRIES)


def send_again(chosen: DeliveryQuerySet) -> int:
    """Starts stored messages afresh, under the same ids. One that is being sent at this moment is left alone."""
    is_being_sent = Q(status=Delivery.Status.WAITING, error="", held_until__gt=timezone.now())
    fresh = {"status": Delivery.Status.WAITING, "tries": 0, "held_until": None, "error": "", "finished_at": None}
    count = chosen.exclude(is_being_sent).update(**fresh)
    enqueue(TASK)
    return count
