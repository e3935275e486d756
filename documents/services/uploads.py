"""Taking a file in. It is stored at once, and read later by a worker."""

import hashlib
import logging
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import PurePath

from django.contrib.auth.models import User
from django.core.files import File
from django.db import transaction
from django.db.models import ProtectedError
from django.utils.text import slugify

from coaching.core import teams
from coaching.core.background.queueing import enqueue
from coaching.core.database.locks import lock_by_name
from coaching.core.errors import Conflict, Invalid, TooLarge, Unavailable
from coaching.core.text.plain import storable
from documents import titles
from documents.models import Document, Edition, stored_name
from documents.parsing.limits import MAX_FILE_BYTES, MEGABYTE

logger = logging.getLogger(__name__)


def upload(
    file: "File[bytes]", slug: str = "", user: User | None = None, *, queue: bool = True, anew: bool = False
) -> Edition:
    """Stores a file as a new edition, or returns the latest one if it has the same bytes and did not fail.

    If that one's file has gone missing, it is put back. With `anew`, the same bytes make a new edition too.
    """
    filename = _name_of(file)
    _check_size(file.size, filename)
    slug, checksum = slug or slug_for(filename), _checksum_of(file)
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,100}", slug):
        raise Invalid("invalid_slug", "A slug has up to 100 letters, digits, hyphens and underscores.")
    with transaction.atomic():
        if_new = {"team": teams.team_of(user), "title": titles.from_filename(filename)}
        document, _ = Document.objects.select_for_update().get_or_create(if_new, slug=slug)
        if not teams.reaches(user, document.team_id):
            raise Conflict("slug_taken", f"A document outside your team has the slug “{slug}”. Give another slug.")
        latest = document.editions.filter(withdrawn_at=None).first()
        if latest and latest.checksum == checksum and latest.status != Edition.Status.FAILED and not anew:
            if not latest.has_its_file:
                _write(latest, file)
            return latest
        number = max(document.editions.values_list("number", flat=True), default=0) + 1
        edition = Edition(document=document, number=number, filename=filename, checksum=checksum, uploaded_by=user)
        edition.file.name = stored_name(edition, filename)
        edition.save()
        _write(edition, file)
        if queue:
            enqueue("documents.ingest", edition.pk)
    return edition


@transaction.atomic
def add(file: "File[bytes]", user: User) -> Edition:
    """Stores a file as a document of its own, whatever its name. If it is a document already, that one is returned."""
    lock_by_name("new documents")
    same = teams.within(user, Edition.objects.filter(checksum=_checksum_of(file))).exclude(status=Edition.Status.FAILED)
    if known := next((each for each in same if each == each.document.latest), None):
        return upload(file, known.document.slug, user)
    wanted = slug_for(_name_of(file))
    taken = set(Document.objects.filter(slug__startswith=wanted[:90]).values_list("slug", flat=True))
    slugs = chain([wanted], (f"{wanted[:90]}-{number}" for number in count(2)))
    return upload(file, next(slug for slug in slugs if slug not in taken), user)


def _name_of(file: "File[bytes]") -> str:
    return storable(PurePath(file.name or "file").name)[-255:]


def _write(edition: Edition, file: "File[bytes]") -> None:
    storage, name = edition.file.storage, str(edition.file.name)
    try:
        storage.save(name, file)
    except OSError as fault:
        # On a full disk, the part that was written would keep it full.
        with suppress(OSError):
            storage.delete(name)
        logger.exception("The files folder can't be written: %s", fault.strerror)
        raise Unavailable(
            "storage_unavailable",
            f"{edition.filename} was not stored, since the service can't write to its files folder ({fault.strerror}). "
            "Tell whoever runs it.",
        ) from fault


def _check_size(size: int, filename: str) -> None:
    if not size:
        raise Invalid("empty_file", f"{filename} is empty. Check that it was saved, and upload it again.")
    if size > MAX_FILE_BYTES:
        raise TooLarge("file_too_large", f"{filename} is over the limit of {MAX_FILE_BYTES // MEGABYTE} MB. Split it.")


def slug_for(filename: str) -> str:
    """Makes a slug from a file's name, with a digest added if it has letters that a slug can't hold.

    Otherwise "правила 1" and "меню 1" would be editions of each other.
    """
    stem = PurePath(filename).stem
    slug = slugify(stem)[:90]
    if slug and len(slugify(stem)) == len(slugify(stem, allow_unicode=True)):
        return slug
    return f"{slug or 'document'}-{hashlib.sha256(stem.encode()).hexdigest()[:8]}"


def _checksum_of(file: "File[bytes]") -> str:
    digest = hashlib.sha256()
    for part in file.chunks():
        digest.update(part)
    return digest.hexdigest()


def check_distinct(filenames: Sequence[str]) -> None:
    """Refuses files given together that would share a slug, so that none quietly becomes a new edition of another."""
    seen: dict[str, str] = {}
    for name in filenames:
        if (slug := slug_for(name)) in seen:
            raise Invalid("same_slug", f"{seen[slug]} and {name} would both be the document “{slug}”. Rename one.")
        seen[slug] = name


@transaction.atomic
def delete(document: Document) -> None:
    files = [edition.file for edition in document.editions.all()]
    try:
        document.delete()
    except ProtectedError as fault:
        raise Conflict(
            "document_in_use", f"A published assessment or a programme rests on “{document}”, so it is kept."
        ) from fault
    for file in files:
        transaction.on_commit(partial(file.delete, save=False))
