"""Storing statements for each record store, in the transaction of their cause."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from assessments.models import ResultChange
from coaching.core.background import receiver_queues
from coaching.core.background.queueing import enqueue
from coaching.core.models import Delivery
from coaching.integrations.changes import real_changes
from coaching.integrations.lms import ids
from coaching.integrations.lms.models import RecordStore
from coaching.integrations.webhooks.models import Message
from coaching.integrations.xapi import statements
from coaching.programmes.models import Certificate

STATEMENT = "statement"


def result_recorded(instance: ResultChange, **details: Any) -> None:
    for store in RecordStore.objects.all():
        if changes := real_changes(instance):
            _add(
                store,
                ((instance.attempt.learner_id, each) for each in statements.of_result(changes, store.sends_answers)),
            )


def certificates_changed(issued: Sequence[Certificate], revoked: Sequence[Certificate], **details: Any) -> None:
    if pks := [each.pk for each in (*revoked, *issued)]:
        changed = Certificate.objects.filter(pk__in=pks).select_related(
            "enrolment__learner__identity", "enrolment__programme"
        )
        for store in RecordStore.objects.all():
            _add(store, ((each.enrolment.learner_id, statements.of_certificate(each)) for each in changed))


def _add(store: RecordStore, said: Iterable[tuple[int, statements.Statement]]) -> None:
    said = list(said)
    lms_ids = ids.of([user_id for user_id, _ in said])
    messages = [
        Message(
            delivery=Delivery(
                kind=STATEMENT, receiver_queue=store.receiver_queue, user_id=user_id, subject=f"{each['id']} {store.pk}"
            ),
            event=each["verb"]["display"]["en-US"],
            body=json.dumps(statements.with_lms_ids(each, lms_ids.get(user_id))),
        )
        for user_id, each in said
    ]
    Delivery.objects.bulk_create((each.delivery for each in messages), 1000)
    Message.objects.bulk_create(messages, 1000)
    enqueue(receiver_queues.TASK)
