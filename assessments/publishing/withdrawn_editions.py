"""What withdrawing an edition does to changed keys, and to the versions that were published on it."""

from collections.abc import Iterator
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments.models import Assessment, KeyChange, Version
from assessments.publishing import stale_keys
from coaching.core.web.consequences import Consequence, for_rows
from documents.models import Edition
from documents.services.passages import Wordings

Status = KeyChange.Status


def consequences(edition: Edition, in_force: Edition, by: User) -> Iterator[Consequence]:
    flagged = _raised_by(edition, in_force).filter(status__in=[Status.OUTSTANDING, Status.CORRECTED])
    closed = "{} that it raised will be closed. Answers that are with a reviewer already stay there."
    yield from for_rows(flagged, by, "flagged answer", closed, _name_of)
    again = f"{{}} that edition {in_force.number} raised will count again."
    yield from for_rows(_replaced_in(in_force), by, "flagged answer", again, _name_of)
    resting = Assessment.objects.filter(versions__in=Version.objects.newest().filter(editions=edition))
    compared = (
        f"{{}} published on it will be compared with edition {in_force.number}. A reviewer marks the answers to any "
        "question that this flags, until you correct it and publish again."
    )
    yield from for_rows(resting, by, "assessment", compared)


def _name_of(change: KeyChange) -> str:
    return f"{change.version.assessment}: {change.question.words}"


def _raised_by(edition: Edition, in_force: Edition) -> QuerySet[KeyChange]:
    """Leaves out a correction that the edition in force calls for too, since people may need an update for it."""
    changes, wordings = KeyChange.objects.filter(edition=edition).select_related("version__assessment"), Wordings()
    still_true = [
        change.pk
        for change in changes.filter(status=Status.CORRECTED)
        if not wordings.has(in_force, change.old["text"]) or (change.new and wordings.has(in_force, change.new["text"]))
    ]
    return changes.exclude(pk__in=still_true)


def _replaced_in(in_force: Edition) -> QuerySet[KeyChange]:
    return KeyChange.objects.filter(edition=in_force, status=Status.SUPERSEDED).select_related("version__assessment")


def take_back(edition: Edition, in_force: Edition, **details: Any) -> None:
    """The sweep then compares each assessment with the edition in force, as it does after an upload."""
    resting = Version.objects.filter(editions__document=edition.document_id).values("assessment")
    locked = list(Assessment.objects.filter(pk__in=resting).select_for_update(no_key=True))
    _raised_by(edition, in_force).update(status=Status.WITHDRAWN)
    _replaced_in(in_force).update(status=Status.OUTSTANDING)
    for assessment in locked:
        stale_keys.settle(assessment.latest)
