"""Looking documents up."""

from collections.abc import Sequence

from django.db.models import PROTECT

from coaching.core.errors import Conflict, NotFound
from documents.models import Document, Edition


def get_document(slug: str) -> Document:
    document = Document.objects.prefetch_related("editions").filter(slug=slug).first()
    if document is None:
        raise NotFound("unknown_document", f"There is no document “{slug}”. Upload it first, or check the slug.")
    return document


def current_edition(slug: str) -> Edition:
    """The newest edition that is ready. A later upload that failed, or is still being read, takes nothing away."""
    document = get_document(slug)
    if edition := document.editions.ready().first():
        return edition
    if document.latest.status == Edition.Status.FAILED:
        raise Conflict("document_not_ready", f"The document “{slug}” could not be read: {document.latest.error}")
    raise Conflict("document_not_ready", f"The document “{slug}” is still being read. Try again when it is ready.")


def current_edition_ids(slugs: Sequence[str]) -> list[int]:
    """The ids of the current editions of these documents, or of all if none is named."""
    ready = Edition.objects.ready().distinct("document_id")
    found = dict((ready.filter(document__slug__in=slugs) if slugs else ready).values_list("document__slug", "pk"))
    return [*found.values(), *(current_edition(slug).pk for slug in slugs if slug not in found)]


def is_in_use(row: Document | Edition) -> bool:
    """Whether a protected foreign key, such as a published assessment's, keeps it from being deleted."""
    guards = [relation for relation in row._meta.related_objects if relation.on_delete is PROTECT]
    return any(getattr(row, str(relation.get_accessor_name())).exists() for relation in guards)


def add_warning(edition: Edition, text: str) -> None:
    """Appends a warning to an edition, under a row lock. The caller must be in a transaction."""
    locked = Edition.objects.select_for_update(no_key=True).get(pk=edition.pk)
    locked.warnings.append(text)
    locked.save(update_fields=["warnings"])
