"""Claiming cases and ruling on them."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from assessments.attempts import examples, lifecycle, log, precedents
from assessments.engine import checklist
from assessments.engine.events import Ruled, RuledVerdict, Unsafe
from assessments.engine.state import Visit
from assessments.models.cases import CaseQuerySet
from assessments.models.people import display_name
from coaching.core import teams
from coaching.core.errors import Conflict, Invalid, NotFound
from coaching.core.web import stale_pages
from reviews import revoking
from reviews.doubts import suspicion_in
from reviews.key_warnings import warning_about
from reviews.models import Case, Claim, Ruling

LEASE = timedelta(minutes=15)
KEY_MOVED = "The right answer or the mark has changed since you opened the case."


def cases_for(reviewer: User) -> CaseQuerySet:
    """Returns the cases that a reviewer may see.

    A case shows the key, so those from their own attempts are left out.
    """
    related = ("attempt__version", "attempt__assessment", "attempt__learner__identity", "claim__reviewer")
    return teams.within(reviewer, Case.objects.select_related(*related).exclude(attempt__learner=reviewer))


def get_case(reviewer: User, case_id: int) -> Case:
    case: Case | None = cases_for(reviewer).filter(pk=case_id).first()
    if case is None:
        raise NotFound("unknown_case", "There is no such case.")
    return case


def _lock_case(reviewer: User, case_id: int) -> Case:
    """Takes the attempt's lock, which also orders claims, and only then looks at the case."""
    attempt = log.lock(get_case(reviewer, case_id).attempt_id)
    case = get_case(reviewer, case_id)
    case.attempt = attempt
    return case


def _lock_free_case(reviewer: User, case_id: int) -> Case:
    case = _lock_case(reviewer, case_id)
    if case.status != Case.Status.OPEN:
        raise Conflict("case_settled", f"This case has been {case.status} already.")
    if (held := case.live_claim) and held.reviewer_id != reviewer.pk:
        raise Conflict("case_claimed", f"{display_name(held.reviewer)} is working on this case.")
    return case


@transaction.atomic
def claim(reviewer: User, case_id: int) -> None:
    case = _lock_free_case(reviewer, case_id)
    Claim.objects.update_or_create(case=case, defaults={"reviewer": reviewer, "expires_at": timezone.now() + LEASE})


def free_for(reviewer: User) -> CaseQuerySet:
    held = Claim.objects.filter(case=OuterRef("pk"), expires_at__gt=timezone.now()).exclude(reviewer=reviewer)
    return cases_for(reviewer).open().filter(~Exists(held))


def claim_next(reviewer: User, *, skipped: Sequence[int] = (), **filters: object) -> int | None:
    """Claims the first free case and returns its id. Of two reviewers who ask at once, one gets the case after it."""
    waiting, passed_over = (
        free_for(reviewer).in_queue_order().filter(**filters).values_list("pk", flat=True),
        [*skipped],
    )
    while case_id := waiting.exclude(pk__in=passed_over).first():
        try:
            claim(reviewer, case_id)
        except (Conflict, NotFound):
            passed_over.append(case_id)
        else:
            return int(case_id)
    return None


def identical_to(reviewer: User, case: Case) -> CaseQuerySet:
    """Other open cases with the same words in answer to the same question, which nobody else holds."""
    return free_for(reviewer).filter(fingerprint=case.fingerprint).exclude(fingerprint="").exclude(pk=case.pk)


@transaction.atomic
def release(reviewer: User, case_id: int) -> None:
    Claim.objects.filter(case=_lock_free_case(reviewer, case_id)).delete()


@dataclass(frozen=True)
class Decision:
    # None takes the verdict from `met`.
    verdict: RuledVerdict | None = None
    comment: str = ""
    points: Decimal | None = None
    # None teaches the grader wherever the ruling is a precedent.
    example: bool | None = None
    only_this_learner: bool = False
    met: Sequence[str] | None = None
    unsafe: bool = False
    # With `unsafe`: by default the words that were suspected, and which of the case's rules they break, from 1.
    unsafe_words: str = ""
    broken_rule: int | None = None
    # The certificates that the reviewer has agreed to revoke. See `revoking.only`.
    revoke: Collection[int] | None = None


@transaction.atomic
def resolve(reviewer: User, case_id: int, decision: Decision, page_digest: str | None = None) -> Ruling:
    """Rules on an open case. One that nobody holds needs no claim first."""
    case = _lock_free_case(reviewer, case_id)
    stale_pages.check(page_digest, state_of(case), KEY_MOVED)
    regrades = case.attempt.events.filter(kind="regraded")
    # A program that sends no `shown` last looked when it claimed the case.
    if page_digest is None and (held := case.live_claim) and regrades.filter(at__gt=held.expires_at - LEASE).exists():
        raise Conflict("page_outdated", "This attempt has been regraded since you claimed the case. Claim it again.")
    with revoking.only(decision.revoke, case):
        return _record(reviewer, case, decision)


def resolve_alike(reviewer: User, case_ids: Sequence[int], decision: Decision) -> list[int]:
    """Gives other cases a ruling that has just been made, and returns those that took it. Each takes its own lock."""
    # The same words teach nothing the second time. A case whose ruling would revoke a certificate stays open.
    alike, settled = replace(decision, example=False, only_this_learner=True, revoke=()), []
    for case_id in case_ids:
        with suppress(Conflict, Invalid, NotFound):
            resolve(reviewer, case_id, alike)
            settled.append(case_id)
    return settled


@transaction.atomic
def revise(reviewer: User, case_id: int, decision: Decision, page_digest: str | None = None) -> None:
    """Rules again on a resolved case. The earlier rulings stay on record."""
    case = _lock_case(reviewer, case_id)
    if case.status != Case.Status.RESOLVED:
        raise Conflict("case_not_resolved", "Only a case that has been ruled on can be revised.")
    stale_pages.check(
        page_digest, state_of(case), "The ruling or the right answer has changed since you opened the page."
    )
    _last_ruling(case)
    with revoking.only(decision.revoke, case):
        _record(reviewer, case, decision)


@transaction.atomic
def undo(reviewer: User, case_id: int, revoke: Collection[int] | None = None) -> None:
    """Takes back the reviewer's own ruling and opens the case again. The ruling stays on record."""
    case = _lock_case(reviewer, case_id)
    last = _last_ruling(case) if case.status == Case.Status.RESOLVED else None
    if last is None or last.reviewer_id != reviewer.pk:
        raise Conflict("not_your_ruling", "Only a case that you have ruled on can be undone.")
    if case.kind == Case.Kind.AUDIT:
        raise Conflict("cannot_undo", "An audit can't be blind a second time. Revise the ruling instead.")
    if (
        case.rulings.filter(is_undone=False).count() > 1
        or case.attempt.events.filter(kind="regraded", at__gt=last.created_at).exists()
    ):
        raise Conflict("cannot_undo", "It has been revised or regraded since. Revise the ruling instead.")
    Ruling.objects.filter(pk=last.pk).update(is_undone=True)
    with revoking.only(revoke, case):
        lifecycle.undo_ruling(case.attempt, case)


def _last_ruling(case: Case) -> Ruling | None:
    """The ruling that stands on the case's answer. It is refused if that was made in another case."""
    last = Ruling.objects.filter(case__attempt=case.attempt, case__node=case.node, is_undone=False).last()
    if last and last.case_id != case.pk:
        raise Conflict("case_superseded", f"This answer was ruled on again in case {last.case_id}. Revise that one.")
    return last


def state_of(case: Case) -> str:
    """All that a ruling rests on and that may move: the earlier rulings, the key, and what has become of that."""
    state = log.state_of(case.attempt)
    node, visit = case.attempt.version.graph.met_in(state).by_id[case.node], state.visits[case.node]
    rulings = Ruling.objects.filter(case__attempt=case.attempt, case__node=case.node).count()
    return stale_pages.digest(
        rulings, visit.regraded and visit.regraded.version, visit.said, warning_about(case.attempt, node)
    )


def _record(reviewer: User, case: Case, decision: Decision) -> Ruling:
    met = None if decision.met is None else tuple(dict.fromkeys(decision.met))
    if decision.verdict is None and met is None and not decision.unsafe:
        raise Invalid("invalid_request", "Give a `verdict`, or the parts of the checklist that are `met`.")
    if decision.example and decision.only_this_learner:
        raise Invalid("invalid_request", "A ruling that is for this learner only can't be an example to others.")
    state = log.state_of(case.attempt)
    node = case.attempt.version.graph.met_in(state).by_id[case.node]
    unsafe = _unsafe_in(state.visits[case.node], decision) if decision.unsafe else None
    verdict = decision.verdict or ("incorrect" if unsafe else checklist.verdict(node, met or ()))
    given = {"verdict": verdict, "points": decision.points, "comment": decision.comment, "met": met}
    ruled = Ruled.model_validate(given | {"node": case.node, "unsafe": unsafe})
    lifecycle.rule(case.attempt, case, ruled)
    is_precedent = not decision.only_this_learner and precedents.set_by(case, ruled, reviewer.pk)
    if decision.example or (decision.example is None and is_precedent and not unsafe):
        examples.teach(case.attempt, case, verdict, is_asked_for=bool(decision.example))
    Claim.objects.filter(case=case).delete()
    return Ruling.objects.create(
        case=case,
        reviewer=reviewer,
        example=case.examples.exists(),
        precedent=is_precedent,
        unsafe_words=unsafe.words if unsafe else "",
        **given,
    )


def _unsafe_in(visit: Visit, decision: Decision) -> Unsafe:
    if decision.example:
        raise Invalid("not_an_example", "An unsafe answer can't be an example, since it may well make the key points.")
    concern = suspicion_in(visit)
    if not (words := decision.unsafe_words.strip() or (concern.quote if concern else "")):
        raise Invalid("invalid_request", "Copy the words that are unsafe, so that the learner can be told.")
    rules = dict(enumerate(concern.rules if concern else (), 1))
    if decision.broken_rule is not None and decision.broken_rule not in rules:
        raise Invalid("invalid_request", f"This case has no rule {decision.broken_rule}.")
    if decision.broken_rule is None and not decision.comment.strip():
        raise Invalid("invalid_request", "Pick the rule that is broken, or say why in the comment, for the learner.")
    return Unsafe(words=words, rule=rules.get(decision.broken_rule or 0))
