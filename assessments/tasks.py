from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from celery import shared_task

from assessments import runs
from assessments.attempts import expiry, judging, observing
from assessments.engine.graph import Graph
from assessments.insight import calibration, regrade_runs, tallying
from assessments.insight.simulation import playing
from assessments.models import Version
from assessments.practice import asking
from assessments.publishing import key_changes
from assessments.publishing.basis import Basis
from assessments.publishing.records import Grounds
from assessments.reading.explanation.languages import needs_multilingual
from assessments.studio import requests, samples, suggesting
from coaching.core.background import remote, worker_threads
from coaching.core.background.leases import one_thread_at_a_time
from documents.encoders import model_queue

GROUNDING_SECONDS = 110
RUNS: dict[str, runs.Work] = {
    "proposals": suggesting.propose,
    "calibration": calibration.carry_out,
    "regrade": regrade_runs.carry_out,
}
# A simulation can take an hour, so it has a thread of its own.
SIMULATIONS: dict[str, runs.Work] = {"simulation": playing.carry_out}
LANES = [one_thread_at_a_time(partial(runs.work_through, works)) for works in (RUNS, SIMULATIONS)]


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


@shared_task(name="assessments.ground")
def answer_grounding(address: str, definition: str, edition_ids: list[int]) -> None:
    with model_queue.shared(address):
        remote.answer(address, lambda: samples.ground_and_rerun(Graph.model_validate_json(definition), edition_ids))


def ground_in_worker(graph: Graph, edition_ids: Sequence[int]) -> Grounds:
    # The first use of another language downloads a model.
    seconds = GROUNDING_SECONDS * (3 if needs_multilingual(graph.language) else 1)
    return cast(Grounds, remote.ask(answer_grounding, graph.frozen_json(), list(edition_ids), timeout=seconds))


@shared_task(name="assessments.ask_documents")
def answer_question(address: str, question: str, edition_ids: list[int]) -> None:
    with model_queue.shared(address):
        remote.answer(address, lambda: asking.passages_for(question, edition_ids))


@shared_task(name="assessments.tally")
def tally() -> None:
    tallying.tally_due()


@shared_task(name="assessments.run")
def run() -> None:
    for lane in LANES:
        worker_threads.start(lane)


@shared_task(name="assessments.studio")
def answer_studio(address: str, request: str, *arguments: Any) -> None:
    with model_queue.shared(address):
        remote.answer(address, lambda: requests.ANSWERS[request](*arguments))


def ask_studio(request: str, *arguments: Any) -> Any:
    return remote.ask(answer_studio, request, *arguments, timeout=GROUNDING_SECONDS)


def ground_for_trying(graph: Graph, edition_ids: Sequence[int]) -> Grounds:
    """Has the worker find a graph's keys in the documents, without rerunning the samples."""
    return cast(Grounds, ask_studio("ground", graph.frozen_json(), list(edition_ids)))
