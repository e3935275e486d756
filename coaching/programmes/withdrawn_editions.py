"""What withdrawing an edition does to those who read it, and to updates that ask about what only it says."""

from collections.abc import Iterator
from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone

from assessments.models.people import marked_name
from coaching.core.web.consequences import Consequence, for_rows
from coaching.programmes import standings
from coaching.programmes.models import Enrolment, Update
from coaching.programmes.models.records import UpdateQuerySet
from documents.models import Edition
from documents.services.passages import Wordings


def consequences(edition: Edition, in_force: Edition, by: User) -> Iterator[Consequence]:
    people = User.objects.select_related("identity")
    readers = people.filter(pk__in=edition.readings.values("enrolment__learner"))
    text = "{} read it in a programme. Their record will go on naming this edition, and the step stays done."
    yield from for_rows(readers, by, "learner", text, marked_name)
    asked = people.filter(pk__in=_updates_on(edition, in_force).pending().values("learner"))
    yield from for_rows(asked, by, "learner", "{} will no longer have an update to take on what it says.", marked_name)
    taught = people.filter(pk__in=_updates_on(edition, in_force).exclude(passed_by=None).values("learner"))
    text = "{} passed an update on what it says. Once the keys are put right, send them another."
    yield from for_rows(taught, by, "learner", text, marked_name)


def _updates_on(edition: Edition, in_force: Edition) -> UpdateQuerySet:
    place, wordings = {"document": edition.document.slug, "edition": edition.number}, Wordings()
    citing = Update.objects.filter(changes__contains=[{"new": place}])
    untrue = [
        update.pk
        for update in citing
        for change in update.changes
        if place.items() <= change["new"].items() and not wordings.has(in_force, change["new"]["text"])
    ]
    return Update.objects.filter(pk__in=untrue)


def end_updates(edition: Edition, in_force: Edition, **details: Any) -> None:
    ended = Update.objects.filter(pk__in=list(_updates_on(edition, in_force).pending().values_list("pk", flat=True)))
    ended.update(replaced_at=timezone.now())
    standings.refresh(Enrolment.objects.filter(learner__in=ended.values("learner")))
