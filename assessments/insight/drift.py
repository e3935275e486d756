"""Nodes whose latest answers differ from the earlier ones by more than chance would give."""

from collections.abc import Iterable
from dataclasses import replace
from math import sqrt
from typing import Any

from assessments.insight import sums
from assessments.insight.scope import Scope

LATEST_ATTEMPTS, FEWEST = 200, 30
# Many nodes and figures are looked at together, so the bar is about one in a thousand.
STANDARD_ERRORS, SMALLEST_CHANGE = 3.3, 0.1
LIKENESS = "likeness"
# The names of each figure's count, sum and sum of squares.
FIGURES = {
    "points earned": ("marked", "shares", "shares_squared"),
    "answers asked again": ("answers", "clarified_answers", "clarified_answers"),
    "answers sent to a reviewer": ("answers", "answers_sent_on", "answers_sent_on"),
    LIKENESS: ("grounded", "similarities", "similarities_squared"),
}


def latest_by_node(scope: Scope, attempts: int) -> dict[str, dict[str, float]]:
    """Each node's sums in the latest third of the attempts, 200 at most."""
    latest = min(LATEST_ATTEMPTS, attempts // 3)
    cut = scope.attempts.order_by("-created_at").values_list("created_at", flat=True)[max(0, latest - 1) : latest]
    if latest < FEWEST or not cut:
        return {}
    rows: Iterable[Any] = replace(scope, since=cut[0]).outcomes.values("node").annotate(**sums.OF_OUTCOMES)
    return {row["node"]: {name: row[name] or 0 for name in sums.OF_OUTCOMES} for row in rows}


def between(whole: dict[str, float], latest: dict[str, float]) -> list[str]:
    """Describes how the latest answers differ from the rest of the whole."""
    changes = []
    for label, names in FIGURES.items():
        (n, total, squares), (m, other_total, other_squares) = (
            [whole[name] - latest[name] for name in names],
            [latest[name] for name in names],
        )
        if min(n, m) < FEWEST:
            continue
        mean, other_mean = total / n, other_total / m
        pooled = max(0.0, squares - n * mean**2 + other_squares - m * other_mean**2) / (n + m)
        if abs(other_mean - mean) >= max(SMALLEST_CHANGE, STANDARD_ERRORS * sqrt(pooled * (1 / n + 1 / m))):
            changes.append(_described(label, mean, other_mean))
    return changes


def _described(label: str, before: float, after: float) -> str:
    if label == LIKENESS:
        return f"answers have become {'more' if after > before else 'less'} like the documents"
    return f"{label} went from {before:.0%} to {after:.0%}"
