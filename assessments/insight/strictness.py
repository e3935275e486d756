"""Whether stricter or more lenient marking would agree better with reviewers, and how sure that is."""

from collections.abc import Sequence
from math import sqrt
from typing import Any, Literal

from assessments.engine.graph import Graph
from assessments.insight.advice import Advice

# How a threshold marks an answer that a reviewer has ruled on. Undecided is asked again, or sent to a reviewer.
Marked = Literal["right", "wrong", "undecided"]
# A wrong mark is taken to be as bad as five answers that are left undecided.
COST: dict[Marked, int] = {"right": 0, "undecided": 1, "wrong": 5}
# A dozen values are tried at once, so the bar is about one in a hundred. Seven answers better and none worse reach it.
SURE = 2.5
FEWEST_RULINGS = 30
LENIENT_WHEN_RAISED = ("contradiction", "suspect", "forbid")
MARKED_BY_MEANING = ("explanation", "term", "list")


def adjustable_in(graph: Graph) -> list[str]:
    """The nodes whose marks may turn on a threshold."""
    return [
        node.id
        for node in graph.steps
        if node.goals or (node.has_key and any(field.type in MARKED_BY_MEANING for field in node.captures.values()))
    ]


def change_between(before: Sequence[Marked], after: Sequence[Marked]) -> dict[str, Any]:
    """Compares answer by answer. `evidence` is the gain in standard errors, were each as likely to go either way."""
    gains = [COST[old] - COST[new] for old, new in zip(before, after, strict=True)]
    spread = sqrt(sum(gain**2 for gain in gains))
    return {
        "gain": sum(gains),
        "evidence": sum(gains) / spread if spread else 0,
        "wrong": [before.count("wrong"), after.count("wrong")],
        "undecided": [before.count("undecided"), after.count("undecided")],
    }


def best_in(result: dict[str, Any]) -> dict[str, Any] | None:
    """The row that gains most, the sure ones first. Of equals, the smallest change."""
    now = _value_in_force(result)
    better = [row for row in result["rows"] if row["gain"] > 0 and row["can_be_applied"] and not row["is_current"]]
    return max(better, key=lambda row: (row["evidence"] >= SURE, row["gain"], -abs(row["value"] - now)), default=None)


def promise_of(result: dict[str, Any]) -> tuple[bool, int]:
    best = best_in(result)
    return (best["evidence"] >= SURE, best["gain"]) if best else (False, 0)


def recommended_in(result: dict[str, Any]) -> dict[str, Any] | None:
    best = best_in(result)
    return best if best and best["evidence"] >= SURE and result["rulings"] >= FEWEST_RULINGS else None


def direction_of(result: dict[str, Any], row: dict[str, Any]) -> str:
    is_raised = row["value"] > _value_in_force(result)
    return "stricter" if is_raised != (result["name"] in LENIENT_WHEN_RAISED) else "more lenient"


def _value_in_force(result: dict[str, Any]) -> float:
    return float(next(row["value"] for row in result["rows"] if row["is_current"]))


def too_early(rulings: int) -> Advice:
    return Advice(
        "Leave the marking as it is: it is too early to tell.",
        f"It takes {FEWEST_RULINGS} rulings on answers that this could change, and reviewers have made {rulings}.",
    )


def advice_on(result: dict[str, Any]) -> Advice:
    if result["is_signal"]:
        return Advice("This changes no mark, so there is nothing to advise.", "Its figures are under Advanced.")
    if result["rulings"] < FEWEST_RULINGS:
        return too_early(result["rulings"])
    among = f"the {result['rulings']:,} answers that reviewers ruled on"
    if (best := best_in(result)) is None:
        return Advice("Leave the marking as it is: nothing that was tried does better.", f"Judged by {among}.", "good")
    direction = direction_of(result, best)
    detail = (
        f"Of {among}, {direction} marking gets {best['wrong'][1]} wrong, against {best['wrong'][0]} now. "
        f"It asks again or needs a reviewer for {best['undecided'][1]}, against {best['undecided'][0]} now."
    )
    if recommended_in(result):
        return Advice(
            f"Make the marking {direction}: it does better, and that is unlikely to be chance.", detail, "wait"
        )
    return Advice(f"Leave the marking as it is: {direction} does a little better, but that could be chance.", detail)
