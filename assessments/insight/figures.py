"""The dashboard's figures, from the sums of its days."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from heapq import nsmallest
from statistics import median
from typing import Any

from django.db.models import Count

from assessments.insight import drift, naming, sums
from assessments.insight.scope import Scope
from assessments.insight.sums import Cell
from assessments.models import Assessment, Attempt, Outcome

COMMONEST = 5


class Figures:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.cells = scope, sums.cells_in(scope)

    def overall(self) -> dict[str, Any]:
        return _figures_of(self.cells) | {
            "people": len(set().union(*(cell.get("learners", ()) for cell in self.cells))),
            "under_way": self.scope.started.active().count(),
        }

    def over_time(self) -> tuple[str, list[dict[str, Any]]]:
        """Returns a unit of time and the figures grouped by it: day, week or month, whichever reads best."""
        days = [date.fromisoformat(cell["day"]) for cell in self.cells if cell.get("attempts")]
        span = (max(days) - min(days)).days if days else 0
        unit = "day" if span <= 21 else "week" if span <= 370 else "month"
        groups = defaultdict(list)
        for cell in self.cells:
            groups[_start_of(unit, date.fromisoformat(cell["day"]))].append(cell)
        # Quiet periods are kept, so that time runs evenly along a chart.
        starts = {_start_of(unit, min(days) + timedelta(days=day)) for day in range(span + 1)} if days else ()
        return unit, [_figures_of(groups[start]) | {"group": start} for start in sorted(starts)]

    def by_node(self) -> list[dict[str, Any]]:
        """Returns each node's figures, in the order of the version in view.

        Nodes that only other versions have come last.
        """
        scope, groups, newest = self.scope, sums.grouped_by_node(self.cells), self.scope.assessment.latest
        graph = (scope.assessment.versions.filter(number=scope.version or 0).first() or newest).graph
        asking = [node.id for node in graph.steps if node.takes_an_answer and scope.node in ("", node.id)]
        nodes = naming.nodes_named(scope.assessment, groups.keys() - graph.by_id.keys()) | graph.by_id
        latest = drift.latest_by_node(scope, sum(cell.get("attempts", 0) for cell in self.cells))
        unreached = _unreached_by_node(scope)
        rows = []
        for name in dict.fromkeys([*asking, *groups]):
            node, own, covered = nodes[name], _figures_of(groups[name]), _times(groups[name], "covered")
            weakest = min(node.required, key=covered.__getitem__, default=None)
            about = {
                "node": name,
                "question": node.words,
                "is_asked": name in newest.graph.by_id,
                "passage": next(iter(newest.citations.get(name, ())), None),
                "unreached": unreached.get(name, 0),
                "goals": [(goal, covered[each] / max(1, own["answers"])) for each, goal in node.goals.items()],
                "weakest_goal": weakest and node.goals[weakest].description.rstrip("."),
                "wrong": nsmallest(COMMONEST, _times(groups[name], "wrong").items(), lambda each: (-each[1], each[0])),
                "drift": drift.between(own, latest[name]) if name in latest else [],
            }
            if own["answers"] or own["marked"] or name in asking:
                rows.append(own | about)
        return rows


def _unreached_by_node(scope: Scope) -> dict[str, int]:
    timed_out = scope.attempts.filter(status=Attempt.Status.EXPIRED)
    unreached = Outcome.objects.filter(attempt__in=timed_out, verdict=Outcome.UNREACHED)
    return dict(unreached.values_list("node").annotate(Count("pk")))


def by_assessment(assessments: Iterable[Assessment]) -> dict[int, dict[str, Any]]:
    ended = Attempt.objects.real().ended().filter(assessment__in=assessments).order_by()
    rows: Iterable[Any] = ended.values("assessment").annotate(**sums.OF_ATTEMPTS)
    return {row["assessment"]: {**row, "pass_rate": _ratio(row["passes"], row["decided"])} for row in rows}


def _figures_of(cells: list[Cell]) -> dict[str, Any]:
    total, waits = sums.added_up(cells), [wait for cell in cells for wait in cell.get("waits", ())]
    # By points where there are any, so that a question counts as much as it is worth.
    earned, possible = ("points_earned", "points_at_stake") if total["points_at_stake"] else ("shares", "marked")
    return total | {
        "pass_rate": _ratio(total["passes"], total["decided"]),
        "earned": _ratio(total[earned], total[possible]),
        "clarified": _ratio(total["clarified_answers"], total["answers"]),
        "sent_on": _ratio(total["answers_sent_on"], total["answers"]),
        "grounding": _ratio(total["similarities"], total["grounded"]),
        "tokens_each": _ratio(total["tokens"], total["attempts"]) or None,
        "latency": _ratio(total["milliseconds"], total["calls"]),
        "agreement": _ratio(total["agreed"], total["audits"]),
        "wait": timedelta(seconds=median(waits)) if waits else None,
    }


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _times(cells: list[Cell], name: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for cell in cells:
        found.update(cell.get(name))
    return found


def _start_of(unit: str, day: date) -> date:
    return day - timedelta(days={"day": 0, "week": day.weekday(), "month": day.day - 1}[unit])
