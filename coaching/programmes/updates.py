"""When a document changes, asking again only what changed, and only of those who passed on the old fact."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, TypedDict
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessments.attempts import lifecycle, old_facts
from assessments.engine.nodes.strict import StrictNode
from assessments.models import Assessment, Attempt, KeyChange, Version
from assessments.publishing import stale_keys
from assessments.publishing.records import Citation
from coaching.core import days, shown
from coaching.core.errors import Conflict, NotFound
from coaching.core.queueing import enqueue
from coaching.models import Certificate, Enrolment, Update
from coaching.programmes import standings


class Change(TypedDict):
    node: str
    old: Citation
    new: Citation


@dataclass(frozen=True)
class Recipient:
    # Their latest pass of the whole assessment.
    attempt: Attempt
    changes: list[Change]


def _is_a_leaver(assessment: str) -> Q:
    """For a row with a `learner`: they have had the assessment through programmes, and have left them all."""
    through = Enrolment.objects.filter(learner=OuterRef("learner"), programme__steps__assessment=OuterRef(assessment))
    return Q(learner__is_active=False) | Q(Exists(through) & ~Exists(through.filter(left_at=None)))


def to_do() -> QuerySet[Update]:
    return Update.objects.pending().exclude(_is_a_leaver("version__assessment"))


def corrected_in(version: Version) -> list[tuple[KeyChange, Change]]:
    """The changed keys that this version corrects and still asks about, the newest first."""
    changes = KeyChange.objects.filter(version__assessment=version.assessment_id, status=KeyChange.Status.CORRECTED)
    found = []
    for change in changes.select_related("version"):
        questions = version.graph.questions
        node = questions.get(change.node) or next(
            (q for q in questions.values() if q.ask == change.question.lines()[0]), None
        )
        if node and (cited := version.citations[node.id]):
            new = next((each for each in cited if each["document"] == change.old["document"]), cited[0])
            found.append((change, Change(node=node.id, old=change.old, new=new)))
    return found


def recipients(assessment: Assessment) -> list[Recipient]:
    """Those whose latest pass earned points for a key that has since been corrected, and who have no update for it."""
    if not (corrected := corrected_in(assessment.latest)):
        return []
    passes = assessment.attempts.on_record().filter(passed=True).exclude(_is_a_leaver("assessment"))
    sent = Update.objects.pending().filter(version__assessment=assessment)
    asked, lapsed, found = dict(sent.values_list("rests_on", "changes")), _lapsed(assessment), []
    for attempt, known in _knowledge_in(passes):
        stale = {each["node"]: each for change, each in corrected if stale_keys.still_in(change, known)}
        changes = list(stale.values())
        if changes and attempt.pk not in lapsed and asked.get(attempt.pk) != changes:
            found.append(Recipient(attempt, changes))
    return found


def _knowledge_in(passes: QuerySet[Attempt]) -> Iterator[tuple[Attempt, list[StrictNode]]]:
    """Each person's latest whole pass, with the questions that they last earned points for, there or in updates."""
    latest: dict[int, tuple[Attempt, dict[str, StrictNode]]] = {}
    for attempt, earned in old_facts.earned_in(passes.order_by("created_at")):
        if attempt.is_real:
            latest[attempt.learner_id] = (attempt, earned)
        elif attempt.learner_id in latest:
            known = latest[attempt.learner_id][1]
            for name in [name for name, node in known.items() if any(node.ask == each.ask for each in earned.values())]:
                del known[name]
            known.update(earned)
    return ((attempt, list(known.values())) for attempt, known in latest.values())


def _lapsed(assessment: Assessment) -> set[UUID]:
    """The attempts whose certificates have all expired. Those people have the whole assessment to take again."""
    issued = Certificate.objects.filter(enrolment__programme__steps__assessment=assessment, revoked_at=None)
    by_status: dict[str, set[UUID]] = {"valid": set(), "expired": set()}
    for certificate in issued:
        by_status[certificate.status_at(timezone.now())].update(certificate.attempt_ids)
    return by_status["expired"] - by_status["valid"]


def digest_of(version: Version, found: list[Recipient]) -> str:
    return shown.digest(version.pk, sorted((str(each.attempt.pk), len(each.changes)) for each in found))


@transaction.atomic
def send(trainer: User, assessment: Assessment, due_on: date, seen: str | None = None) -> int:
    """Sends each recipient their update, in place of any earlier one that they have not passed. Returns how many."""
    days.check_ahead(due_on)
    Assessment.objects.select_for_update(no_key=True).get(pk=assessment.pk)
    version, found = assessment.latest, recipients(assessment)
    shown.check(seen, digest_of(version, found), "Who would get this update has changed since you opened the page.")
    if not found:
        raise Conflict(
            "nobody_to_update", "Nobody needs an update. A changed key must be corrected and published first."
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
        raise NotFound("unknown_update", "You have no such update to take.")
    if attempts_at(update).filter(status=Attempt.Status.AWAITING_REVIEW).exists():
        raise Conflict("with_reviewer", "A reviewer is looking at your answers to this update.")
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
