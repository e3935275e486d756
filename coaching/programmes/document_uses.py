"""The programmes that have people read documents."""

from collections.abc import Iterator, Sequence

from django.contrib.auth.models import User
from django.urls import reverse

from coaching.core import teams
from coaching.programmes.models import Programme
from documents.models import Document
from documents.services.dependents import Use


def in_programmes(documents: Sequence[Document], by: User) -> Iterator[Use]:
    reading = teams.within(by, Programme.objects.filter(steps__document__in=documents))
    for document_id, pk, title in reading.values_list("steps__document", "pk", "title").distinct():
        yield Use(document_id, "Programme", title, reverse("admin:plumbline_coaching_programme_change", args=[pk]))
