"""The two sides of an A/B test, with 95% intervals for their differences."""

from statistics import fmean
from typing import Any

from django.db.models import Count, Q

from assessments.insight.advice import Advice
from assessments.insight.intervals import difference_of_means, difference_of_shares
from assessments.models import Experiment
from coaching.core.text.plain import counted

# Below this on either side, no difference is called clear.
FEWEST = 10
FINISHED, PASSED, SCORE = "Finished", "Passed", "Average score"
ASKED_AGAIN, SENT_ON = "Were asked something again", "Needed a reviewer"
# The figures by which one version works better than another, with whether more is better. Passing more is only easier.
MERITS = {
    FINISHED: (True, "more people finish it"),
    ASKED_AGAIN: (False, "fewer people are asked something again"),
    SENT_ON: (False, "fewer people need a reviewer"),
}


def compare(experiment: Experiment) -> dict[str, Any]:
    """Compares the two sides on each learner's first attempt only, since later ones are not independent of it."""
    firsts = experiment.attempts.order_by("learner_id", "created_at").distinct("learner_id").values("pk")
    firsts_with_doubts = experiment.attempts.filter(pk__in=firsts).annotate(
        clarified=Count("outcomes", filter=Q(outcomes__clarifications__gt=0)),
        sent_on=Count("outcomes", filter=Q(outcomes__escalated=True)),
    )
    rows = list(
        firsts_with_doubts.values("version_id", "status", "passed", "score", "max_score", "clarified", "sent_on")
    )
    begun = [[row for row in rows if row["version_id"] == version] for version in (experiment.a_id, experiment.b_id)]
    ended = [[row for row in side if row["status"] not in ("active", "cancelled")] for side in begun]
    final = [[row for row in side if row["passed"] is not None] for side in ended]
    figures = [
        _shares(FINISHED, [[row["status"] not in ("active", "cancelled") for row in side] for side in begun]),
        _shares(PASSED, [[bool(row["passed"]) for row in side] for side in final]),
        _means(SCORE, [[row["score"] / row["max_score"] for row in side if row["max_score"]] for side in final]),
        _shares(ASKED_AGAIN, [[row["clarified"] > 0 for row in side] for side in ended]),
        _shares(SENT_ON, [[row["sent_on"] > 0 for row in side] for side in ended]),
    ]
    numbers = (experiment.a.number, experiment.b.number)
    keep, advice = _advice_on({figure["label"]: figure for figure in figures}, numbers, [len(side) for side in final])
    learners = [len(side) for side in begun]
    return {"experiment": experiment, "learners": learners, "figures": figures, "advice": advice, "keep": keep}


def _advice_on(
    figures: dict[str, dict[str, Any]], numbers: tuple[int, int], results: list[int]
) -> tuple[int | None, Advice]:
    """The version to keep, if one is better. The detail says what was found, and so holds after the end too."""
    reasons: dict[int, list[str]] = {}
    for label, (more_is_better, reason) in MERITS.items():
        if figures[label]["is_clear"]:
            reasons.setdefault(numbers[figures[label]["has_risen"] == more_is_better], []).append(reason)
    found = [f"With version {number}, {' and '.join(each)}." for number, each in reasons.items()]
    marks = next((figures[label] for label in (PASSED, SCORE) if figures[label]["is_clear"]), None)
    easier = numbers[marks["has_risen"]] if marks else None
    detail = " ".join([*found, *([f"Version {easier} is the easier."] if easier else [])])
    if len(reasons) == 1:
        [better] = reasons
        return better, Advice(
            f"Keep version {better}: it works better, and that is unlikely to be chance.", detail, "good"
        )
    if reasons:
        return None, Advice("Choose by what matters more to you: each version is clearly better in one way.", detail)
    if easier:
        headline = f"Keep version {easier} if you want it easier: the gap is unlikely to be chance."
        return None, Advice(headline, f"{detail} Neither is clearly better in any other way.")
    if min(results) < FEWEST:
        counts = f"Version {numbers[0]} has {counted(results[0], 'result')}, and version {numbers[1]} has {results[1]}."
        return None, Advice("Keep it running: it is too early to tell.", f"{counts} Each needs at least {FEWEST}.")
    hidden = f"No clear difference. The pass rates could still be up to {figures[PASSED]['widest']:.0f} points apart."
    return None, Advice("Keep either, or wait for more people: any difference so far could be chance.", hidden)


def _shares(label: str, sides: list[list[bool]]) -> dict[str, Any]:
    first, second = ((sum(side), len(side)) for side in sides)
    return _figure(label, sides, difference_of_shares(first, second) if min(map(len, sides)) >= FEWEST else None)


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
        "has_risen": bool(interval and interval[0] > 0),
        "widest": interval and 100 * max(map(abs, interval)),
    }
