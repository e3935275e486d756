import gc
import os
import sys
from typing import Any

from celery import Celery
from celery.signals import celeryd_after_setup, worker_ready

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "coaching.settings")
# Django's checks would import every page and route into each worker.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("plumbline")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()


def _judges_turns() -> bool:
    return "turns" in app.amqp.queues.consume_from


@celeryd_after_setup.connect
def take_background_queues(**details: Any) -> None:
    """Makes a `turns` worker take the `deliveries` and `runs` queues too.

    The documented commands name only `turns` and `ingest`, and with those alone all work must get done.
    """
    if _judges_turns():
        for queue in ("deliveries", "runs"):
            app.amqp.queues.select_add(queue)  # type: ignore[arg-type]


@worker_ready.connect
def announce_readiness(**details: Any) -> None:
    """Sends a `turns` worker's first heartbeat.

    That loads the models, so `/healthz` passes only once they are warm.
    """
    if _judges_turns():
        app.tasks["coaching.fetch_fonts"]()
        app.tasks["coaching.heartbeat"]()
        app.tasks["assessments.rescore_examples"].delay()
        gc.freeze()
        # A quick turn gives up the interpreter at each query, and must get it back promptly from a slow one.
        sys.setswitchinterval(0.001)
