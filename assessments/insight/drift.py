"""Nodes whose latest answers differ from the earlier ones by more than chance would give."""

from math import sqrt
from typing import Any

from django.db.models import Avg, Count, F, FloatField, IntegerField, Q, QuerySet, Variance
from django.db.models.functions import Cast, Least

from assessments.models import Attempt, Outcome

LATEST_ATTEMPTS, FEWEST = 200, 30
# Many nodes and figures are looked at together, so the bar is about one in a thousand.
STANDARD_ERRORS, SMALLEST_CHANGE = 3.3, 0.1
FIGURES: dict[str, Any] = {
    "points earned": F("share"),
    "clarifications": Cast(Least("clarifications", 1), FloatField()),
    "escalations": Cast(Cast("escalated", IntegerField()), FloatField()),
    "grounding": F("similarity"),
}


def by_node(attempts: QuerySet[Attempt], outcomes: QuerySet[Outcome]) -> dict[str, list[str]]:
    """Describes each node's drift, comparing the latest third of attempts (200 at most) to the rest."""
    latest = min(LATEST_ATTEMPTS, attempts.count() // 3)
    if latest < FEWEST:
        return {}
    cut = attempts.order_by("-created_at").values_list("created_at", flat=True)[latest - 1]
    moments = {
        f"{name}{place}": moment(figure)
        for place, figure in enumerate(FIGURES.values())
        for name, moment in (("n", Count), ("mean", Avg), ("variance", Variance))
    }
    rows = outcomes.annotate(is_new=Q(started_at__gte=cut)).values("node", "is_new").annotate(**moments)
    sides: dict[tuple[str, bool], Any] = {(row["node"], row["is_new"]): row for row in rows}
    return {
        node: [
            f"{label} went from {old[f'mean{place}']:.0%} to {sides[node, True][f'mean{place}']:.0%}"
            for place, label in enumerate(FIGURES)
            if _has_moved(old, sides[node, True], place)
        ]
        for (node, is_new), old in sides.items()
        if not is_new and (node, True) in sides
    }


def _has_moved(old: dict[str, Any], new: dict[str, Any], place: int) -> bool:
    (n, mean, variance), (m, other_mean, other_variance) = (
        [side[f"{name}{place}"] for name in ("n", "mean", "variance")] for side in (old, new)
    )
    if min(n, m) < FEWEST:
        return False
    pooled = (n * variance + m * other_variance) / (n + m)
    return bool(abs(other_mean - mean) >= max(SMALLEST_CHANGE, STANDARD_ERRORS * sqrt(pooled * (1 / n + 1 / m))))
