"""Search for people, who must be able to trust a hit. `search` always gives the nearest passages, however far."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.contrib.postgres.search import SearchQuery, SearchRank
from django.db.models import Q
from django.db.models.functions import Coalesce

from coaching.core.text.plain import sentences
from documents import encoders
from documents.chunking import embedded_text
from documents.encoders import Models
from documents.models import SEARCH_CONFIG, Chunk, Edition
from documents.services import search
from documents.services.matches import Asked, Stretch
from documents.services.search import Hit

MOST_FOUND, NEAREST_CHUNKS = 20, 10
LONGEST_EXCERPT, SHORTEST_EXCERPT = 420, 80
# A passage without all the query's words must pass one of these pairs: the ranker's score, and the cosine.
FITTING = ((-6.0, 0.2), (-10.5, 0.3))
# Where there is no ranker.
FITTING_COSINE = 0.44
# Beside a strong hit, one that is this much weaker is only noise.
FAR_BEHIND = 0.35


@dataclass(frozen=True)
class Found:
    # Its text is only the part of the chunk that fits best.
    hit: Hit
    stretches: list[Stretch]


@dataclass(frozen=True)
class Weighed:
    hit: Hit
    has_every_word: bool
    cosine: float
    relevance: float | None

    @property
    def means_it(self) -> bool:
        if self.relevance is None:
            return self.cosine >= FITTING_COSINE
        return any(self.relevance >= relevance and self.cosine >= cosine for relevance, cosine in FITTING)

    @property
    def strength(self) -> float:
        """On one scale for every language. The ranker's scores run from about -12 to 12."""
        return self.cosine + (self.cosine if self.relevance is None else (self.relevance + 12) / 24)


def find(query: str, edition_ids: Sequence[int]) -> list[Found]:
    """The passages that hold all of the query's words or that mean it, best first."""
    by_language = defaultdict(list)
    for pk, config in Edition.objects.filter(pk__in=edition_ids).values_list("pk", "search_config"):
        by_language[config or SEARCH_CONFIG].append(pk)
    fitting = [
        (each, asked)
        for asked in (Asked(query, config) for config in by_language)
        for each in _fitting(asked, by_language[asked.config])
    ]
    fitting.sort(key=lambda pair: -pair[0].strength)
    least = fitting[0][0].strength - FAR_BEHIND if fitting else 0
    best = [(each, asked) for each, asked in fitting if each.has_every_word or each.strength >= least][:MOST_FOUND]
    return [Found(each.hit, asked.marked(each.hit.text)) for each, asked in best]


def _fitting(asked: Asked, edition_ids: Sequence[int]) -> Iterator[Weighed]:
    """At most one excerpt of each chunk."""
    for excerpts in _weighed(asked, edition_ids):
        if fitting := [each for each in excerpts if each.has_every_word or each.means_it]:
            yield max(fitting, key=lambda each: each.strength)


def _weighed(asked: Asked, edition_ids: Sequence[int]) -> list[list[Weighed]]:
    """The excerpts of each chunk that may fit."""
    models = encoders.usual() if asked.config == SEARCH_CONFIG else encoders.multilingual()
    worded = _with_every_word(asked, edition_ids)
    nearest = [replace(hit, score=0) for hit in search.search(asked.query, edition_ids, NEAREST_CHUNKS, models)]
    excerpts = {hit: [max(_excerpts_of(hit.text), key=asked.count_in)] for hit in worded}
    excerpts |= {hit: list(_excerpts_of(hit.text)) for hit in nearest if hit not in worded}
    read = [embedded_text(hit.heading, text) for hit, texts in excerpts.items() for text in texts]
    scores = iter(_scores(asked.query, read, models) if read else ())
    return [
        [Weighed(replace(hit, text=text), hit in worded, *next(scores)) for text in texts]
        for hit, texts in excerpts.items()
    ]


def _with_every_word(asked: Asked, edition_ids: Sequence[int]) -> list[Hit]:
    wanted = SearchQuery(asked.query, config=asked.config)
    holds = Q(held=wanted)
    if asked.fragments:
        holds |= Q(*(Q(text__icontains=each) for each in asked.fragments))
    chunks = Chunk.objects.filter(edition__in=edition_ids).alias(held=Coalesce("own_words", "words")).filter(holds)
    best = chunks.order_by(SearchRank(Coalesce("own_words", "words"), wanted).desc(), "pk")[:MOST_FOUND]
    rows = best.values_list("edition__document__slug", "edition__number", "page", "heading", "text")
    return [Hit(*row, score=0) for row in rows]


def _scores(query: str, texts: Sequence[str], models: Models) -> list[tuple[float, float | None]]:
    cosines = map(float, models.embedder.embed(texts) @ models.vector(query))
    relevance = models.ranker.relevance(query, texts) if models.ranker else [None] * len(texts)
    return list(zip(cosines, relevance, strict=True))


def _excerpts_of(chunk: str) -> Iterator[str]:
    """Its paragraphs, with short ones joined and long ones parted between sentences."""
    held = ""
    for paragraph in chunk.split("\n"):
        gap = "\n"
        for sentence in sentences(paragraph) if len(paragraph) > LONGEST_EXCERPT else [paragraph]:
            is_full = len(held) + len(sentence) > LONGEST_EXCERPT or gap == "\n"
            if is_full and len(held) >= SHORTEST_EXCERPT:
                yield held
                held = ""
            held, gap = f"{held}{gap}{sentence}" if held else sentence, " "
    yield held
