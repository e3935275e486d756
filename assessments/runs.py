"""Long work in a worker that holds the models. After a crash a run starts again from its beginning."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from assessments.models import Run
from assessments.models.runs import BUSY
from coaching.core.background import leases
from coaching.core.background.queueing import enqueue
from coaching.core.errors import Conflict, Problem
from documents.encoders import model_queue

logger = logging.getLogger(__name__)

Report = Callable[[float], object]
Work = Callable[[Run, Report], dict[str, Any]]
MAX_TRIES = 3


def ask_for(kind: str, subject: int, user: User, **arguments: Any) -> Run:
    try:
        with transaction.atomic():
            run = Run.objects.create(kind=kind, subject=subject, user=user, arguments=arguments)
    except IntegrityError as fault:
        raise Conflict("still_running", "The last request is still being worked on. Wait for it to finish.") from fault
    enqueue("assessments.run")
    return run


def latest(kind: str, subject: int) -> Run | None:
    return Run.objects.filter(kind=kind, subject=subject).first()


def work_through(works: Mapping[str, Work]) -> None:
    """Carries out the waiting runs of these kinds, oldest first."""
    while lease := leases.take(
        Run.objects.filter(status__in=BUSY, kind__in=works).order_by("pk"), settings.TURN_LEASE_SECONDS
    ):
        lease.update(status=Run.Status.PROCESSING)
        with lease.kept_alive(), model_queue.shared(("run", lease.work.pk)):
            _carry_out(lease, works[lease.work.kind])


def _carry_out(lease: leases.Lease[Run], work: Work) -> None:
    def report(done: float) -> None:
        if not lease.update(progress=done):
            raise Conflict("taken_over", "Another worker has taken over the run.")

    try:
        if lease.work.tries > MAX_TRIES:
            raise Conflict("cut_off", f"The work was cut off {MAX_TRIES} times. Ask for it again.")
        result = work(lease.work, report)
    except Problem as problem:
        lease.update(status=Run.Status.FAILED, error=problem.detail)
    except Exception:
        logger.exception("Run %d failed", lease.work.pk)
        lease.update(status=Run.Status.FAILED, error="The work failed. The worker's log says why.")
    else:
        lease.update(status=Run.Status.READY, progress=1, result=result)
