from contextlib import suppress

from celery import shared_task

from assessments.models import PrecedentChange
from coaching.core.background import remote, worker_threads
from coaching.core.errors import Unavailable
from reviews import spreading

# How long a reviewer waits to be given the next case, so that it is not one that their last ruling settles.
WAIT_SECONDS = 8


@shared_task(name="reviews.sweep")
def sweep() -> None:
    if not spreading.CATCHING_UP.locked():
        worker_threads.start(spreading.catch_up)


@shared_task(name="reviews.spread")
def answer_spreading(address: str) -> None:
    worker_threads.start(remote.answer, address, spreading.catch_up)


def spread() -> None:
    """Has the worker carry new rulings to other answers. If it is busy or down, the sweep does so later."""
    if PrecedentChange.objects.exists():
        with suppress(Unavailable):
            remote.ask(answer_spreading, timeout=WAIT_SECONDS)
