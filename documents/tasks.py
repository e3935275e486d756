import time
from dataclasses import asdict

from celery import shared_task

from coaching.core import remote
from documents.services import ingestion, reembedding, search

SEARCH_SECONDS = 30
REEMBEDDING_SECONDS = 15


@shared_task(name="documents.ingest")
def ingest(edition_id: int | None) -> None:
    ingestion.ingest(edition_id)


@shared_task(name="documents.sweep")
def sweep() -> None:
    ingestion.requeue_stalled()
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


@shared_task(name="documents.search")
def answer_search(address: str, query: str, edition_ids: list[int], limit: int) -> None:
    remote.answer(address, lambda: [asdict(hit) for hit in search.best_passages(query, edition_ids, limit)])
