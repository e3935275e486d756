"""Editions in other languages than English, and English ones that are used in others."""

import re
import unicodedata
from collections.abc import Sequence

from django.contrib.postgres.search import SearchVector
from django.db import connection

from documents import encoders
from documents.chunking import embedded_text
from documents.encoders import Models
from documents.models import SEARCH_CONFIG, Chunk, Edition

# PostgreSQL has a list of the commonest words of each of these.
WITH_STOP_WORDS = (
    "english danish dutch finnish french german hungarian italian norwegian portuguese russian spanish swedish turkish"
)
STOP_WORDS_IN = """
SELECT name, count(*) FROM unnest(%s::text[]) AS name, unnest(%s::text[]) AS word
WHERE ts_lexize((name || '_stem')::regdictionary, word) = '{}' GROUP BY name
"""
CHUNKS_TO_SAMPLE, MOST_WORDS, AT_ONCE = 40, 600, 128
# Running text is about 40% stop words, and a table may have none.
LEAST_SHARE = 0.12


def config_for(text: str) -> str:
    """The text search configuration that suits a text. It is English unless something else clearly does."""
    words = re.findall(r"[^\W\d_]{2,}", text.lower())
    words = words[:: len(words) // MOST_WORDS + 1]
    with connection.cursor() as cursor:
        cursor.execute(STOP_WORDS_IN, [WITH_STOP_WORDS.split(), words])
        counts: dict[str, int] = dict(cursor.fetchall())
    english, least = counts.get(SEARCH_CONFIG, 0), max(3, LEAST_SHARE * len(words))
    best = max(counts, key=counts.__getitem__, default=SEARCH_CONFIG)
    if counts.get(best, 0) >= max(2 * least, 2 * english):
        return best
    if english >= least or sum(not word.isascii() for word in words) < least:
        return best if counts.get(best, 0) >= max(least, 2 * english) else SEARCH_CONFIG
    return (
        "arabic"
        if 2 * sum(unicodedata.name(word[0], "").startswith("ARABIC") for word in words) > len(words)
        else "simple"
    )


def note_language(edition: Edition) -> None:
    config = config_for(" ".join(edition.chunks.order_by("digest").values_list("text", flat=True)[:CHUNKS_TO_SAMPLE]))
    if config != SEARCH_CONFIG:
        edition.chunks.update(own_words=SearchVector("heading", "text", config=config))
    Edition.objects.filter(pk=edition.pk).update(search_config=config)


def configs_of(edition_ids: Sequence[int]) -> set[str]:
    return {
        each or SEARCH_CONFIG
        for each in Edition.objects.filter(pk__in=edition_ids).values_list("search_config", flat=True)
    }


def models_for_editions(edition_ids: Sequence[int], otherwise: Models) -> Models:
    """The multilingual models, if any of the editions is not in English."""
    return encoders.multilingual() if configs_of(edition_ids) - {SEARCH_CONFIG} else otherwise


def embed_for_other_languages(edition_ids: Sequence[int], models: Models) -> None:
    """Does what is still to do, and nothing unless these are the multilingual models."""
    if not models.is_multilingual:
        return
    model = models.embedder
    lacking = Chunk.objects.filter(edition__in=edition_ids).exclude(multilingual_model=model.name).order_by("pk")
    while chunks := list(lacking.only("heading", "text")[:AT_ONCE]):
        for chunk, vector in zip(
            chunks, model.embed([embedded_text(each.heading, each.text) for each in chunks]), strict=True
        ):
            chunk.multilingual_embedding, chunk.multilingual_model = vector, model.name
        Chunk.objects.bulk_update(chunks, ["multilingual_embedding", "multilingual_model"])
