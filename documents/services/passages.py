"""Citing editions: the sentences around a quote, and the sentences that best match a text."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from babel import Locale

from coaching.core.text.plain import Haystack, Span, sentence_spans, sentences
from documents.encoders import Models
from documents.encoders.runtime import Vectors
from documents.models import SEARCH_CONFIG, Chunk, Edition
from documents.services.search import Hit, nearest_few, search

# A passage shorter than this takes in the sentence before it, which says what it is about.
SHORT_PASSAGE = 60
LONGEST_REACH = 600


@dataclass(frozen=True)
class Passage:
    document: str
    edition: int
    page: int
    text: str


class EditionText:
    """An edition's pages as one text, so that a quote may run over the end of a page."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        pages = list(edition.pages.values_list("text", flat=True))
        self.text = "\n".join(pages)
        self.page_starts = list(accumulate((len(page) + 1 for page in pages), initial=0))

    @cached_property
    def haystack(self) -> Haystack:
        return Haystack(self.text)

    def around(self, span: Span) -> Passage:
        offset = max(0, span[0] - LONGEST_REACH)
        nearby = [(offset + a, offset + b) for a, b in sentence_spans(self.text[offset : span[1] + LONGEST_REACH])]
        touched = [(start, end) for start, end in nearby if start < span[1] and end > span[0]]
        page = bisect_right(self.page_starts, span[0])
        return Passage(self.edition.document.slug, self.edition.number, page, self.text[touched[0][0] : touched[-1][1]])


class Wordings:
    """Whether editions hold some words. Each edition is read once, and searched once for the same words."""

    def __init__(self) -> None:
        self.texts, self.found = dict[int, EditionText](), dict[tuple[int, str], bool]()

    def has(self, edition: Edition, words: str) -> bool:
        if edition.pk not in self.texts:
            self.texts[edition.pk] = EditionText(edition)
        if (edition.pk, words) not in self.found:
            self.found[edition.pk, words] = any(self.texts[edition.pk].haystack.find(words))
        return self.found[edition.pk, words]


class Library:
    """The editions that an assessment rests on."""

    def __init__(self, editions: Sequence[Edition]) -> None:
        self.editions = editions

    @classmethod
    def of(cls, edition_ids: Sequence[int]) -> "Library":
        return cls(list(Edition.objects.filter(pk__in=edition_ids).select_related("document")))

    @cached_property
    def texts(self) -> list[EditionText]:
        return [EditionText(edition) for edition in self.editions]

    @cached_property
    def languages(self) -> set[str]:
        """The codes of those that are known."""
        codes = {name.lower(): code for code, name in Locale("en").languages.items()}
        return {codes[name] for each in self.editions if (name := each.search_config or SEARCH_CONFIG) in codes}

    def is_in(self, language: str) -> bool:
        return self.languages <= {language.replace("_", "-").partition("-")[0].lower()}

    def quoted(self, quote: str) -> Iterator[Passage]:
        return (text.around(span) for text in self.texts for span in text.haystack.find(quote))

    def ranked_chunks(self, query: str, limit: int | None, models: Models) -> list[Hit]:
        return search(query, [edition.pk for edition in self.editions], limit, models)


def passages_in(hit: Hit) -> list[Passage]:
    texts = [
        f"{before} {part}".strip() if len(part) < SHORT_PASSAGE else part
        for paragraph in hit.text.split("\n")
        for before, part in pairwise(["", *sentences(paragraph)])
    ]
    return [Passage(hit.document, hit.edition, hit.page, text) for text in texts]


def most_like(query: str, passages: Sequence[Passage], models: Models) -> list[Passage]:
    vectors = models.embedder.embed([query, *(passage.text for passage in passages)])
    return [passages[place] for place in (-(vectors[1:] @ vectors[0])).argsort(kind="stable")]


def sentences_near(vectors: Vectors, edition_ids: Sequence[int], models: Models) -> list[Passage]:
    """The sentences of the chunks that are nearest to any of these vectors."""
    ids = {pk for vector in vectors for pk, _ in (nearest_few(vector, edition_ids, models) if edition_ids else ())}
    chunks = Chunk.objects.filter(pk__in=ids).order_by("pk")
    rows = chunks.values_list("edition__document__slug", "edition__number", "page", "text")
    return [Passage(slug, number, page, each) for slug, number, page, text in rows for each in sentences(text)]
