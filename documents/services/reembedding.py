"""Embeds chunks again after a change of model. Until its turn comes, an edition is searched by its words alone."""

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from documents import encoders
from documents.chunking import embedded_text
from documents.models import Chunk, Edition

CHUNKS_AT_ONCE = 256


def stale_editions() -> QuerySet[Edition]:
    return Edition.objects.with_text().exclude(embedding_model=settings.EMBEDDING_MODEL)


def reembed_some() -> bool:
    """Embeds one batch of stale chunks again, so that uploads get their turn.

    Returns whether there may be more to do.
    """
    edition = stale_editions().order_by("-pk").first()
    if edition is None:
        return False
    model = encoders.usual().embedder_name
    chunks = list(edition.chunks.exclude(embedding_model=model).only("heading", "text", "edition")[:CHUNKS_AT_ONCE])
    texts = [embedded_text(chunk.heading, chunk.text) for chunk in chunks]
    for chunk, vector in zip(chunks, encoders.usual().embedder.embed(texts), strict=True):
        chunk.embedding, chunk.embedding_model = vector, model
    with transaction.atomic():
        Chunk.objects.bulk_update(chunks, ["embedding", "embedding_model"], 64)
        if len(chunks) < CHUNKS_AT_ONCE:
            Edition.objects.filter(pk=edition.pk).update(embedding_model=model)
    return True
