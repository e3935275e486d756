"""Claiming cases and ruling on them."""

from dataclasses import asdict, dataclass
from datetime import timedelta
from decimal import Decimal

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from assessments.engine.events import Ruled, RuledVerdict
from assessments.services import attempts, log
from documents.errors import Conflict, NotFound
from reviews.models import Case, Claim, Ruling

LEASE = timedelta(minutes=15)


def cases_for(reviewer: User) -> QuerySet[Case]:
    """A case shows the key, so nobody sees one from an attempt of their own."""
    related = ("attempt__version", "attempt__assessment", "attempt__learner", "claim__reviewer")
    return Case.objects.select_related(*related).exclude(attempt__learner=reviewer)


def get_case(reviewer: User, case_id: int) -> Case:
    case = cases_for(reviewer).filter(pk=case_id).first()
    if case is None:
        raise NotFound("unknown_case", "There is no such case.")
    return case


def lock_case(reviewer: User, case_id: int) -> Case:
    """Takes the attempt's lock, which also orders claims, and only then looks at the case."""
    attempt = log.lock(get_case(reviewer, case_id).attempt_id)
    case = get_case(reviewer, case_id)
    case.attempt = attempt
    return case


def lock_free_case(reviewer: User, case_id: int) -> Case:
    case = lock_case(reviewer, case_id)
    if case.status != Case.Status.OPEN:
        raise Conflict("case_settled", f"This case has been {case.status} already.")
    if (held := case.live_claim) and held.reviewer_id != reviewer.pk:
        raise Conflict("case_claimed", f"{held.reviewer} is working on this case.")
    return case


@transaction.atomic
def claim(reviewer: User, case_id: int) -> None:
    case = lock_free_case(reviewer, case_id)
    Claim.objects.update_or_create(case=case, defaults={"reviewer": reviewer, "expires_at": timezone.now() + LEASE})


@transaction.atomic
def release(reviewer: User, case_id: int) -> None:
    Claim.objects.filter(case=lock_free_case(reviewer, case_id)).delete()


@dataclass(frozen=True)
class Decision:
    verdict: RuledVerdict
    comment: str = ""
    points: Decimal | None = None
    example: bool = False


@transaction.atomic
def resolve(reviewer: User, case_id: int, decision: Decision) -> None:
    """A case that nobody holds needs no claim first."""
    record(reviewer, lock_free_case(reviewer, case_id), decision)


@transaction.atomic
def revise(reviewer: User, case_id: int, decision: Decision) -> None:
    """The earlier rulings stay on record."""
    case = lock_case(reviewer, case_id)
    if case.status != Case.Status.RESOLVED:
        raise Conflict("case_not_resolved", "Only a case that has been ruled on can be revised.")
    record(reviewer, case, decision)


def record(reviewer: User, case: Case, decision: Decision) -> None:
    ruling = Ruled(node=case.node, verdict=decision.verdict, points=decision.points, comment=decision.comment)
    attempts.rule(case.attempt, case, ruling, decision.example)
    Ruling.objects.create(case=case, reviewer=reviewer, **asdict(decision))
    Claim.objects.filter(case=case).delete()
