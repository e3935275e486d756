"""The certificates that rest on attempts, so that whatever would take a pass away can say so first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from assessments.engine.scoring import score
from assessments.engine.state import State
from assessments.models import Attempt
from coaching.core.hooks import Hook


@dataclass(frozen=True)
class Held:
    """A certificate that has not been revoked, with one attempt that it rests on."""

    id: int
    title: str
    attempt: Attempt


finder = Hook[Callable[[QuerySet[Attempt]], Iterable[Held]]]()


def resting_on(attempts: QuerySet[Attempt]) -> list[Held]:
    return list(finder.get()(attempts))


def of(attempt: Attempt) -> list[Held]:
    return resting_on(Attempt.objects.filter(pk=attempt.pk))


def would_stand(attempt: Attempt, state: State) -> bool:
    """Whether a certificate can rest on the attempt in this state. It stands while a reviewer has yet to decide."""
    return state.status == "awaiting_review" or bool(score(attempt.version.graph, state).passed)


def lost_in(attempt: Attempt, state: State) -> list[Held]:
    return [] if would_stand(attempt, state) else of(attempt)
