"""Starting, finding and ending attempts, and taking rulings on them."""

from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from pydantic import JsonValue

from assessments.engine import events
from assessments.models import SEE_ALL_ATTEMPTS, Assessment, Attempt, Escalation, Version
from assessments.services import examples, log
from documents.errors import Conflict, NotFound

ATTEMPTS_TO_RECALL = 20


def visible_to(user: User) -> QuerySet[Attempt]:
    attempts = Attempt.objects.select_related("version", "assessment", "learner")
    return attempts if user.has_perm(SEE_ALL_ATTEMPTS) else attempts.filter(learner=user)


def get_attempt(user: User, attempt_id: UUID, *, own: bool = False) -> Attempt:
    """Someone else's attempt is answered as a missing one is."""
    attempt = visible_to(user).filter(pk=attempt_id).first()
    if attempt is None or (own and attempt.learner_id != user.pk):
        raise NotFound("unknown_attempt", "There is no such attempt.")
    return attempt


@transaction.atomic
def start(learner: User, slug: str, context: dict[str, JsonValue] | None = None) -> tuple[Attempt, bool]:
    """The learner's active attempt, and whether it is new."""
    assessment = Assessment.objects.filter(slug=slug).first()
    if assessment is None:
        raise NotFound("unknown_assessment", f"There is no assessment “{slug}”.")
    # The learner's row is the lock, so that starts at the same moment can't slip past `max_attempts`.
    User.objects.select_for_update(no_key=True).get(pk=learner.pk)
    earlier = assessment.attempts.filter(learner=learner)
    if active := earlier.filter(status=Attempt.Status.ACTIVE).first():
        return active, False
    version = assessment.latest
    if (most := version.graph.max_attempts) and earlier.count() >= most:
        raise Conflict("max_attempts", f"You have used all your attempts at this assessment ({most}).")
    attempt = Attempt.objects.create(assessment=assessment, version=version, learner=learner)
    log.advance(attempt, events.Started(context=context or {}, remembered=remembered(learner, version)))
    return attempt, True


def remembered(learner: User, version: Version) -> dict[str, JsonValue]:
    """For each field with `remember`, the value that this learner last confirmed in an intake of any assessment."""
    wanted = {name for node in version.graph.nodes for name, field in node.captures.items() if field.remember}
    found: dict[str, JsonValue] = {}
    for earlier in Attempt.objects.filter(learner=learner, turn__gt=0)[:ATTEMPTS_TO_RECALL] if wanted else ():
        for visit in reversed(log.state_of(earlier).visits.values()):
            if visit.progress.readiness == "ready":
                found = {name: value for name, value in visit.answer.items() if name in wanted} | found
    return found


@transaction.atomic
def cancel(attempt_id: UUID) -> Attempt:
    attempt = log.lock(attempt_id)
    if attempt.status == Attempt.Status.CANCELLED:
        return attempt
    if attempt.processing:
        raise Conflict("processing", "Your last message is still being read. Cancel once it has been answered.")
    if attempt.status != Attempt.Status.ACTIVE:
        raise Conflict("attempt_ended", "This attempt has already ended.")
    log.advance(attempt, events.Cancelled())
    attempt.escalations.filter(status=Escalation.Status.OPEN).update(status=Escalation.Status.WITHDRAWN)
    return attempt


def rule(attempt: Attempt, escalation: Escalation, ruling: events.Ruled, is_example: bool) -> None:
    """The caller holds the attempt's lock. A later ruling replaces an earlier one, and what that one taught."""
    log.advance(attempt, ruling)
    escalation.status = Escalation.Status.RESOLVED
    escalation.save(update_fields=["status"])
    examples.withdraw(escalation)
    if is_example:
        examples.teach(attempt, escalation, ruling.verdict)


@transaction.atomic
def erase(attempt_id: UUID) -> None:
    """The one way to delete: a whole attempt, with its cases, rulings and examples."""
    log.lock(attempt_id).delete()
