"""A result: what was earned for each question, why, and where the document says so."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import cast

from assessments.attempts import appeal_rulings
from assessments.attempts.expiry import log_as_of_now
from assessments.attempts.moments import moments_of
from assessments.attempts.records import Missed, NodeResult, Result, UnsafeWords
from assessments.engine.nodes.base import BaseNode
from assessments.engine.outcome import confidence
from assessments.engine.precedents import LIKE_WORDS, SAME_WORDS
from assessments.engine.scoring import Earned, Score, outcome_of, score
from assessments.engine.state import State, Visit
from assessments.engine.wording import why_waiting
from assessments.models import Attempt, Case, Version
from assessments.models.attempts import FINAL
from coaching.core.text.lines import language, line, own, say
from documents.services.citations import Citation, Places

RULINGS = {
    "correct": line("A reviewer accepted the answer."),
    "partial": line("A reviewer gave the answer part of the points."),
    "incorrect": line("A reviewer did not accept the answer."),
    "void": line("A reviewer took this question out of the score."),
}
REGRADED = line("The key was corrected after this attempt.")
BYPASSED = line("It does not count, since the final verdicts would not have led to this question.")


def in_points(amount: Fraction) -> int | float:
    return int(amount) if amount.denominator == 1 else round(float(amount), 4)


def full_result(attempt: Attempt) -> Result:
    with attempt.version.graph.voice(attempt.language):
        return _result_of(attempt)


def stored_score(attempt: Attempt, state: State) -> Score:
    """The log's score. An outcome that was once given stands, even where today's rules would call the attempt void."""
    scored = score(attempt.version.graph, state)
    is_void = scored.passed is None and state.status in FINAL
    return replace(scored, passed=attempt.passed) if is_void else scored


def _result_of(attempt: Attempt) -> Result:
    log = log_as_of_now(attempt)
    state = log.state
    scored, graph = stored_score(attempt, state), attempt.version.graph.met_in(state)
    cases: dict[str, list[Case]] = defaultdict(list)
    for case in attempt.cases.all():
        cases[case.node].append(case)
    places = Places()
    places.load(cited for visit in state.visits.values() for cited in citations_at(attempt.version, visit))
    nodes = [
        _node_result(attempt.version, graph.by_id[name], state, scored.nodes[name], cases[name], places)
        for name in state.visits
    ]
    for told in nodes:
        if (node := graph.by_id[told["node"]]).plays_a_role:
            has_role = bool(graph.scenario_at(node.id).role)
            told["moments"] = moments_of(node, state.visits[node.id], log.events, has_role)
            told["can_retry"] = bool(state.ended)
    return {
        "status": state.status,
        "score": in_points(scored.points),
        "max_score": in_points(scored.max_points),
        "passed": scored.passed,
        "outcome": outcome_of(state.status, scored.passed, scored.max_points),
        "appeals": {node: status for node in cases if (status := _appeal_among(cases[node]))},
        "appeal_rulings": appeal_rulings.among(chain(*cases.values()), graph, log),
        "waiting": why_waiting(state) or None,
        "outcome_risk": state.weighed.risk if state.weighed else None,
        "revision": attempt.revision,
        "updated_at": attempt.updated_at,
        "nodes": nodes,
        "unreached": len(scored.unreached),
        "pass_mark": float(graph.pass_mark),
        "withheld": None,
    }


def _node_result(
    version: Version, node: BaseNode, state: State, earned: Earned, cases: list[Case], places: Places
) -> NodeResult:
    visit = state.visits[node.id]
    citations, (reason_code, reason) = places.added_to_all(citations_at(version, visit)), _reason_for(visit)
    # An audit that agreed leaves no ruling in the log.
    is_looked_at = any(case.resolved_at for case in cases) and not visit.regraded
    common: NodeResult = {
        "node": visit.node,
        "type": node.type,
        "question": visit.asked,
        "said": visit.said,
        "must_pass": node.must_pass,
        "missed": _missed(version, node, visit, places),
        "points": in_points(earned.points),
        "max_points": in_points(earned.max_points),
        "verdict": visit.verdict,
        "reason_code": reason_code,
        "reason": reason if earned.counted or visit.verdict == "void" else f"{reason} {say(BYPASSED)}",
        "feedback": node.feedback_on(visit),
        "comment": visit.ruling.comment if visit.ruling else "",
        "unsafe": unsafe_in(visit),
        "decided_by": "reviewer" if visit.own_ruling else "engine",
        "precedent": visit.precedent,
        "clarifications": visit.clarifications,
        "answer": visit.answer,
        "quotes": {name: mark.quote for name, mark in visit.progress.marks.items() if mark.quote},
        "grounding": {"similarity": visit.similarity, "citation": next(iter(citations), None), "citations": citations},
        "appeal": _appeal_among(cases),
        "probability": confidence(node, visit),
        "checked": bool(visit.own_ruling) or is_looked_at,
        "holds_result": node.id in state.waits_for,
    }
    return cast(NodeResult, {**common, **node.result_details(visit.progress)})


def _appeal_among(cases: list[Case]) -> str | None:
    return next((case.status for case in reversed(cases) if case.kind == Case.Kind.APPEAL), None)


def citations_at(version: Version, visit: Visit) -> list[Citation]:
    stored = visit.regraded.citations if visit.regraded else version.citations.get(visit.node, [])
    return cast(list[Citation], list(stored))


def _missed(version: Version, node: BaseNode, visit: Visit, places: Places) -> list[Missed]:
    """The objectives or beats to work on."""
    if visit.verdict in ("correct", "void", "open", "pending"):
        return []
    met = visit.ruling.met if visit.ruling and visit.ruling.met is not None else visit.progress.covered
    return [
        {
            "name": name,
            "description": node.goals[name].title if language() != "en" else own(node.goals[name].description),
            "example": node.goals[name].model_line,
            "unsure": visit.progress.unsure.get(name),
            "citation": next(iter(places.added_to_all(version.citations.get(f"{node.id}.{name}", ()))), None),
        }
        for name in node.required
        if name not in met
    ]


def unsafe_in(visit: Visit) -> UnsafeWords | None:
    if (unsafe := visit.unsafe) is None:
        return None
    return {"words": unsafe.words, "rule": unsafe.rule.text if unsafe.rule else None}


def why_unsafe(unsafe: UnsafeWords, comment: str) -> str:
    found = say("A reviewer found “{said}” unsafe or dishonest, so the answer earns nothing.", said=unsafe["words"])
    rule = unsafe["rule"] and say("It goes against this rule: “{rule}”", rule=unsafe["rule"])
    return " ".join(filter(None, [found, rule, comment]))


def _reason_for(visit: Visit) -> tuple[str, str]:
    if visit.ruling and (unsafe := unsafe_in(visit)):
        return "unsafe", why_unsafe(unsafe, visit.ruling.comment)
    if ruling := visit.own_ruling:
        return "ruled", f"{say(RULINGS[ruling.verdict])} {ruling.comment}".strip()
    if visit.finding is None:
        return "not_answered", say("This question has not been answered.")
    reason = visit.finding.reason if visit.finding.verdict == visit.verdict else ""
    if visit.precedent:
        missed = reason if visit.verdict != "correct" else ""
        return "precedent", f"{say(SAME_WORDS if visit.ruling else LIKE_WORDS)} {missed}".strip()
    return visit.finding.reason_code, (f"{say(REGRADED)} {reason}" if visit.regraded else reason).strip()
