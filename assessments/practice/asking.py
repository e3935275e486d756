"""A learner asks the documents a question, and gets their passages word for word. The question is not stored.

Nothing is held back here: a gap would point at just what the real sitting asks.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

import redis
from django.conf import settings
from django.contrib.auth.models import User

from assessments.attempts import access, sittings
from assessments.models import Version
from assessments.practice import admission
from coaching.core.background.remote import valkey
from coaching.core.errors import Conflict, Forbidden, TooMany
from coaching.core.text.lines import line, say
from documents import encoders
from documents.chunking import embedded_text
from documents.models import Edition
from documents.services import search
from documents.services.citations import Citation, Places
from documents.services.languages import models_for_editions

CHUNKS_TO_READ, MOST_PASSAGES = 4, 3
# The least score of an answer, and of a passage that is worth a look all the same: the ranker's, and cosines.
RELEVANCE, COSINE = (-2.0, -10.0), (0.38, 0.22)
NOTHING_FOUND = line("Nothing in the documents seems to answer that. Try other words, or ask your trainer.")


class Found(TypedDict):
    passages: list[Citation]
    # Only if there are none. A question in other words than the document's often scores low, yet finds its place.
    nearest: Citation | None


def documents_for(learner: User, slug: str | None = None) -> list[str]:
    """The documents that the learner may ask now: those of one assessment, or of all that are open for practice."""
    assessments = admission.open_to(learner)
    if slug:
        assessments = assessments.filter(pk=access.get_assessment(learner, slug).pk)
    versions = Version.objects.newest().filter(assessment__in=assessments)
    if not (offered := {name for version in versions for name in version.graph.documents}):
        raise Forbidden("practice_closed", say("No documents are open to you for practice."))
    for sitting in sittings.of(learner):
        if not (offered := offered.difference(sitting.version.graph.documents)):
            raise Conflict("attempt_active", admission.why_paused(sitting))
    return sorted(offered)


def count_question(learner: User) -> None:
    """Raises once the learner is over the limit. Without Valkey no worker can be asked anyway."""
    key, asked = f"plumbline:asked:{learner.pk}", 0
    with suppress(redis.RedisError), valkey().pipeline() as together:
        together.set(key, 0, ex=60, nx=True)
        together.incr(key)
        asked = together.execute()[-1]
    if (most := settings.TURNS_PER_MINUTE) and asked > most:
        raise TooMany(
            "throttled", say("The limit is {most} questions a minute. Wait a little, and ask again.", most=most)
        )


def passages_for(question: str, edition_ids: Sequence[int]) -> Found:
    """The paragraphs that seem to answer it, best first. This needs the models."""
    hits = search.best_passages(question, edition_ids, CHUNKS_TO_READ)
    found = {text: hit for hit in reversed(hits) for text in _paragraphs_of(hit.text)}
    if not found:
        return {"passages": [], "nearest": None}
    texts = [embedded_text(hit.heading, text) for text, hit in found.items()]
    models = models_for_editions(edition_ids, encoders.usual())
    if models.ranker:
        scores, (sure, near) = models.ranker.relevance(question, texts), RELEVANCE
    else:
        scores, (sure, near) = [models.embedder.cosine(question, text) for text in texts], COSINE
    best = sorted(zip(scores, found.items(), strict=True), key=lambda each: -each[0])[:MOST_PASSAGES]
    places = Places()
    cited = [(score, places.of_hit(hit, text)) for score, (text, hit) in best]
    top, nearest = cited[0]
    return {
        "passages": [each for score, each in cited if score >= sure],
        "nearest": nearest if near <= top < sure else None,
    }


def citation_of(edition: Edition, page: int, text: str) -> Citation | None:
    """None unless it is just what asking could give."""
    for chunk in edition.chunks.filter(page=page, text__contains=text).only("edition", "heading", "text"):
        if text in _paragraphs_of(chunk.text):
            slug = edition.document.slug
            return Citation(document=slug, edition=edition.number, page=page, text=text, section=chunk.heading)
    return None


def _paragraphs_of(chunk: str) -> list[str]:
    """A line that ends in a colon stays with all that follows it, since a list's items say little alone."""
    paragraphs: list[str] = []
    for row in filter(str.strip, chunk.split("\n")):
        if paragraphs and paragraphs[-1].partition("\n")[0].endswith(":"):
            paragraphs[-1] += f"\n{row}"
        else:
            paragraphs.append(row)
    return paragraphs
