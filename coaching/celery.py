import gc
import os
from typing import Any

from celery import Celery
from celery.signals import worker_ready

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "coaching.settings")

app = Celery("plumbline")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()


def judges_turns() -> bool:
    return "turns" in app.amqp.queues.consume_from


@worker_ready.connect
def announce_readiness(**details: Any) -> None:
    """The heartbeat loads the models first, so `/healthz` passes only once they are warm."""
    if judges_turns():
        app.tasks["coaching.heartbeat"]()
        gc.freeze()
