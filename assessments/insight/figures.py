"""The dashboard's figures, from attempts' columns and their outcomes."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db.models import Aggregate, Avg, Count, DurationField, F, FloatField, Q, QuerySet, Sum
from django.db.models.functions import Cast, Coalesce, NullIf, Trunc

from assessments.insight import drift
from assessments.insight.intervals import wilson
from assessments.models import Assessment, Attempt, Case, Outcome
from assessments.models.attempts import AttemptQuerySet

Rows = TypeVar("Rows", bound=QuerySet[Any])

COMMONEST = 5
ENDED = ~Q(status__in=[Attempt.Status.ACTIVE, Attempt.Status.CANCELLED])


@dataclass(frozen=True)
class Scope:
    assessment: Assessment
    simulated: bool = False
    since: datetime | None = None
    version: int | None = None
    node: str = ""

    def narrowed(self, rows: Rows, **lookups: object) -> Rows:
        return rows.filter(**{name: value for name, value in lookups.items() if value})

    @property
    def started(self) -> AttemptQuerySet:
        attempts = self.assessment.attempts.simulated() if self.simulated else self.assessment.attempts.real()
        return self.narrowed(attempts.not_void(), created_at__gte=self.since, version__number=self.version)

    @property
    def attempts(self) -> QuerySet[Attempt]:
        return self.started.ended()

    @property
    def outcomes(self) -> QuerySet[Outcome]:
        rows = Outcome.objects.filter(assessment=self.assessment, is_simulated=self.simulated)
        return self.narrowed(rows, started_at__gte=self.since, version_number=self.version, node=self.node)

    @property
    def cases(self) -> QuerySet[Case]:
        ruled = Case.objects.ruled().filter(attempt__assessment=self.assessment)
        narrowed = self.narrowed(
            ruled, attempt__created_at__gte=self.since, attempt__version__number=self.version, node=self.node
        )
        return narrowed.none() if self.simulated else narrowed


def _rate(hits: Q, among: Q | None = None) -> Any:
    return Cast(Count("pk", filter=hits & among if among else hits), FloatField()) / NullIf(
        Count("pk", filter=among), 0
    )


def _median(expression: Any, **options: Any) -> Aggregate:
    template = "percentile_cont(0.5) WITHIN GROUP (ORDER BY %(expressions)s)"
    return Aggregate(expression, template=template, output_field=DurationField(), **options)


MARKED = Q(share__isnull=False)
OF_OUTCOMES = {
    "answers": Count("pk"),
    # By points where there are any, so that a question counts as much as it is worth.
    "earned": Coalesce(Sum("points", filter=MARKED) / NullIf(Sum("max_points", filter=MARKED), 0.0), Avg("share")),
    "clarified": _rate(Q(clarifications__gt=0)),
    "sent_on": _rate(Q(escalated=True)),
    "grounding": Avg("similarity"),
    "tokens": Sum("llm_tokens"),
    "latency": Cast(Sum("llm_milliseconds"), FloatField()) / NullIf(Sum("llm_calls"), 0),
}
OF_ATTEMPTS = {
    "attempts": Count("pk"),
    "decided": Count("passed"),
    "passes": Count("pk", filter=Q(passed=True)),
    "pass_rate": _rate(Q(passed=True), Q(passed__isnull=False)),
}
HEADCOUNT = {
    "people": Count("learner", distinct=True, filter=ENDED),
    "waiting": Count("pk", filter=Q(status=Attempt.Status.AWAITING_REVIEW)),
    "under_way": Count("pk", filter=Q(status=Attempt.Status.ACTIVE)),
}
AUDITED = Q(kind=Case.Kind.AUDIT) & ~Q(ruled_verdict="void")
OF_CASES = {
    "wait": _median(F("resolved_at") - F("created_at")),
    "audits": Count("pk", filter=AUDITED),
    "agreement": _rate(Q(engine_verdict=F("ruled_verdict")), AUDITED),
}


def overall(scope: Scope) -> dict[str, Any]:
    found = (
        scope.attempts.aggregate(**OF_ATTEMPTS)
        | scope.started.aggregate(**HEADCOUNT)
        | scope.outcomes.aggregate(**OF_OUTCOMES)
        | scope.cases.aggregate(**OF_CASES)
    )
    low, high = wilson(found["passes"], found["decided"])
    return found | {"low": low, "high": high, "tokens_each": (found["tokens"] or 0) / max(1, found["attempts"])}


def grouped(rows: QuerySet[Any], by: Any, figures: dict[str, Any]) -> dict[Any, dict[str, Any]]:
    return {row["group"]: row for row in rows.annotate(group=by).values("group").annotate(**figures).order_by()}


def over_time(scope: Scope) -> tuple[str, list[dict[str, Any]]]:
    """Returns a unit of time and the figures grouped by it: day, week or month, whichever reads best."""
    times = scope.attempts.order_by("created_at").values_list("created_at", flat=True)
    first, last = times.first(), times.last()
    span = last - first if first and last else timedelta()
    unit = "day" if span <= timedelta(days=21) else "week" if span <= timedelta(days=370) else "month"
    attempts = grouped(scope.attempts, Trunc("created_at", unit), OF_ATTEMPTS)
    outcomes = grouped(scope.outcomes, Trunc("started_at", unit), OF_OUTCOMES)
    cases = grouped(scope.cases, Trunc("attempt__created_at", unit), OF_CASES)
    return unit, [attempts[when] | outcomes.get(when, {}) | cases.get(when, {}) for when in sorted(attempts)]


def by_node(scope: Scope) -> list[dict[str, Any]]:
    """Returns each node's figures, in the order of the version in view.

    Nodes that only other versions have come last.
    """
    versions = scope.assessment.versions
    graph = (versions.filter(number=scope.version or 0).first() or scope.assessment.latest).graph
    figures, cases = grouped(scope.outcomes, F("node"), OF_OUTCOMES), grouped(scope.cases, F("node"), OF_CASES)
    wrong, covered, drifted = _wrong_answers(scope), _coverage(scope), drift.by_node(scope.attempts, scope.outcomes)
    asking = [node.id for node in graph.steps if node.takes_an_answer and scope.node in ("", node.id)]
    rows = []
    for name in dict.fromkeys([*asking, *figures]):
        node, own = graph.by_id.get(name), figures.get(name, {"answers": 0})
        goals = [
            (goal.description, covered.get((name, each), 0) / max(1, own["answers"]))
            for each, goal in (node.goals if node else {}).items()
        ]
        about = {"node": name, "question": node.lines()[0] if node else "No longer asked", "goals": goals}
        rows.append(own | cases.get(name, {}) | about | {"wrong": wrong.get(name, []), "drift": drifted.get(name, [])})
    return rows


def _wrong_answers(scope: Scope) -> dict[str, list[tuple[str, int]]]:
    counted = scope.outcomes.exclude(wrong_answer="").values_list("node", "wrong_answer").annotate(times=Count("pk"))
    found: dict[str, list[tuple[str, int]]] = {}
    for node, answer, times in counted.order_by("-times", "wrong_answer")[:2000]:
        if len(found.setdefault(node, [])) < COMMONEST:
            found[node].append((answer, times))
    return found


def _coverage(scope: Scope) -> dict[tuple[str, str], int]:
    found: Counter[tuple[str, str]] = Counter()
    for node, goals, times in (
        scope.outcomes.exclude(covered=[]).values_list("node", "covered").annotate(times=Count("pk"))
    ):
        found.update(dict.fromkeys(((node, goal) for goal in goals), times))
    return found
