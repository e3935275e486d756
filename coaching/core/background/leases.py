"""Which worker holds a piece of stored work. Turns, documents, long runs and deliveries are all taken this way.

Work is a row. A worker takes it for a time, and if the worker dies the time runs out and another takes it. Each taking
raises `tries`, so a worker that was given up for dead can no longer write to the row.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import wraps
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.db import Error as DatabaseFault
from django.db import connection, models
from django.utils import timezone

RENEWALS_PER_LEASE = 9


class Leased(models.Model):
    tries = models.PositiveIntegerField(default=0)
    held_until = models.DateTimeField(null=True, help_text="Until then a worker has it in hand.")

    class Meta:
        abstract = True


Work = TypeVar("Work", bound=Leased)


@dataclass(frozen=True)
class Lease(Generic[Work]):
    work: Work
    seconds: float

    def update(self, **changes: Any) -> bool:
        """Changes the row, and returns False without doing so if the lease has passed to another worker."""
        row = type(self.work)._default_manager.filter(pk=self.work.pk, tries=self.work.tries)
        return bool(row.update(**changes))

    def release(self, retry_in: float = 0, **changes: Any) -> None:
        """Gives the work back, to be taken again after so many seconds."""
        self.update(held_until=_from_now(retry_in) if retry_in else None, **changes)

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        """Renews the lease in the background, for work that may outlast it."""
        done = threading.Event()

        def renew() -> None:
            while not done.wait(self.seconds / RENEWALS_PER_LEASE):
                with suppress(DatabaseFault):
                    self.update(held_until=_from_now(self.seconds))
                connection.close()

        threading.Thread(target=renew, daemon=True).start()
        try:
            yield
        finally:
            done.set()


def free(rows: models.QuerySet[Work]) -> models.QuerySet[Work]:
    return rows.filter(models.Q(held_until=None) | models.Q(held_until__lte=timezone.now()))


def take(rows: models.QuerySet[Work], seconds: float | None = None) -> Lease[Work] | None:
    """Leases the first of these rows that nobody holds, if any. Of two workers that ask at once, only one gets it."""
    seconds = seconds or settings.LEASE_SECONDS
    while work := free(rows).first():
        if lease := take_one(rows, work, seconds):
            return lease
    return None


def take_one(rows: models.QuerySet[Work], work: Work, seconds: float) -> Lease[Work] | None:
    """Leases a row that has just been read, if it is still among `rows` and nobody holds it."""
    work.tries += 1
    is_ours = (
        free(rows).filter(pk=work.pk, tries=work.tries - 1).update(tries=work.tries, held_until=_from_now(seconds))
    )
    return Lease(work, seconds) if is_ours else None


def one_thread_at_a_time(task: Callable[[], None]) -> Callable[[], None]:
    """Makes a task do nothing while another thread is running it, so that slow work takes one thread at most."""
    running = threading.Lock()

    @wraps(task)
    def guarded() -> None:
        if running.acquire(blocking=False):
            try:
                task()
            finally:
                running.release()

    return guarded


def _from_now(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)
