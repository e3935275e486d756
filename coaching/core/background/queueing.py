"""Handing stored work to Celery."""

import logging
from typing import Any

from celery import current_app
from django.db import transaction

from coaching.core.background.remote import BROKER_FAULTS

logger = logging.getLogger(__name__)


def enqueue(task_name: str, *args: Any) -> None:
    """Queues a Celery task after commit.

    The work is already a row, so if the broker is down a sweep queues it later.
    """

    def send() -> None:
        try:
            current_app.send_task(task_name, args, retry=False)
        except BROKER_FAULTS as fault:
            logger.warning("%s was not queued and waits for the sweep: %s", task_name, fault)

    transaction.on_commit(send)
