import time
from dataclasses import asdict

from celery import shared_task

from coaching.core.background import remote
from documents import encoders
from documents.encoders import model_queue
from documents.models import Edition
from documents.services import drawings, finding, ingestion, languages, reembedding, search

SEARCH_SECONDS = 30
REEMBEDDING_SECONDS = 15


@shared_task(name="documents.ingest")
def ingest(edition_id: int | None) -> None:
    ingestion.ingest(edition_id)


@shared_task(name="documents.sweep")
def sweep() -> None:
    ingestion.requeue_stalled()
    drawings.forget_old()
    for edition in Edition.objects.ready().filter(search_config="")[:20]:
        languages.note_language(edition)
    if reembedding.stale_editions().exists():
        reembed.apply_async(expires=REEMBEDDING_SECONDS)


@shared_task(name="documents.reembed")
def reembed() -> None:
    """Embeds stale chunks again for a few seconds.

    Stops in time for the next sweep to start it again, behind any upload that has come meanwhile.
    """
    deadline = time.monotonic() + REEMBEDDING_SECONDS
    while time.monotonic() < deadline and reembedding.reembed_some():
        pass


@shared_task(name="documents.prepare_search")
def prepare_search(edition_id: int) -> None:
    """Spares the first search the wait, which would do the same."""
    languages.embed_for_other_languages([edition_id], languages.models_for_editions([edition_id], encoders.usual()))


@shared_task(name="documents.draw")
def draw(edition_id: int, name: str) -> None:
    drawings.draw_with_more_time(edition_id, name)


@shared_task(name="documents.search")
def answer_search(address: str, query: str, edition_ids: list[int], limit: int) -> None:
    with model_queue.shared(address):
        remote.answer(address, lambda: [asdict(hit) for hit in search.best_passages(query, edition_ids, limit)])


@shared_task(name="documents.find")
def answer_finding(address: str, query: str, edition_ids: list[int]) -> None:
    with model_queue.shared(address):
        remote.answer(address, lambda: [asdict(found) for found in finding.find(query, edition_ids)])
