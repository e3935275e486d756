"""Withdrawing an edition that should never have been uploaded. It is kept, since records may name it."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from coaching.core.errors import Conflict, NotFound
from coaching.core.web import stale_pages
from coaching.core.web.consequences import Consequence, digest_of
from documents.models import Document, Edition
from documents.services import dependents, titling

WITHDRAW = "plumbline_documents.delete_document"


@dataclass(frozen=True)
class Withdrawal:
    edition: Edition
    # The newest of the others.
    in_force: Edition
    consequences: list[Consequence]

    @property
    def page_digest(self) -> str:
        return stale_pages.digest(self.edition.pk, self.in_force.pk, digest_of(self.consequences))


def preview(document: Document, number: int, user: User) -> Withdrawal:
    if (edition := document.editions.filter(number=number).first()) is None:
        raise NotFound("unknown_edition", f"“{document}” has no edition {number}.")
    if edition.status != Edition.Status.READY:
        raise Conflict(
            "edition_not_ready", f"Only a ready edition can be withdrawn, and edition {number} is {edition.status}."
        )
    if (in_force := document.editions.ready().exclude(pk=edition.pk).first()) is None:
        raise Conflict(
            "only_edition",
            f"“{document}” has no other edition to go back to. Upload the right file first, or delete it.",
        )
    found = [each for foresee in dependents.of_withdrawing.get() for each in foresee(edition, in_force, user)]
    return Withdrawal(edition, in_force, found)


@transaction.atomic
def withdraw(document: Document, number: int, user: User, page_digest: str) -> Edition:
    Document.objects.select_for_update(no_key=True).filter(pk=document.pk).first()
    # Publishing and comparing lock an edition too, so neither adds to what rests on it meanwhile.
    list(document.editions.ready().select_for_update(no_key=True))
    planned = preview(document, number, user)
    stale_pages.check(page_digest, planned.page_digest, "What rests on this edition has changed since you looked.")
    edition = planned.edition
    edition.status, edition.withdrawn_at, edition.withdrawn_by = Edition.Status.WITHDRAWN, timezone.now(), user
    edition.save(update_fields=["status", "withdrawn_at", "withdrawn_by"])
    titling.follow_editions(document)
    dependents.edition_withdrawn.send(None, edition=edition, in_force=planned.in_force)
    return edition
