"""What deleting a document or withdrawing an edition does to the drafts that rest on it."""

from collections.abc import Iterator

from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments.studio import drafts
from assessments.studio.models import Draft
from coaching.core.web.consequences import Consequence, for_rows
from documents.models import Document, Edition


def _drafts_on(document: Document) -> QuerySet[Draft]:
    mentioning = Draft.objects.filter(source__contains=document.slug)
    naming = [each.pk for each in mentioning if document.slug in drafts.documents_in(drafts.data_in(each.source))]
    return Draft.objects.filter(pk__in=naming)


def of_deleting(document: Document, by: User) -> Iterator[Consequence]:
    text = "{} on this document will be kept, but can't be tried or published until given another document."
    return for_rows(_drafts_on(document), by, "draft", text)


def of_withdrawing(edition: Edition, in_force: Edition, by: User) -> Iterator[Consequence]:
    if in_force.number < edition.number:
        text = f"{{}} will be checked against edition {in_force.number}. Questions that were drafted stay as they are."
        yield from for_rows(_drafts_on(edition.document), by, "draft", text)
