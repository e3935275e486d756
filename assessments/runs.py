"""Long work in the worker that holds the models: one run at a time, and again from the start after a crash."""

import logging
import threading
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F
from django.utils import timezone

from assessments.models import Run
from coaching.core.errors import Conflict, Problem
from coaching.core.queueing import enqueue

logger = logging.getLogger(__name__)

Report = Callable[[float], object]
Work = Callable[[Run, Report], dict[str, Any]]
MAX_TRIES = 3
PRESUMED_DEAD = timedelta(minutes=3)
WORKING = threading.Lock()


def ask_for(kind: str, subject: int, user: User, **arguments: Any) -> Run:
    if (last := latest(kind, subject)) and last.is_busy:
        raise Conflict("still_running", "The last request is still being worked on. Wait for it to finish.")
    run = Run.objects.create(kind=kind, subject=subject, user=user, arguments=arguments)
    enqueue("assessments.run")
    return run


def latest(kind: str, subject: int) -> Run | None:
    return Run.objects.filter(kind=kind, subject=subject).first()


def work_through(works: Mapping[str, Work]) -> None:
    if not WORKING.acquire(blocking=False):
        return
    try:
        stalled = Run.objects.filter(status=Run.Status.PROCESSING, touched_at__lt=timezone.now() - PRESUMED_DEAD)
        stalled.update(status=Run.Status.QUEUED)
        while run := Run.objects.filter(status=Run.Status.QUEUED).last():
            taking = Run.objects.filter(pk=run.pk, status=Run.Status.QUEUED, tries=run.tries)
            if taking.update(status=Run.Status.PROCESSING, tries=F("tries") + 1, touched_at=timezone.now()):
                carry_out(run, works[run.kind])
    finally:
        WORKING.release()


def carry_out(run: Run, work: Work) -> None:
    row = Run.objects.filter(pk=run.pk, tries=run.tries + 1)
    try:
        if run.tries >= MAX_TRIES:
            raise Conflict("cut_off", f"The work was cut off {MAX_TRIES} times. Ask for it again.")
        result = work(run, lambda done: row.update(progress=done, touched_at=timezone.now()))
    except Problem as problem:
        row.update(status=Run.Status.FAILED, error=problem.detail)
    except Exception:
        logger.exception("Run %d failed", run.pk)
        row.update(status=Run.Status.FAILED, error="The work failed. The worker's log says why.")
    else:
        row.update(status=Run.Status.READY, progress=1, result=result)
