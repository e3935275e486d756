"""When a document changes, asking again only what changed, and only of those who passed on the old fact."""

from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Greatest
from django.utils import timezone

from assessments.attempts import lifecycle
from assessments.models import Assessment, Attempt, Version
from coaching.core import days
from coaching.core.background.queueing import enqueue
from coaching.core.errors import Conflict, NotFound
from coaching.core.text.lines import say
from coaching.core.web import stale_pages
from coaching.programmes import recipients, standings
from coaching.programmes.models import Enrolment, Standing, Update


def to_do() -> QuerySet[Any]:
    """The updates that people are asked for now, each with `due_by`: its date, or a later one that they were given."""
    theirs = {"learner": OuterRef("learner"), "programme__steps__assessment": OuterRef("version__assessment")}
    required = Standing.objects.required().filter(**theirs)
    required = required.filter(
        Q(enrolment__restarted_at=None) | Q(enrolment__restarted_at__lt=OuterRef("rests_on__created_at"))
    )
    # They have the assessment through programmes, and in each they have left, are exempt, or have it all to do again.
    is_excused = Exists(Enrolment.objects.filter(**theirs)) & ~Exists(required)
    own_date = Subquery(required.order_by("update_due_on").values("update_due_on")[:1])
    pending = Update.objects.pending().filter(learner__is_active=True).exclude(is_excused)
    return pending.annotate(due_by=Greatest("due_on", own_date))


def digest_of(version: Version, found: list[recipients.Recipient]) -> str:
    return stale_pages.digest(version.pk, sorted((str(each.attempt.pk), len(each.changes)) for each in found))


@transaction.atomic
def send(trainer: User, assessment: Assessment, due_on: date, page_digest: str | None = None) -> int:
    """Sends each recipient their update, in place of any earlier one that they have not passed. Returns how many."""
    days.check_ahead(due_on)
    Assessment.objects.select_for_update(no_key=True).get(pk=assessment.pk)
    version, found = assessment.latest, recipients.of(assessment)
    stale_pages.check(
        page_digest, digest_of(version, found), "Who would get this update has changed since you opened the page."
    )
    if not found:
        raise Conflict(
            "nobody_to_update", "Nobody needs an update. A changed right answer must be corrected and published first."
        )
    learners = [each.attempt.learner_id for each in found]
    earlier = Update.objects.filter(version__assessment=assessment, learner__in=learners)
    earlier.filter(passed_by=None, replaced_at=None).update(replaced_at=timezone.now())
    common: dict[str, Any] = {"version": version, "due_on": due_on, "sent_by": trainer}
    Update.objects.bulk_create(
        (
            Update(learner_id=each.attempt.learner_id, rests_on=each.attempt, changes=each.changes, **common)
            for each in found
        ),
        1000,
    )
    standings.refresh(Enrolment.objects.filter(learner__in=learners).exclude(certificates=None))
    enqueue("coaching.chase")
    return len(found)


@transaction.atomic
def start(learner: User, update_id: int) -> tuple[Attempt, bool]:
    if (update := to_do().filter(learner=learner, pk=update_id).select_related("version").first()) is None:
        raise NotFound("unknown_update", say("You have no such update to take."))
    if attempts_at(update).filter(status=Attempt.Status.AWAITING_REVIEW).exists():
        raise Conflict("with_reviewer", say("A reviewer is looking at your answers to this update."))
    own = learner.attempts.active().filter(assessment=update.version.assessment_id, purpose=Attempt.Purpose.UPDATE)
    for outdated in own.filter(created_at__lt=update.created_at):
        lifecycle.cancel(outdated.pk)
    questions = [change["node"] for change in update.changes]
    return lifecycle.start_part(learner, update.version, questions, Attempt.Purpose.UPDATE)


def attempts_at(update: Update) -> QuerySet[Attempt]:
    theirs = Attempt.objects.filter(learner=update.learner_id, version=update.version_id)
    return theirs.filter(purpose=Attempt.Purpose.UPDATE, created_at__gte=update.created_at)


def settle(changed: Attempt) -> None:
    """Notes which attempt passes each of this learner's updates. So does a pass of the whole corrected assessment."""
    theirs = Update.objects.filter(learner=changed.learner_id, version__assessment=changed.assessment_id)
    for update in theirs.filter(replaced_at=None).select_related("version"):
        whole = Attempt.objects.real().filter(
            learner=changed.learner_id, assessment=changed.assessment_id, version__number__gte=update.version.number
        )
        passed = (attempts_at(update) | whole).filter(passed=True).order_by("created_at").first()
        Update.objects.filter(pk=update.pk).update(passed_by=passed)
