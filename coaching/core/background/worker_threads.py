"""Work on a thread of its own, so that it holds none of the few that Celery has."""

import logging
import threading
from collections.abc import Callable

from django.db import connection

logger = logging.getLogger(__name__)


def start(work: Callable[..., object], *args: object) -> threading.Thread:
    """The work must be stored and leased, since the thread dies with the worker."""

    def run() -> None:
        try:
            work(*args)
        except Exception:
            logger.exception("Work in the background failed")
        finally:
            connection.close()

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread
