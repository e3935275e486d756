"""A result: what was earned for each question, why, and where the document says so."""

from fractions import Fraction
from typing import Any

from assessments.attempts import log
from assessments.engine.events import Progress
from assessments.engine.graph import Feedback
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.coaching import CoachingNode
from assessments.engine.outcome import confidence
from assessments.engine.scoring import Earned, score
from assessments.engine.state import Visit
from assessments.engine.wording import why_waiting
from assessments.models import Attempt, Case, Version

RULINGS = {
    "correct": "A reviewer accepted the answer.",
    "partial": "A reviewer gave the answer part of the points.",
    "incorrect": "A reviewer did not accept the answer.",
    "void": "A reviewer took this question out of the score.",
}
REGRADED = "The key was corrected after this attempt."
BYPASSED = "It does not count, since the final verdicts would not have led to this question."


def in_points(amount: Fraction) -> int | float:
    return int(amount) if amount.denominator == 1 else round(float(amount), 4)


def full_result(attempt: Attempt) -> dict[str, Any]:
    state = log.state_of(attempt)
    scored = score(attempt.version.graph, state)
    cases = list(attempt.cases.values_list("node", "kind", "status"))
    appeals = {node: status for node, kind, status in cases if kind == Case.Kind.APPEAL}
    # An audit that agreed leaves no ruling in the log.
    checked = {node for node, _, status in cases if status == Case.Status.RESOLVED}
    graph = attempt.version.graph.met_in(state)
    return {
        "status": state.status,
        "score": in_points(scored.points),
        "max_score": in_points(scored.max_points),
        "passed": scored.passed,
        "waiting": why_waiting(state) or None,
        "outcome_risk": state.weighed.risk if state.weighed else None,
        "revision": attempt.revision,
        "updated_at": attempt.updated_at,
        "nodes": [
            node_result(attempt.version, visit, scored.nodes[visit.node])
            | {
                "appeal": appeals.get(visit.node),
                "probability": confidence(graph.by_id[visit.node], visit),
                "checked": bool(visit.ruling) or (visit.node in checked and not visit.rejudged),
                "holds_result": visit.node in state.waits_for,
            }
            for visit in state.visits.values()
        ],
        "unreached": scored.unreached,
        "pass_mark": float(attempt.version.graph.pass_mark),
    }


def node_result(version: Version, visit: Visit, earned: Earned) -> dict[str, Any]:
    node, citations = version.graph.by_id[visit.node], citations_at(version, visit)
    reason_code, reason = why(visit)
    return {
        "node": visit.node,
        "type": node.type,
        "question": visit.asked,
        "said": visit.said,
        "must_pass": node.must_pass,
        "missed": missed(version, node, visit),
        "points": in_points(earned.points),
        "max_points": in_points(earned.max_points),
        "verdict": visit.verdict,
        "reason_code": reason_code,
        "reason": reason if earned.counted or visit.verdict == "void" else f"{reason} {BYPASSED}",
        "comment": visit.ruling.comment if visit.ruling else "",
        "decided_by": "reviewer" if visit.ruling else "engine",
        "clarifications": visit.clarifications,
        "answer": visit.answer,
        "quotes": {name: mark.quote for name, mark in visit.progress.marks.items() if mark.quote},
        "grounding": {"similarity": visit.similarity, "citation": next(iter(citations), None), "citations": citations},
    } | gathered(node.type, visit.progress)


def citations_at(version: Version, visit: Visit) -> list[dict[str, Any]]:
    return list(visit.regraded.citations if visit.regraded else version.citations.get(visit.node, []))


def missed(version: Version, node: BaseNode, visit: Visit) -> list[dict[str, Any]]:
    """The objectives or beats to work on."""
    if not isinstance(node, CoachingNode) or visit.verdict in ("correct", "void", "open", "pending"):
        return []
    met = visit.ruling.met if visit.ruling and visit.ruling.met is not None else visit.progress.covered
    return [
        {
            "name": name,
            "description": node.goals[name].description,
            "example": next(iter(node.goals[name].examples), None),
            "citation": next(iter(version.citations.get(f"{node.id}.{name}", ())), None),
        }
        for name in node.required
        if name not in met
    ]


def gathered(node_type: str, progress: Progress) -> dict[str, Any]:
    if node_type != "intake":
        return {"covered": progress.covered} if node_type in ("flexible", "blueprint") else {}
    return {
        "readiness": progress.readiness,
        "summary": progress.summary,
        "assumptions": list(progress.assumptions.values()),
        "ambiguities": [each.model_dump(mode="json") for each in progress.ambiguities],
    }


def why(visit: Visit) -> tuple[str, str]:
    if visit.ruling:
        return "ruled", f"{RULINGS[visit.ruling.verdict]} {visit.ruling.comment}".strip()
    if visit.finding:
        return visit.finding.reason_code, f"{REGRADED * bool(visit.rejudged)} {visit.finding.reason}".strip()
    return "not_answered", "This question has not been answered."


def learner_result(attempt: Attempt) -> dict[str, Any]:
    return as_allowed(full_result(attempt), attempt.version.graph.feedback)


def as_allowed(result: dict[str, Any], feedback: Feedback) -> dict[str, Any]:
    withheld: dict[str, Any] = result | {"score": None, "max_score": None, "outcome_risk": None, "nodes": []}
    if result["status"] == "active" and feedback == "after_each":
        # No passage yet: it may hold the key of a question still to come.
        told = [node | {"grounding": None} for node in result["nodes"] if node["verdict"] not in ("open", "pending")]
        return withheld | {"nodes": told}
    if result["status"] in ("active", "cancelled") or feedback == "never":
        return withheld
    return result | {"nodes": []} if feedback == "score_only" else result
