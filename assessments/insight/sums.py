"""The counts and sums behind the dashboard. Those of past days are kept, so that it need not read every answer."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.contrib.postgres.aggregates import ArrayAgg
from django.db import transaction
from django.db.models import Count, F, FloatField, Q, QuerySet, Sum
from django.db.models.functions import Cast, Extract, TruncDate
from django.utils import timezone

from assessments.insight.models import DaySums
from assessments.insight.scope import Scope, Span
from assessments.models import Attempt, Outcome
from assessments.models.cases import AGREED, AUDITED

# The sums of one day, version and node. Those of whole attempts have "" for a node.
# Cells are stored, so a change to what they hold needs a migration that sets `DaySums.cells` to null.
Cell = dict[str, Any]

DAY = timedelta(days=1)
MARKED = Q(share__isnull=False)
OF_ATTEMPTS: dict[str, Any] = {
    "attempts": Count("pk"),
    "decided": Count("passed"),
    "passes": Count("pk", filter=Q(passed=True)),
    "waiting": Count("pk", filter=Q(status=Attempt.Status.AWAITING_REVIEW)),
}
OF_OUTCOMES: dict[str, Any] = {
    "answers": Count("pk", filter=~Q(verdict=Outcome.UNREACHED)),
    "points_earned": Sum("points", filter=MARKED),
    "points_at_stake": Sum("max_points", filter=MARKED),
    "marked": Count("share"),
    "shares": Sum("share"),
    "shares_squared": Sum(F("share") * F("share")),
    "clarified_answers": Count("pk", filter=Q(clarifications__gt=0)),
    "answers_sent_on": Count("pk", filter=Q(escalated=True)),
    "grounded": Count("similarity"),
    "similarities": Sum("similarity"),
    "similarities_squared": Sum(F("similarity") * F("similarity")),
    "tokens": Sum("llm_tokens"),
    "calls": Sum("llm_calls"),
    "milliseconds": Sum("llm_milliseconds"),
}
OF_CASES = {
    "audits": Count("pk", filter=AUDITED),
    "agreed": Count("pk", filter=AGREED),
}
NUMBERS = [*OF_ATTEMPTS, *OF_OUTCOMES, *OF_CASES]


def cells_in(scope: Scope) -> list[Cell]:
    """Kept cells for the days that have them, and freshly counted ones for the rest."""
    kept = DaySums.objects.filter(assessment=scope.assessment, cells__isnull=False).order_by("starts_at")
    if scope.simulated:
        kept = kept.none()
    days = dict((kept.filter(starts_at__gte=scope.since) if scope.since else kept).values_list("starts_at", "cells"))
    wanted = [
        cell
        for cells in days.values()
        for cell in cells or ()
        if scope.version in (None, cell["version"]) and (not scope.node or cell["node"] in ("", scope.node))
    ]
    return wanted + counted(replace(scope, within=tuple(_gaps_between(list(days)))))


def _gaps_between(days: list[datetime]) -> Iterator[Span]:
    start = None
    for day in days:
        if day != start:
            yield start, day
        start = day + DAY
    yield start, None


def counted(scope: Scope) -> list[Cell]:
    cells: dict[tuple[str, int, str], Cell] = defaultdict(dict)

    def grouped(rows: QuerySet[Any], time: str, version: str, *by: str, **sums: Any) -> Iterator[tuple[Cell, Cell]]:
        for row in rows.values(*by, day=TruncDate(time), number=F(version)).annotate(**sums).order_by():
            yield cells[row.pop("day").isoformat(), row.pop("number"), row.pop("node", "")], row

    answers = (scope.outcomes, "started_at", "version_number", "node")
    waits = ArrayAgg(Cast(Extract(F("resolved_at") - F("created_at"), "epoch"), FloatField()))
    for cell, row in (
        *grouped(scope.attempts, "created_at", "version__number", **OF_ATTEMPTS, learners=ArrayAgg("learner")),
        *grouped(*answers, **OF_OUTCOMES),
        *grouped(scope.cases, "attempt__created_at", "attempt__version__number", "node", **OF_CASES, waits=waits),
    ):
        cell.update({name: value for name, value in row.items() if value})
    for cell, row in grouped(answers[0].exclude(wrong_answer=""), *answers[1:], "wrong_answer", times=Count("pk")):
        cell.setdefault("wrong", {})[row["wrong_answer"]] = row["times"]
    for cell, row in grouped(answers[0].exclude(covered=[]), *answers[1:], "covered", times=Count("pk")):
        goals = cell.setdefault("covered", {})
        goals |= {goal: goals.get(goal, 0) + row["times"] for goal in row["covered"]}
    return [cell | {"day": day, "version": version, "node": node} for (day, version, node), cell in cells.items()]


def added_up(cells: list[Cell]) -> dict[str, float]:
    totals: dict[str, float] = dict.fromkeys(NUMBERS, 0)
    for cell in cells:
        for name in totals.keys() & cell.keys():
            totals[name] += cell[name]
    return totals


def grouped_by_node(cells: list[Cell]) -> dict[str, list[Cell]]:
    groups = defaultdict(list)
    for cell in cells:
        if cell["node"]:
            groups[cell["node"]].append(cell)
    return groups


@transaction.atomic
def keep_a_day() -> bool:
    """Counts one past day that has changed. Its row's lock makes a change that comes meanwhile wait, and so count."""
    due = DaySums.objects.filter(cells__isnull=True, starts_at__lte=timezone.now() - DAY).order_by("-starts_at")
    day = due.select_related("assessment").select_for_update(of=["self"], skip_locked=True).first()
    if day:
        day.cells = counted(Scope(day.assessment, within=((day.starts_at, day.starts_at + DAY),)))
        day.save(update_fields=["cells"])
    return bool(day)
