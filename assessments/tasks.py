"""Celery looks here for this app's tasks. Those that the studio and practice wait for lie in their own folders."""

from functools import partial

from celery import shared_task

import assessments.practice.tasks
import assessments.studio.tasks  # noqa: F401
from assessments import runs
from assessments.attempts import expiry, judging, observing
from assessments.insight import calibration, regrade_runs, tallying
from assessments.insight.simulation import playing
from assessments.models import Version
from assessments.publishing import key_changes
from assessments.publishing.basis import Basis
from assessments.studio import suggesting
from coaching.core.background import worker_threads
from coaching.core.background.leases import one_thread_at_a_time
from documents.encoders import model_queue

RUNS: dict[str, runs.Work] = {
    "proposals": suggesting.propose,
    "calibration": calibration.carry_out,
    "regrade": regrade_runs.carry_out,
}
# A simulation can take an hour, so it has a thread of its own.
SIMULATIONS: dict[str, runs.Work] = {"simulation": playing.carry_out}
RUN_LOOPS = [one_thread_at_a_time(partial(runs.work_through, works)) for works in (RUNS, SIMULATIONS)]


@shared_task(name="assessments.judge")
def judge(turn_id: int) -> None:
    judging.take_up(turn_id)


@shared_task(name="assessments.sweep")
def sweep() -> None:
    judging.requeue_unanswered()
    expiry.expire_overdue()


@shared_task(name="assessments.check_editions")
@one_thread_at_a_time
def check_editions() -> None:
    for pin_id in key_changes.unchecked_pins().values_list("pk", flat=True):
        with model_queue.shared("editions"):
            key_changes.check(pin_id)


@shared_task(name="assessments.warm_up")
def warm_up(version_id: int) -> None:
    worker_threads.start(_warm_up, version_id)


def _warm_up(version_id: int) -> None:
    with model_queue.shared("warming up"):
        for version in Version.objects.filter(pk=version_id):
            observing.warm_up(Basis.of(version))


@shared_task(name="assessments.rescore_examples")
def rescore_examples() -> None:
    """Runs as a worker starts, since an upgrade or a setting may have changed the grader."""
    taught = Version.objects.newest().filter(assessment__examples__in_use=True)
    for version_id in set(taught.values_list("pk", flat=True)):
        worker_threads.start(_warm_up, version_id)


@shared_task(name="assessments.tally")
def tally() -> None:
    tallying.tally_due()


@shared_task(name="assessments.run")
def run() -> None:
    for loop in RUN_LOOPS:
        worker_threads.start(loop)
