from celery import shared_task

from assessments.reading.strict import warm_up
from coaching import health


@shared_task(name="coaching.heartbeat")
def heartbeat() -> None:
    warm_up()
    health.record_heartbeat()
