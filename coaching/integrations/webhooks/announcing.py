"""Storing an event for each endpoint that wants it, in the transaction of its cause, so that none can be lost."""

import json
import uuid
from collections.abc import Iterable, Sequence

from django.db import transaction
from django.utils import timezone

from coaching.core.background import receiver_queues
from coaching.core.background.queueing import enqueue
from coaching.core.models import Delivery
from coaching.integrations.lms import ids
from coaching.integrations.webhooks import events
from coaching.integrations.webhooks.models import Endpoint, Message

WEBHOOK = "webhook"
# The id of the learner whom it is about, if anyone, and what the event's serializer takes.
Happening = tuple[int | None, object]


def announce(event: str, happenings: Iterable[Happening]) -> None:
    """`happenings` is not read unless an endpoint wants them."""
    if endpoints := list(Endpoint.objects.filter(events__contains=[event])):
        tell(endpoints, event, happenings)


@transaction.atomic
def tell(endpoints: Sequence[Endpoint], event: str, happenings: Iterable[Happening]) -> None:
    happenings = list(happenings)
    context = {"lms_ids": ids.of([user_id for user_id, _ in happenings if user_id])}
    serializer, now = events.ALL[event].serializer(context=context), timezone.now().isoformat().replace("+00:00", "Z")
    priority = Delivery.Priority.URGENT if event == events.TEST else Delivery.Priority.NORMAL
    deliveries, messages = [], []
    for user_id, subject in happenings:
        body = json.dumps({"type": event, "timestamp": now, "data": serializer.to_representation(subject)})
        name = f"msg_{uuid.uuid4().hex}"
        for endpoint in endpoints:
            own = f"{name}_{endpoint.pk}"
            deliveries.append(
                Delivery(
                    kind=WEBHOOK,
                    receiver_queue=endpoint.receiver_queue,
                    user_id=user_id,
                    subject=own,
                    priority=priority,
                )
            )
            messages.append(Message(delivery=deliveries[-1], event=event, body=body))
    if deliveries:
        Delivery.objects.bulk_create(deliveries, 1000)
        Message.objects.bulk_create(messages, 1000)
        enqueue(receiver_queues.TASK)
