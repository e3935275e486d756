"""How a class stands. It counts people, each once however often they tried, where the other figures count attempts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Max, Q, QuerySet

from assessments.insight.scope import Scope
from assessments.models import Attempt, Outcome

BANDS = 10
# So that 0.7 * 10 falls in the band of seventy.
ROUNDING = 1e-9
PASSED = Q(passes__gt=0)
WAITING = Q(passes=0, waits__gt=0)
NOT_PASSED = Q(passes=0, waits=0)


@dataclass(frozen=True)
class Band:
    # In percent.
    low: int
    high: int
    passed: int
    not_passed: int

    @property
    def count(self) -> int:
        return self.passed + self.not_passed


@dataclass(frozen=True)
class Standing:
    passed: int
    not_passed: int
    # With no pass so far, and a result that waits for a reviewer.
    waiting: int
    # Of each person's best final score. Those who wait are in none.
    bands: list[Band]

    @property
    def total(self) -> int:
        return self.passed + self.not_passed + self.waiting

    @property
    def tallest(self) -> int:
        return max(band.count for band in self.bands)


@dataclass(frozen=True)
class People:
    """Those who answered one question, and how many of them ever fared in each way."""

    total: int = 0
    lost_points: int = 0
    asked_again: int = 0
    sent_on: int = 0
    # The wrong answer that most of them gave.
    mistake: str = ""
    mistaken: int = 0


def of(scope: Scope) -> Standing:
    counted = {"passed": PASSED, "not_passed": NOT_PASSED, "waiting": WAITING}
    for band in range(BANDS):
        above = Q(best__gte=band / BANDS - ROUNDING)
        within = above if band == BANDS - 1 else above & Q(best__lt=(band + 1) / BANDS - ROUNDING)
        counted |= {f"passed_{band}": PASSED & within, f"not_passed_{band}": NOT_PASSED & within}
    found = _by_person(scope).aggregate(**{f"{name}_count": Count("tries", filter=q) for name, q in counted.items()})
    width = 100 // BANDS
    bands = [
        Band(
            low=band * width,
            high=100 if band == BANDS - 1 else (band + 1) * width - 1,
            passed=found[f"passed_{band}_count"],
            not_passed=found[f"not_passed_{band}_count"],
        )
        for band in range(BANDS)
    ]
    return Standing(found["passed_count"], found["not_passed_count"], found["waiting_count"], bands)


def not_passed(scope: Scope, most: int) -> list[Attempt]:
    """The latest attempt of people who have no pass, and none that may still come."""
    learners = [row["learner"] for row in _by_person(scope).filter(NOT_PASSED).order_by("learner")[:most]]
    theirs = scope.attempts.filter(learner__in=learners).select_related("learner__identity")
    return list(theirs.order_by("learner", "-created_at").distinct("learner"))


def at_questions(scope: Scope, nodes: Sequence[str]) -> dict[str, People]:
    answers = scope.outcomes.filter(node__in=nodes).exclude(verdict=Outcome.UNREACHED).order_by()

    def people(**whose_answer: object) -> Count:
        return Count("attempt" if scope.simulated else "attempt__learner", distinct=True, filter=Q(**whose_answer))

    counts: Iterable[Any] = answers.values("node").annotate(
        total=people(),
        lost_points=people(share__lt=1),
        asked_again=people(clarifications__gt=0),
        sent_on=people(escalated=True),
    )
    found = {row.pop("node"): row for row in counts}
    mistakes = answers.exclude(wrong_answer="").values_list("node", "wrong_answer").annotate(people=people())
    for node, mistake, mistaken in mistakes.filter(people__gt=1).order_by("people", "-wrong_answer"):
        found.setdefault(node, {}).update(mistake=mistake, mistaken=mistaken)
    return {node: People(**found.get(node, {})) for node in nodes}


def _by_person(scope: Scope) -> QuerySet[Any, dict[str, Any]]:
    # Simulated learners share a few accounts, and each attempt stands for another learner.
    people = scope.attempts.order_by().values("pk" if scope.simulated else "learner")
    counted: QuerySet[Any, dict[str, Any]] = people.annotate(
        tries=Count("pk"),
        passes=Count("pk", filter=Q(passed=True)),
        waits=Count("pk", filter=Q(passed=None)),
        best=Max(F("score") / F("max_score"), filter=Q(passed__isnull=False, max_score__gt=0)),
    )
    return counted
