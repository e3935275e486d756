"""Search by words and by meaning: BM25 over PostgreSQL's lexemes plus pgvector's cosine, each standardised."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db import connection
from pgvector import Vector
from pgvector.django import CosineDistance

from documents import encoders
from documents.chunking import embedded_text
from documents.encoders import Models
from documents.encoders.runtime import Vectors
from documents.models import Chunk
from documents.services.languages import configs_of, embed_for_other_languages, models_for_editions

RERANKED, RANKER_WEIGHT = 12, 2.0
NEAREST = 2

# ts_rank knows nothing of how rare a word is, so BM25 (k1 = 1.2, b = 0.75) is worked out from the tsvectors.
# A chunk that another model embedded has no cosine, and is found by its words until it is embedded again.
RANKING = f"""
WITH asked AS (
    SELECT array(
        SELECT unnest(tsvector_to_array(to_tsvector(config, %(query)s))) FROM unnest(%(configs)s::regconfig[]) AS config
    ) AS lexemes
),
scope AS MATERIALIZED (
    SELECT id, length(words) AS size,
           ts_filter(setweight(coalesce(own_words, words), 'A', lexemes), '{{a}}') AS matched,
           CASE WHEN embedding_model = %(model)s THEN 1 - (embedding <=> %(vector)s::vector)
                WHEN multilingual_model = %(model)s THEN 1 - (multilingual_embedding <=> %(vector)s::vector)
           END AS cosine
    FROM {Chunk._meta.db_table}, asked WHERE edition_id = ANY(%(editions)s)
),
totals AS (SELECT count(*) AS chunks, avg(size)::float AS size FROM scope),
hits AS (
    SELECT id, size, cardinality(positions) AS times, count(*) OVER (PARTITION BY lexeme) AS holders
    FROM scope, unnest(matched)
),
worded AS (
    SELECT id, sum(
        ln(1 + (chunks - holders + 0.5)::float / (holders + 0.5)::float)
        * times * 2.2 / (times + 1.2 * (0.25 + 0.75 * hits.size / totals.size))
    ) AS bm25
    FROM hits, totals GROUP BY id
),
joined AS (SELECT id, cosine, coalesce(bm25, 0) AS bm25 FROM scope LEFT JOIN worded USING (id))
SELECT id, coalesce((cosine - avg(cosine) OVER ()) / nullif(stddev_pop(cosine) OVER (), 0), 0)
         + coalesce((bm25 - avg(bm25) OVER ()) / nullif(stddev_pop(bm25) OVER (), 0), 0) AS score
FROM joined ORDER BY score DESC, id LIMIT %(limit)s
"""


@dataclass(frozen=True)
class Hit:
    document: str
    edition: int
    page: int
    heading: str
    text: str
    score: float


def search(query: str, edition_ids: Sequence[int], limit: int | None, models: Models) -> list[Hit]:
    """`models` are those for the query's language."""
    models = models_for_editions(edition_ids, models)
    embed_for_other_languages(edition_ids, models)
    model = models.embedder
    values: dict[str, Any] = {
        "query": query,
        "model": model.name,
        "vector": Vector(model.embed([query])[0]).to_text(),
        "limit": limit,
    }
    values |= {"editions": list(edition_ids), "configs": sorted(configs_of(edition_ids))}
    with connection.cursor() as cursor:
        cursor.execute(RANKING, values)
        scores = dict(cursor.fetchall())
    chunks = Chunk.objects.filter(pk__in=scores)
    rows = chunks.values_list("pk", "edition__document__slug", "edition__number", "page", "heading", "text")
    hits = [(-scores[row[0]], row[0], Hit(*row[1:], round(scores[row[0]], 4))) for row in rows]
    return [hit for _, _, hit in sorted(hits)]


def best_passages(query: str, edition_ids: Sequence[int], limit: int) -> list[Hit]:
    """For people: `search`, with its best few put in order by a model that reads the query and the chunk together."""
    models = models_for_editions(edition_ids, encoders.usual())
    hits = search(query, edition_ids, max(limit, RERANKED), models)
    if not (hits and models.ranker):
        return hits[:limit]
    relevance = models.ranker.relevance(query, [embedded_text(hit.heading, hit.text) for hit in hits[:RERANKED]])
    # Only ever a bonus, so that the hits after these still score lower.
    top = [
        replace(hit, score=round(hit.score + RANKER_WEIGHT * (odds - min(relevance)), 4))
        for hit, odds in zip(hits, relevance, strict=False)
    ]
    return [*sorted(top, key=lambda hit: -hit.score), *hits[RERANKED:]][:limit]


def in_order_of_relevance(query: str, texts: Sequence[str], models: Models) -> list[int]:
    """The indices of short texts, sorted so that the one that best answers the query comes first."""
    if models.ranker:
        scores = models.ranker.relevance(query, texts)
    else:
        asked, *others = models.embedder.embed([query, *texts])
        scores = [float(asked @ other) for other in others]
    return sorted(range(len(texts)), key=lambda place: -scores[place])


def nearest(vector: Vectors, edition_ids: Sequence[int], models: Models) -> tuple[int, float] | None:
    """The id of the chunk most like a text, and their cosine."""
    return next(iter(nearest_few(vector, edition_ids, models)), None)


def nearest_few(vector: Vectors, edition_ids: Sequence[int], models: Models) -> list[tuple[int, float]]:
    if models.is_multilingual:
        comparable, column = Chunk.objects.filter(multilingual_model=models.embedder_name), "multilingual_embedding"
    else:
        comparable, column = Chunk.objects.filter(embedding_model=models.embedder_name), "embedding"
    ranked = comparable.filter(edition__in=edition_ids).annotate(distance=CosineDistance(column, vector))
    return [(pk, 1 - distance) for pk, distance in ranked.order_by("distance").values_list("pk", "distance")[:NEAREST]]
