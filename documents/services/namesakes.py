"""Uploads from pages, where no slug says whether a file is a new document or a new edition of one."""

from collections import defaultdict
from collections.abc import Sequence

from django.contrib.auth.models import User

from coaching.core import teams
from documents.models import Document
from documents.titles import for_comparing, from_filename


def of(filenames: Sequence[str], by: User) -> list[list[Document]]:
    """For each name, the documents that such a file may well be an edition of."""
    known = defaultdict(list)
    for document in teams.within(by, Document.objects.prefetch_related("editions")):
        names = [document.title, *(from_filename(each.filename) for each in document.editions.all())]
        for name in set(map(for_comparing, names)):
            known[name].append(document)
    return [known[for_comparing(from_filename(name))] for name in filenames]
