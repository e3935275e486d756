"""Claiming cases and ruling on them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from decimal import Decimal

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from assessments.attempts import lifecycle, log
from assessments.engine import checklist
from assessments.engine.events import Ruled, RuledVerdict
from assessments.models.cases import CaseQuerySet
from coaching.core import shown, teams
from coaching.core.errors import Conflict, Invalid, NotFound
from reviews.models import Case, Claim, Ruling

LEASE = timedelta(minutes=15)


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
        raise Conflict("case_claimed", f"{held.reviewer} is working on this case.")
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
    example: bool = False
    met: Sequence[str] | None = None


@transaction.atomic
def resolve(reviewer: User, case_id: int, decision: Decision) -> None:
    """Rules on an open case. One that nobody holds needs no claim first."""
    _record(reviewer, _lock_free_case(reviewer, case_id), decision)


def resolve_identical(reviewer: User, case_id: int, decision: Decision) -> int:
    """Settles the cases that are identical to one just settled, and counts them. Each takes only its own lock."""
    settled = 0
    for twin in list(identical_to(reviewer, get_case(reviewer, case_id)).values_list("pk", flat=True)):
        with suppress(Conflict, NotFound):
            # The same words teach nothing the second time.
            resolve(reviewer, twin, replace(decision, example=False))
            settled += 1
    return settled


@transaction.atomic
def revise(reviewer: User, case_id: int, decision: Decision, seen: str | None = None) -> None:
    """Rules again on a resolved case. The earlier rulings stay on record."""
    case = _lock_case(reviewer, case_id)
    if case.status != Case.Status.RESOLVED:
        raise Conflict("case_not_resolved", "Only a case that has been ruled on can be revised.")
    shown.check(seen, state_of(case), "Someone has revised this ruling since you opened the page.")
    same_node = Ruling.objects.filter(case__attempt=case.attempt, case__node=case.node)
    if (last := same_node.latest("pk").case_id) != case.pk:
        raise Conflict("case_superseded", f"This answer was ruled on again in case {last}. Revise that one.")
    _record(reviewer, case, decision)


def state_of(case: Case) -> str:
    return shown.digest(Ruling.objects.filter(case=case).count())


def _record(reviewer: User, case: Case, decision: Decision) -> None:
    met = None if decision.met is None else tuple(dict.fromkeys(decision.met))
    if decision.verdict is None and met is None:
        raise Invalid("invalid_request", "Give a `verdict`, or the parts of the checklist that are `met`.")
    node = case.attempt.version.graph.met_in(log.state_of(case.attempt)).by_id[case.node]
    verdict = decision.verdict or checklist.verdict(node, met or ())
    ruling = Ruled(node=case.node, verdict=verdict, points=decision.points, comment=decision.comment, met=met)
    lifecycle.rule(case.attempt, case, ruling, decision.example)
    Ruling.objects.create(case=case, reviewer=reviewer, **asdict(replace(decision, verdict=verdict, met=met)))
    Claim.objects.filter(case=case).delete()
