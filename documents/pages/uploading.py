"""The upload form. A file replaces a document only when the trainer has said that it should."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from coaching.core import teams
from coaching.core.errors import Conflict, Invalid
from coaching.core.text.plain import storable
from coaching.core.web.pages import ids_in, user_of
from documents.models import Document, Edition
from documents.services import namesakes, uploads

SEPARATE = "separate"


@dataclass(frozen=True)
class Taken:
    edition: Edition
    # The same bytes were there already.
    is_known: bool

    def __str__(self) -> str:
        if self.is_known:
            return f"Nothing has changed: that file is already here, as “{self.edition.document}”."
        if self.edition.number > 1:
            return f"Uploaded as edition {self.edition.number} of “{self.edition.document}”."
        return "Uploaded as a new document."


def document_numbered(number: str, by: User) -> Document:
    if document := teams.within(by, Document.objects.filter(pk__in=ids_in([number]))).first():
        return document
    raise Invalid("unknown_document", "That document is no longer there. Upload the file as a new one.")


def files_in(request: HttpRequest) -> list[UploadedFile[Any]]:
    files = request.FILES.getlist("files")
    if not files:
        raise Invalid("invalid_request", "Choose a file to upload.")
    if len(files) > 1 and request.GET.get("of"):
        raise Invalid("invalid_request", "An edition is one file. Choose only the new one.")
    if len(files) > 1 and request.POST.get("slug", "").strip():
        raise Invalid("invalid_request", "The name under Advanced is for one file. Clear it, or choose only one.")
    return files


def choices_for(request: HttpRequest, files: list[UploadedFile[Any]]) -> list[str]:
    """For each file: a document's number, SEPARATE, or blank where the trainer has yet to say.

    It is worked out before any is stored, so that two files of one name are not taken for editions of each other.
    """
    alike = namesakes.of([file.name or "" for file in files], user_of(request))
    given = [request.GET.get("of") or request.POST.get(f"of-{place}", "") for place in range(len(files))]
    chosen = [choice or ("" if others else SEPARATE) for choice, others in zip(given, alike, strict=True)]
    replaced = [each for each in chosen if each not in ("", SEPARATE)]
    if len(set(replaced)) < len(replaced):
        raise Invalid("invalid_request", "Two of these would be editions of one document. Upload only the newer.")
    return chosen


def take(request: HttpRequest, file: UploadedFile[Any], choice: str) -> Taken:
    user = user_of(request)
    newest = Edition.objects.order_by("-pk").values_list("pk", flat=True).first() or 0
    if slug := storable(request.POST.get("slug", "")).strip():
        edition = uploads.upload(file, slug, user)
    elif choice == SEPARATE:
        edition = uploads.add(file, user)
    elif choice:
        edition = uploads.upload(file, document_numbered(choice, user).slug, user)
    else:
        raise Conflict(
            "namesake",
            f"{file.name} was not uploaded, because there is a document of that name. "
            "Choose the file again, and say whether it is a new edition.",
        )
    return Taken(edition, is_known=edition.pk <= newest)
