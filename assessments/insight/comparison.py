"""The two sides of an A/B test, with 95% intervals for their differences."""

from statistics import fmean
from typing import Any

from django.db.models import Count, Q

from assessments.insight.intervals import difference_of_means, difference_of_shares
from assessments.models import Experiment

# Below this on either side, no interval is given for a mean.
FEWEST = 10


def compare(experiment: Experiment) -> dict[str, Any]:
    """Compares the two sides on each learner's first attempt only, since later ones are not independent of it."""
    firsts = experiment.attempts.order_by("learner_id", "created_at").distinct("learner_id").values("pk")
    counted = experiment.attempts.filter(pk__in=firsts).annotate(
        clarified=Count("outcomes", filter=Q(outcomes__clarifications__gt=0)),
        sent_on=Count("outcomes", filter=Q(outcomes__escalated=True)),
    )
    rows = list(counted.values("version_id", "status", "passed", "score", "max_score", "clarified", "sent_on"))
    begun = [[row for row in rows if row["version_id"] == version] for version in (experiment.a_id, experiment.b_id)]
    ended = [[row for row in side if row["status"] not in ("active", "cancelled")] for side in begun]
    final = [[row for row in side if row["passed"] is not None] for side in ended]
    figures = [
        _shares("Finished", [[row["status"] not in ("active", "cancelled") for row in side] for side in begun]),
        _shares("Passed", [[bool(row["passed"]) for row in side] for side in final]),
        _means("Mean score", [[row["score"] / row["max_score"] for row in side if row["max_score"]] for side in final]),
        _shares("Needed a clarification", [[row["clarified"] > 0 for row in side] for side in ended]),
        _shares("Needed a reviewer", [[row["sent_on"] > 0 for row in side] for side in ended]),
    ]
    return {"experiment": experiment, "learners": [len(side) for side in begun], "figures": figures}


def _shares(label: str, sides: list[list[bool]]) -> dict[str, Any]:
    first, second = ((sum(side), len(side)) for side in sides)
    return _figure(label, sides, difference_of_shares(first, second) if all(sides) else None)


def _means(label: str, sides: list[list[float]]) -> dict[str, Any]:
    return _figure(label, sides, difference_of_means(*sides) if min(map(len, sides)) >= FEWEST else None)


def _figure(label: str, sides: list[list[Any]], interval: tuple[float, float] | None) -> dict[str, Any]:
    is_clear = bool(interval and (interval[0] > 0 or interval[1] < 0))
    points = interval and f"{100 * interval[0]:+.0f} to {100 * interval[1]:+.0f}"
    return {
        "label": label,
        "sides": [(fmean(side) if side else None, len(side)) for side in sides],
        "interval": points,
        "is_clear": is_clear,
    }
