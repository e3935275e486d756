"""From a stored file to pages and chunks, which appear together or not at all."""

import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from coaching.core.background import leases
from coaching.core.background.queueing import enqueue
from documents import encoders
from documents.chunking import Piece, chunk, embedded_text
from documents.models import SEARCH_CONFIG, Chunk, Document, Edition, Page
from documents.parsing.blocks import Unreadable
from documents.parsing.capped import Parsed, parse
from documents.services import languages, titling

PARSING_SHARE = 0.3
EMBEDDED_AT_ONCE = 128
MAX_TRIES = 3
CUT_OFF = f"Reading this file was cut off {MAX_TRIES} times. Upload it again; if that fails too, split it."


def ingest(edition_id: int | None, watcher: Callable[[float], object] = bool) -> None:
    """Ingests one edition, or with None every one that waits. An edition that another worker holds is left to it."""
    waiting = Edition.objects.unfinished().order_by("pk")
    while lease := leases.take(waiting if edition_id is None else waiting.filter(pk=edition_id)):
        if lease.work.tries > MAX_TRIES:
            lease.update(status=Edition.Status.FAILED, error=CUT_OFF)
        else:
            lease.update(status=Edition.Status.PROCESSING, progress=0)
            with lease.kept_alive():
                _read(lease, _reporter(lease, watcher))


def requeue_stalled() -> None:
    """Queues ingestion if an edition's worker died or its task was lost. A spare task finds nothing to take."""
    overdue = timezone.now() - timedelta(seconds=settings.LEASE_SECONDS)
    if leases.free(Edition.objects.unfinished()).filter(created_at__lt=overdue).exists():
        enqueue("documents.ingest", None)


def _reporter(lease: leases.Lease[Edition], watcher: Callable[[float], object]) -> Callable[[float], None]:
    """A callback that stores the progress and tells `watcher`, at most twice a second."""
    reported_at = 0.0

    def report(progress: float) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at > 0.5:
            reported_at = time.monotonic()
            lease.update(progress=round(progress, 3))
            watcher(progress)

    return report


def _read(lease: leases.Lease[Edition], report: Callable[[float], None]) -> None:
    try:
        parsed = parse_stored(lease.work, lambda done: report(done * PARSING_SHARE))
    except Unreadable as fault:
        lease.update(status=Edition.Status.FAILED, error=str(fault))
        return
    pieces = chunk(parsed.blocks, encoders.usual().embedder)
    vectors = _vectors_for(lease.work, pieces, lambda done: report(PARSING_SHARE + done * (0.99 - PARSING_SHARE)))
    _store(lease, parsed, pieces, vectors)


def parse_stored(edition: Edition, report: Callable[[float], object]) -> Parsed:
    with tempfile.NamedTemporaryFile() as copy, edition.file.open("rb") as stored:
        shutil.copyfileobj(stored, copy)
        copy.flush()
        return parse(Path(copy.name), settings.PARSE_SECONDS, settings.PARSE_MEGABYTES, report)


def _vectors_for(edition: Edition, pieces: Sequence[Piece], report: Callable[[float], object]) -> dict[str, Any]:
    """The pieces' embeddings, by digest. Only what no earlier edition of the document holds is embedded."""
    earlier = Chunk.objects.filter(
        edition__document=edition.document_id, embedding_model=encoders.usual().embedder_name
    )
    vectors = dict(earlier.distinct("digest").values_list("digest", "embedding"))
    texts = {piece.digest: embedded_text(piece.heading, piece.text) for piece in pieces}
    missing = sorted(texts.keys() - vectors.keys(), key=lambda digest: len(texts[digest]))
    for start in range(0, len(missing), EMBEDDED_AT_ONCE):
        batch = missing[start : start + EMBEDDED_AT_ONCE]
        vectors.update(zip(batch, encoders.usual().embedder.embed([texts[digest] for digest in batch]), strict=True))
        report((start + len(batch)) / len(missing))
    return vectors


@transaction.atomic
def _store(lease: leases.Lease[Edition], parsed: Parsed, pieces: Sequence[Piece], vectors: dict[str, Any]) -> None:
    edition, model = lease.work, encoders.usual().embedder_name
    read = {"warnings": parsed.warnings, "own_title": titling.own_title(parsed, edition.filename)}
    # Before the edition, as an upload or a deletion takes them.
    Document.objects.select_for_update(no_key=True).filter(pk=edition.document_id).first()
    if not lease.update(status=Edition.Status.READY, progress=1, embedding_model=model, **read):
        return
    titling.follow_editions(edition.document)
    lines = defaultdict(list)
    for block in parsed.blocks:
        lines[block.page].append(block.text)
    numbers = range(1, parsed.page_count + 1)
    Page.objects.bulk_create((Page(edition=edition, number=n, text="\n".join(lines[n])) for n in numbers), 200)
    chunks = (
        Chunk(
            edition=edition,
            position=position,
            page=piece.page,
            heading=piece.heading,
            text=piece.text,
            digest=piece.digest,
            embedding=vectors[piece.digest],
            embedding_model=model,
        )
        for position, piece in enumerate(pieces)
    )
    Chunk.objects.bulk_create(chunks, 200)
    languages.note_language(edition)
    if languages.configs_of([edition.pk]) != {SEARCH_CONFIG}:
        enqueue("documents.prepare_search", edition.pk)
