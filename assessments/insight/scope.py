"""Which of an assessment's attempts are in view."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from django.db.models import Q, QuerySet

from assessments.models import Assessment, Attempt, Case, Outcome
from assessments.models.attempts import AttemptQuerySet

Rows = TypeVar("Rows", bound=QuerySet[Any])
# From one moment until just before another. None leaves that end open.
Span = tuple[datetime | None, datetime | None]


@dataclass(frozen=True)
class Scope:
    assessment: Assessment
    simulated: bool = False
    since: datetime | None = None
    version: int | None = None
    node: str = ""
    within: tuple[Span, ...] = ()

    def narrowed(self, rows: Rows, started_at: str, **lookups: object) -> Rows:
        spans = Q()
        for start, end in self.within:
            spans |= _given({f"{started_at}__gte": start, f"{started_at}__lt": end})
        return rows.filter(spans, _given({f"{started_at}__gte": self.since} | lookups))

    @property
    def started(self) -> AttemptQuerySet:
        attempts = self.assessment.attempts.simulated() if self.simulated else self.assessment.attempts.real()
        return self.narrowed(attempts.not_void(), "created_at", version__number=self.version)

    @property
    def attempts(self) -> AttemptQuerySet:
        return self.started.ended()

    @property
    def outcomes(self) -> QuerySet[Outcome]:
        rows = Outcome.objects.filter(assessment=self.assessment, is_simulated=self.simulated)
        return self.narrowed(rows, "started_at", version_number=self.version, node=self.node)

    @property
    def cases(self) -> QuerySet[Case]:
        ruled = Case.objects.ruled().filter(attempt__assessment=self.assessment, attempt__purpose=Attempt.Purpose.REAL)
        narrowed = self.narrowed(ruled, "attempt__created_at", attempt__version__number=self.version, node=self.node)
        return narrowed.none() if self.simulated else narrowed


def _given(lookups: dict[str, object]) -> Q:
    return Q(**{name: value for name, value in lookups.items() if value})
