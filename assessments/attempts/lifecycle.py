"""Starting, finding and ending attempts, and taking rulings on them."""

import secrets
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from pydantic import JsonValue

from assessments.attempts import access, examples, expiry, log, precedents, result_changes
from assessments.engine import events
from assessments.engine.state import SUSPECT, fold
from assessments.models import SEE_ALL_ATTEMPTS, Assessment, Attempt, Case, Event, Version
from assessments.models.attempts import FINAL, PRIVATE, AttemptQuerySet
from assessments.publishing import experiments
from coaching.core import teams
from coaching.core.errors import Conflict, Invalid, NotFound
from coaching.core.text import lines
from coaching.core.text.lines import say

ATTEMPTS_TO_RECALL = 20
WHOLE_SITTINGS = (Attempt.Purpose.REAL, Attempt.Purpose.TRIAL)


def visible_to(user: User) -> AttemptQuerySet:
    attempts = Attempt.objects.select_related("version", "assessment", "learner__identity")
    if user.has_perm(SEE_ALL_ATTEMPTS):
        of_team = Q(assessment__team=team) if (team := teams.team_of(user)) else Q()
        return attempts.filter(Q(learner=user) | (of_team & ~Q(purpose__in=PRIVATE)))
    return attempts.filter(learner=user)


def get_attempt(user: User, attempt_id: UUID, *, own: bool = False) -> Attempt:
    """Fetches an attempt that the user may see. Any other raises NotFound, like a missing one."""
    if theirs := user.attempts.filter(pk=attempt_id).first():
        return log.with_version(theirs)
    if own or (attempt := visible_to(user).filter(pk=attempt_id).first()) is None:
        raise NotFound("unknown_attempt", say("There is no such attempt."))
    return attempt


def start(
    learner: User,
    slug: str,
    context: dict[str, JsonValue] | None = None,
    purpose: str = Attempt.Purpose.REAL,
    language: str = "",
) -> tuple[Attempt, bool]:
    """Starts an attempt or resumes the learner's active one. Returns it, and whether it is new.

    With no `language`, it is in the one that the caller is spoken to in, if it has that translation.
    """
    assessment = access.get_assessment(learner, slug)
    active = assessment.attempts.active().filter(learner=learner, purpose__in=WHOLE_SITTINGS)
    for running in active.exclude(expires_at=None):
        expiry.expire_if_due(running)
    with transaction.atomic():
        # The learner's row is the lock, so that starts at the same moment can't slip past `max_attempts`.
        User.objects.select_for_update(no_key=True).get(pk=learner.pk)
        resumed = active.first()
        if resumed and resumed.purpose != purpose:
            raise Conflict("attempt_active", f"A {resumed.purpose} attempt is under way. Finish or cancel it first.")
        return (resumed, False) if resumed else (_begin(learner, assessment, context or {}, purpose, language), True)


@transaction.atomic
def start_part(learner: User, version: Version, questions: Sequence[str], purpose: str) -> tuple[Attempt, bool]:
    """Starts or resumes an attempt at just these questions, with no limit on time or tries."""
    User.objects.select_for_update(no_key=True).get(pk=learner.pk)
    theirs = {"assessment_id": version.assessment_id, "learner": learner, "purpose": purpose}
    if resumed := Attempt.objects.active().filter(**theirs).first():
        return resumed, False
    attempt = version.attempts.create(**theirs, language=version.graph.translation_for(lines.chosen()))
    log.advance(
        attempt, events.Started(only=tuple(questions), is_practice=attempt.is_practice, language=attempt.language)
    )
    return attempt, True


def check_may_begin(learner: User, assessment: Assessment, attempts_left: int | None) -> None:
    access.check_prerequisites.get()(learner, assessment)
    if attempts_left == 0:
        raise Conflict(
            "max_attempts", say("You have used all your attempts at this assessment. A trainer can grant more.")
        )


def _begin(
    learner: User, assessment: Assessment, context: dict[str, JsonValue], purpose: str, language: str
) -> Attempt:
    is_real = purpose == Attempt.Purpose.REAL
    version, experiment = experiments.version_for(learner, assessment) if is_real else (assessment.latest, None)
    [limits] = access.limits(learner, [version])
    if is_real:
        check_may_begin(learner, assessment, limits.attempts_left)
    offered = version.graph.languages
    if language and lines.base_of(language) not in map(lines.base_of, offered):
        raise Invalid("unknown_language", f"It is not offered in “{language}”, only in {', '.join(offered)}.")
    language = version.graph.translation_for(language or lines.chosen())
    expires_at = timezone.now() + timedelta(minutes=limits.minutes) if limits.minutes else None
    attempt = version.attempts.create(
        assessment=assessment,
        experiment=experiment,
        learner=learner,
        purpose=purpose,
        expires_at=expires_at,
        language=language,
    )
    log.advance(
        attempt,
        events.Started(
            context=context,
            remembered=_remembered(learner, version),
            seed=secrets.randbits(48),
            times_asked=_times_asked(learner, version),
            language=language,
        ),
    )
    return attempt


def _times_asked(learner: User, version: Version) -> dict[str, int]:
    """How often the learner has met each question of the version's pools, in sittings or in practice."""
    pooled = {node.id for pool in version.graph.pools for node in pool.nodes}
    if not pooled:
        return {}
    entered = Event.objects.filter(attempt__learner=learner, attempt__assessment=version.assessment_id, kind="entered")
    names = (events.Entered.model_validate_json(data).node for data in entered.values_list("data", flat=True))
    return dict(Counter(name for name in names if name in pooled))


def _remembered(learner: User, version: Version) -> dict[str, JsonValue]:
    """For each field with `remember`, the value that this learner last confirmed in an intake of any assessment."""
    wanted = {name for node in version.graph.steps for name, field in node.captures.items() if field.remember}
    found: dict[str, JsonValue] = {}
    for earlier in Attempt.objects.real().filter(learner=learner, turn__gt=0)[:ATTEMPTS_TO_RECALL] if wanted else ():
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
        raise Conflict("processing", say("Your last message is still being read. Cancel once it has been answered."))
    if attempt.status != Attempt.Status.ACTIVE:
        raise Conflict("attempt_ended", "This attempt has already ended.")
    log.advance(attempt, events.Cancelled())
    # Or cancelling would be a way to unsay something unsafe.
    attempt.cases.exclude(reason_code=SUSPECT).withdraw()
    attempt.cases.update(holds_result=False)
    return attempt


def rule(attempt: Attempt, case: Case, ruling: events.Ruled) -> None:
    """Applies a reviewer's ruling and resolves the case.

    The caller holds the attempt's lock. A later ruling replaces an earlier one, and what that one taught.
    """
    before = log.result_summary(attempt)
    is_awaited = attempt.cases.filter(node=ruling.node, holds_result=True).exists()
    if is_awaited or not _merely_agrees(case, ruling):
        log.advance(attempt, ruling)
    else:
        # It still counts in the figures of audits.
        Attempt.objects.filter(pk=attempt.pk).update(is_tallied=False)
    if case.kind == Case.Kind.APPEAL and attempt.status in FINAL and log.result_summary(attempt) == before:
        # The learner hears of an appeal that changed nothing, too.
        result_changes.record(attempt)
    case.status, case.ruled_verdict = Case.Status.RESOLVED, ruling.verdict
    case.resolved_at = case.resolved_at or timezone.now()
    case.holds_result, case.settled_by = False, None
    case.save(update_fields=["status", "ruled_verdict", "resolved_at", "holds_result", "settled_by"])
    attempt.cases.filter(node=ruling.node, kind=Case.Kind.AUDIT).withdraw()
    examples.withdraw(case)
    precedents.withdraw(case)


def undo_ruling(attempt: Attempt, case: Case) -> None:
    """Takes back the ruling that resolved a case, which opens again. The caller holds the attempt's lock."""
    case.status, case.ruled_verdict, case.resolved_at = Case.Status.OPEN, "", None
    case.save(update_fields=["status", "ruled_verdict", "resolved_at"])
    examples.withdraw(case)
    precedents.withdraw(case)
    stored = log.read(attempt)
    last = max(at for at, each in enumerate(stored) if isinstance(each, events.Ruled) and each.node == case.node)
    log.advance(attempt, fold(stored[:last]).visits[case.node].ruling or events.Unruled(node=case.node))


def _merely_agrees(case: Case, ruling: events.Ruled) -> bool:
    """Whether this is an audit's first ruling and only confirms the engine's verdict.

    Such a ruling is not logged, so that the learner keeps the engine's fuller reason.
    """
    is_first_audit = case.kind == Case.Kind.AUDIT and not case.ruled_verdict
    names_a_share = ruling.verdict == "partial" and (ruling.points is not None or ruling.met is not None)
    says_more = names_a_share or bool(ruling.comment or ruling.unsafe)
    return is_first_audit and ruling.verdict == case.engine_verdict and not says_more


@transaction.atomic
def erase(attempt_id: UUID) -> None:
    """Deletes a whole attempt, with its cases, rulings and all that they taught. No part is deleted by itself."""
    log.lock(attempt_id).delete()
