import pytest
from django.utils import timezone

from assessments import runs
from assessments.models import Run
from coaching.core.background import leases
from coaching.core.errors import Conflict


def test_a_run_cannot_be_started_twice(trainer):
    runs.ask_for("regrade", 1, trainer.user)
    with pytest.raises(Conflict):
        runs.ask_for("regrade", 1, trainer.user)
    runs.work_through({"regrade": lambda run, report: {}})
    assert runs.ask_for("regrade", 1, trainer.user).is_busy


def test_a_dead_workers_run_is_taken_up_and_that_worker_can_no_longer_write(trainer):
    runs.ask_for("regrade", 1, trainer.user)
    lost, works = leases.take(Run.objects.all()), {"regrade": lambda run, report: {"tries": run.tries}}
    runs.work_through(works)
    assert Run.objects.get().is_busy
    Run.objects.update(held_until=timezone.now())
    runs.work_through(works)
    assert (lost.update(result={}), Run.objects.get().result) == (False, {"tries": 2})
