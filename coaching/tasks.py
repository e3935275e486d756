import logging
import threading

from celery import shared_task
from django.core.management import call_command

from assessments.reading.strict import warm_up
from coaching.accounts import tokens
from coaching.notifications import digests, emails
from coaching.ops import health

logger = logging.getLogger(__name__)
MAILING = threading.Lock()


@shared_task(name="coaching.heartbeat")
def heartbeat() -> None:
    warm_up()
    health.record_heartbeat()


@shared_task(name="coaching.send_mail")
def send_mail() -> None:
    """In one thread at a time, so that a slow mail server can't take the others from learners."""
    if MAILING.acquire(blocking=False):
        try:
            emails.send_due()
            digests.send_due()
        except OSError as fault:
            logger.warning("Mail could not be sent, and will be tried again: %s", type(fault).__name__)
        finally:
            MAILING.release()


@shared_task(name="coaching.tidy")
def tidy() -> None:
    tokens.forget_expired()
    call_command("clearsessions")
