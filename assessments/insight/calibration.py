"""What another threshold would have done, by deciding stored observations again. It calls no model."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from assessments import authoring
from assessments.attempts import log
from assessments.engine.decide import play_alone
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.observations import Observations
from assessments.engine.signals import MANNERS
from assessments.engine.state import fold, observations_at
from assessments.insight import strictness
from assessments.insight.scope import Scope
from assessments.models import Assessment, Attempt, Case, Run, Version
from assessments.models.cases import AUDITED
from assessments.publishing import versions
from assessments.studio import drafts, writing
from coaching.core.errors import Conflict, Problem

THRESHOLDS = {
    "accept": "Accepting a key point or objective",
    "likely": "Crediting an objective or a beat that has no marks",
    "reject": "Rejecting a key point",
    "similarity": "Grounding: how like the documents free text must be",
    "contradiction": "Taking an answer for a contradiction",
    "suspect": "Suspecting something forbidden",
    "forbid": "Failing for something forbidden",
} | {name: f"Signal: {name}" for name in MANNERS}
LATEST_ATTEMPTS, LATEST_RULINGS = 300, 500
STEPS = (-0.2, -0.1, -0.05, 0, 0.05, 0.1, 0.2)


@dataclass(frozen=True)
class Answered:
    graph: Graph
    node: BaseNode
    messages: list[tuple[str, Observations]]

    def threshold(self, name: str) -> float:
        return float(getattr(self.graph.thresholds_at(self.node.id), name))

    def under(self, name: str, value: float) -> tuple[str, int]:
        """Replays the answer with one threshold changed, and returns its verdict and number of clarifications.

        The verdict is `open` where the learner would have been asked for more.
        """
        thresholds = self.graph.thresholds_at(self.node.id).model_copy(update={name: value})
        visit = play_alone(self.graph, self.node.model_copy(update={"thresholds": thresholds}), self.messages)
        return "incorrect" if visit.verdict == "skipped" else visit.verdict, visit.clarifications


@dataclass(frozen=True)
class Ruled:
    case: Case
    # None for an audit of what can't be decided again.
    answer: Answered | None

    def verdict_under(self, name: str, value: float) -> str:
        """An audit keeps the verdict that it examined, as on the dashboard, unless the threshold makes a difference.

        Deciding an answer again by itself knows nothing of corrections, precedents or the clock.
        """
        if self.answer is None:
            return self.case.engine_verdict
        verdict, its_own = self.answer.under(name, value)[0], self.answer.threshold(name)
        is_as_audited = self.case.kind == Case.Kind.AUDIT and verdict == self.answer.under(name, its_own)[0]
        return self.case.engine_verdict if is_as_audited else verdict


def _answers_in(attempt: Attempt, only: str, until: datetime | None = None) -> Iterator[Answered]:
    whole = log.Log.of(attempt)
    stored = [event for event, at in zip(whole.events, whole.times, strict=True) if until is None or at <= until]
    state = fold(stored)
    graph = attempt.version.graph.met_in(state)
    for name, visit in state.visits.items():
        if visit.said and visit.judged and not graph.by_id[name].gathers_intent and only in ("", name):
            yield Answered(graph, graph.by_id[name], list(zip(visit.said, observations_at(stored, name), strict=False)))


def _ruled_answers(assessment: Assessment, only: str) -> Iterator[Ruled]:
    """The dashboard's audits, and of the other cases the last on each answer. Each has the key that it was ruled by."""
    latest = Scope(assessment, node=only).cases.select_related("attempt__version").order_by("-resolved_at")
    others = list(latest.exclude(kind=Case.Kind.AUDIT)[:LATEST_RULINGS])[::-1]
    for case in (*latest.filter(AUDITED)[:LATEST_RULINGS], *{(c.attempt_id, c.node): c for c in others}.values()):
        answer = next(_answers_in(case.attempt, case.node, case.resolved_at), None)
        if case.kind == Case.Kind.AUDIT or (answer and case.ruled_verdict != "void"):
            yield Ruled(case, answer)


def count_rulings(scope: Scope, nodes: Collection[str]) -> int:
    """How many answers to these nodes a reviewer has given a mark."""
    ruled = scope.cases.filter(node__in=nodes).exclude(ruled_verdict="void")
    return ruled.order_by().values("attempt", "node").distinct().count()


def _current(version: Version, name: str, only: str) -> float:
    graph = version.graph
    return float(getattr(graph.thresholds_at(only) if only in graph.by_id else graph.thresholds, name))


def compare(
    assessment: Assessment, name: str, only: str, extra: float | None = None, report: Callable[[float], object] = bool
) -> dict[str, Any]:
    people: QuerySet[Attempt] = assessment.attempts.real().ended()
    recent = [
        answer
        for attempt in people.select_related("version")[:LATEST_ATTEMPTS]
        for answer in _answers_in(attempt, only)
    ]
    latest, ruled = assessment.latest, list(_ruled_answers(assessment, only))
    now = _current(latest, name, only)
    as_now = [_marked_under(each, name, _current(latest, name, each.case.node)) for each in ruled]
    values = sorted(
        {round(now + step, 3) for step in STEPS if 0 <= now + step <= 1} | ({extra} if extra is not None else set())
    )
    rows: list[dict[str, Any]] = []
    for value in values:
        report(len(rows) / len(values))
        rows.append(
            {"value": value, "is_current": value == round(now, 3)}
            | _review_load(recent, name, value)
            | _agreement(ruled, name, value)
            | strictness.change_between(as_now, [_marked_under(each, name, value) for each in ruled])
            | {"can_be_applied": _can_be_applied(latest, name, only, value)}
        )
    return {
        "name": name,
        "rows": rows,
        "answers": len(recent),
        "rulings": len(ruled),
        "version": latest.number,
        "is_signal": name in MANNERS,
    }


def _marked_under(ruled: Ruled, name: str, value: float) -> strictness.Marked:
    verdict = ruled.verdict_under(name, value)
    return (
        "undecided" if verdict in ("open", "pending") else "right" if verdict == ruled.case.ruled_verdict else "wrong"
    )


def _can_be_applied(version: Version, name: str, only: str, value: float) -> bool:
    try:
        authoring.parse(authoring.load_yaml(_source_with(version, name, only, value)))
    except Problem:
        return False
    return True


def _review_load(recent: list[Answered], name: str, value: float) -> dict[str, float]:
    decided, count = [answer.under(name, value) for answer in recent], max(1, len(recent))
    verdicts = Counter(verdict for verdict, _ in decided)
    signals = [seen.signals.get(name, 0) >= value for answer in recent for _, seen in answer.messages]
    return {
        "clarifications": sum(asked for _, asked in decided) / count,
        "least_load": verdicts["pending"] / count,
        # Nobody knows what a learner would have said to a clarification that was never asked.
        "most_load": (verdicts["pending"] + verdicts["open"]) / count,
        "signalled": sum(signals) / max(1, len(signals)),
    }


def _agreement(ruled: list[Ruled], name: str, value: float) -> dict[str, int]:
    """Counts how often a threshold would agree with reviewers.

    Audits are a fair sample and the other cases are the hard ones, so they are counted apart.
    """
    counts = dict.fromkeys(["audits_decided", "audits_agreed", "others_decided", "others_agreed", "unearned"], 0)
    for each in ruled:
        case, verdict = each.case, each.verdict_under(name, value)
        group = "audits" if case.kind == Case.Kind.AUDIT else "others"
        if verdict not in ("open", "pending"):
            counts[f"{group}_decided"] += 1
            counts[f"{group}_agreed"] += verdict == case.ruled_verdict
            counts["unearned"] += verdict in ("correct", "partial") and case.ruled_verdict == "incorrect"
    return counts


def carry_out(run: Run, report: Callable[[float], object]) -> dict[str, Any]:
    """With no threshold named, it compares the two that matter most, and keeps the one that has more to offer."""
    assessment = Assessment.objects.get(pk=run.subject)
    if run.arguments["name"]:
        return compare(assessment, report=report, **run.arguments)
    accept = compare(assessment, "accept", "", report=lambda done: report(done / 2))
    reject = compare(assessment, "reject", "", report=lambda done: report((1 + done) / 2))
    return max(accept, reject, key=strictness.promise_of)


def apply(assessment: Assessment, user: User, name: str, only: str, value: float, seen_version: int) -> Version:
    """Publishes a version with a new threshold: for one node, or for all, replacing any value of their own."""
    latest = assessment.latest
    if latest.number != seen_version:
        raise Conflict("version_changed", "A newer version has been published since. Compare again.")
    return versions.republish(latest, user, _source_with(latest, name, only, value))


def _source_with(version: Version, name: str, only: str, value: float) -> str:
    data = drafts.data_in(version.source)
    for owner in (data, *drafts.nodes_in(data)):
        own = owner.get("thresholds") or {}
        if owner.get("id") == only if only else owner is data or name in own:
            owner["thresholds"] = own | {name: f"{value:g}"}
    return writing.rewritten(version.source, data)
