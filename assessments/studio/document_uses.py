"""The assessments and drafts that rest on documents."""

from collections.abc import Iterator, Sequence

from django.contrib.auth.models import User
from django.urls import reverse

from assessments.models import Assessment, Version
from assessments.studio import drafts
from assessments.studio.models import Draft
from coaching.core import teams
from documents.models import Document
from documents.services.dependents import Use


def in_assessments(documents: Sequence[Document], by: User) -> Iterator[Use]:
    theirs = teams.within(by, Assessment.objects.all())
    versions = Version.objects.newest().filter(assessment__in=theirs, editions__document__in=documents)
    for document_id, pk, title in versions.values_list("editions__document", "assessment", "assessment__title"):
        yield Use(document_id, "Assessment", title, reverse("admin:plumbline_assessments_assessment_change", args=[pk]))


def in_drafts(documents: Sequence[Document], by: User) -> Iterator[Use]:
    """Only those that have never been published, since the others are listed as assessments."""
    for draft in teams.within(by, Draft.objects.filter(assessment=None)):
        if mentioned := [each for each in documents if each.slug in draft.source]:
            named = drafts.documents_in(drafts.data_in(draft.source))
            address = reverse("admin:plumbline_assessments_draft_change", args=[draft.pk])
            yield from (Use(each.pk, "Draft", draft.title, address) for each in mentioned if each.slug in named)
