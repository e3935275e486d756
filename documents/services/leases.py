"""Who is ingesting an edition. A worker that stops showing life loses it to the sweep."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseFault
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from coaching.core.queueing import enqueue
from documents.models import Edition

MAX_TRIES = 3
PRESUMED_DEAD = timedelta(seconds=settings.LEASE_SECONDS)
HEARTBEAT_SECONDS = settings.LEASE_SECONDS / 9
UNFINISHED = (Edition.Status.QUEUED, Edition.Status.PROCESSING)


class Lease:
    def __init__(self, edition: Edition, watcher: Callable[[float], object] | None = None) -> None:
        self.edition, self.watcher, self.reported_at = edition, watcher, 0.0

    @property
    def row(self) -> QuerySet[Edition]:
        """Empty once the lease is lost."""
        return Edition.objects.filter(pk=self.edition.pk, tries=self.edition.tries, status=Edition.Status.PROCESSING)

    def report(self, progress: float) -> None:
        if time.monotonic() - self.reported_at > 0.5:
            self.reported_at = time.monotonic()
            self.row.update(progress=round(progress, 3))
            if self.watcher:
                self.watcher(progress)

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        done = threading.Event()

        def beat() -> None:
            while not done.wait(HEARTBEAT_SECONDS):
                with suppress(DatabaseFault):
                    self.row.update(touched_at=timezone.now())
                connection.close()

        threading.Thread(target=beat, daemon=True).start()
        try:
            yield
        finally:
            done.set()


@transaction.atomic
def claim(edition_id: int) -> Edition | None:
    edition = Edition.objects.select_for_update().filter(pk=edition_id, status=Edition.Status.QUEUED).first()
    if edition is None:
        return None
    if edition.tries >= MAX_TRIES:
        edition.status = Edition.Status.FAILED
        edition.error = (
            f"Reading this file was cut off {MAX_TRIES} times. Upload it again; if that fails too, split it."
        )
        edition.save()
        return None
    edition.status, edition.tries, edition.touched_at = Edition.Status.PROCESSING, edition.tries + 1, timezone.now()
    edition.save()
    return edition


@transaction.atomic
def requeue_stalled() -> None:
    """A spare task for an edition that only waits its turn is harmless: `claim` lets one through."""
    stalled = Edition.objects.filter(status__in=UNFINISHED, touched_at__lt=timezone.now() - PRESUMED_DEAD)
    for edition_id in stalled.select_for_update(skip_locked=True).values_list("pk", flat=True):
        Edition.objects.filter(pk=edition_id).update(
            status=Edition.Status.QUEUED, progress=0, touched_at=timezone.now()
        )
        enqueue("documents.ingest", edition_id)
