"""From a stored file to pages and chunks, which appear together or not at all."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction

from documents.chunking import Piece, chunk, embedded_text
from documents.encoders import embedder
from documents.models import Chunk, Edition, Page
from documents.parsing.blocks import Unreadable
from documents.parsing.capped import Parsed, parse
from documents.services.leases import Lease, claim

PARSING_SHARE = 0.3
EMBEDDED_AT_ONCE = 128


def ingest(edition_id: int, watcher: Callable[[float], object] | None = None) -> None:
    edition = claim(edition_id)
    if edition is None:
        return
    lease = Lease(edition, watcher)
    with lease.kept_alive():
        try:
            parsed = parse_stored(edition, lambda done: lease.report(done * PARSING_SHARE))
        except Unreadable as fault:
            lease.row.update(status=Edition.Status.FAILED, error=str(fault))
            return
        pieces = chunk(parsed.blocks, embedder())
        vectors = vectors_for(edition, pieces, lambda done: lease.report(PARSING_SHARE + done * (0.99 - PARSING_SHARE)))
        store(lease, parsed, pieces, vectors)


def parse_stored(edition: Edition, report: Callable[[float], object]) -> Parsed:
    with tempfile.NamedTemporaryFile() as copy, edition.file.open("rb") as stored:
        shutil.copyfileobj(stored, copy)
        copy.flush()
        return parse(Path(copy.name), settings.PARSE_SECONDS, settings.PARSE_MEGABYTES, report)


def vectors_for(edition: Edition, pieces: Sequence[Piece], report: Callable[[float], object]) -> dict[str, Any]:
    """By digest. Only what no earlier edition of the document holds is embedded."""
    earlier = Chunk.objects.filter(edition__document=edition.document_id, embedding_model=embedder().name)
    vectors = dict(earlier.distinct("digest").values_list("digest", "embedding"))
    texts = {piece.digest: embedded_text(piece.heading, piece.text) for piece in pieces}
    missing = sorted(texts.keys() - vectors.keys(), key=lambda digest: len(texts[digest]))
    for start in range(0, len(missing), EMBEDDED_AT_ONCE):
        batch = missing[start : start + EMBEDDED_AT_ONCE]
        vectors.update(zip(batch, embedder().embed([texts[digest] for digest in batch]), strict=True))
        report((start + len(batch)) / len(missing))
    return vectors


@transaction.atomic
def store(lease: Lease, parsed: Parsed, pieces: Sequence[Piece], vectors: dict[str, Any]) -> None:
    edition, model = lease.edition, embedder().name
    if not lease.row.update(status=Edition.Status.READY, progress=1, warnings=parsed.warnings, embedding_model=model):
        return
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
