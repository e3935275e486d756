"""Looking documents up."""

from collections.abc import Collection, Sequence

from django.contrib.auth.models import User
from django.db.models import PROTECT

from coaching.core import teams
from coaching.core.errors import Conflict, Forbidden, NotFound
from documents.models import Document, Edition


def get_document(slug: str, by: User | None = None) -> Document:
    document = teams.within(by, Document.objects.prefetch_related("editions")).filter(slug=slug).first()
    if document is None:
        raise NotFound("unknown_document", f"There is no document “{slug}”. Upload it first, or check the slug.")
    return document


def titles_of(slugs: Collection[str]) -> dict[str, str]:
    """By slug. A slug that names no document stands for itself."""
    return {slug: slug for slug in slugs} | dict(Document.objects.filter(slug__in=slugs).values_list("slug", "title"))


def current_edition(slug: str, by: User | None = None) -> Edition:
    """The newest edition that is ready. A later upload that failed, or is still being read, takes nothing away."""
    document = get_document(slug, by)
    if edition := document.editions.ready().first():
        return edition
    if document.latest.status == Edition.Status.FAILED:
        raise Conflict("document_not_ready", f"The document “{document}” could not be read: {document.latest.error}")
    raise Conflict("document_not_ready", f"The document “{document}” is still being read. Try again when it is ready.")


def current_edition_ids(slugs: Sequence[str], by: User | None = None) -> list[int]:
    """The ids of the current editions of these documents, or of all if none is named."""
    ready = teams.within(by, Edition.objects.ready()).distinct("document_id")
    found = dict((ready.filter(document__slug__in=slugs) if slugs else ready).values_list("document__slug", "pk"))
    return [*found.values(), *(current_edition(slug, by).pk for slug in slugs if slug not in found)]


def check_reach(slugs: Collection[str], by: User | None) -> None:
    """Refuses a document that the user's team does not have. A slug that names nothing is left to other checks."""
    if (team := teams.team_of(by)) and (other := Document.objects.filter(slug__in=slugs).exclude(team=team).first()):
        raise Forbidden(
            "other_team", f"The document “{other.slug}” is not your team's. Name another under `documents`."
        )


def is_in_use(row: Document | Edition) -> bool:
    """Whether a protected foreign key, such as a published assessment's, keeps it from being deleted."""
    guards = [relation for relation in row._meta.related_objects if relation.on_delete is PROTECT]
    return any(getattr(row, str(relation.get_accessor_name())).exists() for relation in guards)


def add_warning(edition: Edition, text: str) -> None:
    """Appends a warning to an edition, under a row lock. The caller must be in a transaction."""
    locked = Edition.objects.select_for_update(no_key=True).get(pk=edition.pk)
    locked.warnings.append(text)
    locked.save(update_fields=["warnings"])
