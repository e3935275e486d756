"""What the trainer's pages show of a search."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.http import HttpRequest
from django.urls import reverse

from coaching.core.background import remote
from coaching.core.errors import Problem
from coaching.core.text.plain import storable
from documents import tasks
from documents.models import Document
from documents.services.citations import Places, place_of
from documents.services.matches import Stretch
from documents.services.search import Hit
from documents.templatetags.citations import MOST_CHARACTERS

LONGEST_QUERY = 500


@dataclass(frozen=True)
class Result:
    place: str
    stretches: list[Stretch]
    address: str
    is_open: bool


@dataclass(frozen=True)
class Searched:
    query: str
    results: list[Result] = field(default_factory=list)
    # Why it could not be done, which is not the same as finding nothing.
    fault: str = ""


def query_in(request: HttpRequest) -> str:
    return storable(request.GET.get("q", "")).strip()[:LONGEST_QUERY]


def searched(request: HttpRequest, edition_ids: Sequence[int], *, names_documents: bool = True) -> Searched:
    query = query_in(request)
    if not (query and edition_ids):
        return Searched(query)
    try:
        found = remote.ask(tasks.answer_finding, query, list(edition_ids), timeout=tasks.SEARCH_SECONDS)
    except Problem:
        return Searched(query, fault="Search is not available just now. Try again in a moment.")
    hits, places = [Hit(**each["hit"]) for each in found], Places()
    places.load({"document": hit.document, "edition": hit.edition, "page": hit.page, "text": ""} for hit in hits)
    ids = dict(Document.objects.filter(slug__in={hit.document for hit in hits}).values_list("slug", "pk"))
    results = []
    for hit, each in zip(hits, found, strict=True):
        text = hit.text[:MOST_CHARACTERS]
        where = {"q": query, "edition": hit.edition, "page": hit.page, "text": text, "section": hit.heading}
        address = reverse("admin:plumbline_documents_document_change", args=[ids[hit.document]], query=where)
        is_open = (request.GET.get("text"), request.GET.get("page")) == (text, str(hit.page))
        cited = places.of_hit(hit, text)
        place = place_of(cited) if names_documents else place_of(cited).removeprefix(f"{cited['title']}, ")
        results.append(Result(place, each["stretches"], address, is_open))
    return Searched(query, results)
