"""A document as the trainer's pages sum it up."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from django.contrib.auth.models import User

from documents.models import Document, Edition
from documents.services import dependents
from documents.services.dependents import Use

# By a file's ending: its name, and its icon.
KINDS = {
    ".pdf": ("PDF", "picture_as_pdf"),
    ".docx": ("Word", "description"),
    ".odt": ("OpenDocument", "description"),
    ".pptx": ("PowerPoint", "slideshow"),
    ".xlsx": ("Excel", "table_chart"),
    ".csv": ("Table", "table_chart"),
    ".epub": ("E-book", "menu_book"),
    ".html": ("Web page", "language"),
    ".htm": ("Web page", "language"),
    ".md": ("Text", "article"),
    ".txt": ("Text", "article"),
}


@dataclass(frozen=True)
class Summary:
    document: Document
    uses: list[Use]

    @property
    def in_force(self) -> Edition | None:
        return next((each for each in self.document.editions.all() if each.status == Edition.Status.READY), None)

    @property
    def kind(self) -> tuple[str, str]:
        filename = (self.in_force or self.document.latest).filename
        return KINDS.get(PurePath(filename).suffix.lower(), ("File", "draft"))


def summaries_of(documents: Sequence[Document], by: User) -> list[Summary]:
    uses = defaultdict(list)
    for finder in dependents.uses.get():
        for use in finder(documents, by):
            uses[use.document_id].append(use)
    return [Summary(each, uses[each.pk]) for each in documents]
