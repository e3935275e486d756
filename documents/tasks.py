from dataclasses import asdict

from celery import shared_task

from documents import remote
from documents.services import ingestion, leases, search

SEARCH_SECONDS = 30


@shared_task(name="documents.ingest")
def ingest(edition_id: int) -> None:
    ingestion.ingest(edition_id)


@shared_task(name="documents.sweep")
def sweep() -> None:
    leases.requeue_stalled()


@shared_task(name="documents.search")
def answer_search(address: str, query: str, edition_ids: list[int], limit: int) -> None:
    remote.answer(address, lambda: [asdict(hit) for hit in search.search(query, edition_ids, limit)])
