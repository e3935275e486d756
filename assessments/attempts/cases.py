"""Opening review cases: because the engine was unsure, because an outcome turns on a mark, or as an audit."""

import hashlib
from collections.abc import Iterator, Sequence

from django.conf import settings

from assessments.attempts import fingerprints
from assessments.engine import events
from assessments.engine.state import State, Visit
from assessments.models import Attempt, Case


def open_for(attempt: Attempt, state: State, new: Sequence[events.Event]) -> None:
    """Opens and withdraws review cases as the new events require.

    `state` is from after the new events. Only an attempt that is on record takes a reviewer's time.
    """
    if not attempt.is_on_record:
        return
    for event in new:
        if isinstance(event, events.Regraded):
            # What was open is about the old key. An appeal is still heard, and settles any new doubt too.
            attempt.cases.filter(node=event.node).exclude(kind=Case.Kind.APPEAL).withdraw()
        elif isinstance(event, events.Ruled | events.Reread | events.Unruled):
            _follow_the_verdict(attempt, state.visits[event.node])
    cases = [case for event in new if (case := _escalation(attempt, state, event))]
    if any(isinstance(event, events.Finished | events.Expired) for event in new):
        drawn = set(attempt.cases.values_list("node", flat=True)) if state.is_reopened else ()
        cases += [audit for audit in _audits(attempt, state) if audit.node not in drawn]
    for case in cases:
        case.save()
    if state.is_reopened or (state.ended and (state.waits_for or state.weighed)):
        _update_outcome_checks(attempt, state)
    for event in new:
        if isinstance(event, events.Ruled | events.Followed | events.Unruled | events.Regraded | events.Corrected):
            _index_unsafe(attempt, state.visits[event.node])


def _escalation(attempt: Attempt, state: State, event: events.Event) -> Case | None:
    if not isinstance(event, events.Judged | events.Rejudged | events.Unruled):
        return None
    visit = state.visits[event.node]
    if visit.verdict != "pending" or visit.finding is None:
        return None
    heard = attempt.cases.open().filter(node=visit.node).exclude(kind=Case.Kind.AUDIT).exclude(reason_code=Case.CHECK)
    if not isinstance(event, events.Judged) and heard.exists():
        return None
    fingerprint = fingerprints.of_case(attempt, state, visit.node)
    return Case(attempt=attempt, node=visit.node, reason_code=visit.finding.reason_code, fingerprint=fingerprint)


def _follow_the_verdict(attempt: Attempt, visit: Visit) -> None:
    """Closes what a precedent has settled. An appeal or an audit still gets a person of its own."""
    if visit.own_ruling:
        return
    at_node = attempt.cases.filter(node=visit.node)
    audits = at_node.open().filter(kind=Case.Kind.AUDIT)
    if visit.verdict == "pending":
        audits.withdraw()
        # So that nothing says it was settled, when it waits again.
        at_node.exclude(settled_by=None).update(status=Case.Status.WITHDRAWN, ruled_verdict="", settled_by=None)
        return
    audits.update(engine_verdict=visit.verdict)
    if visit.precedent:
        unclear = at_node.open().filter(kind=Case.Kind.ESCALATION)
        # A mark from similar answers is still a model's, and the outcome's risk decides whether it is checked.
        settled = unclear if visit.ruling else unclear.exclude(reason_code=Case.CHECK)
        (settled | at_node.exclude(settled_by=None)).update(
            status=Case.Status.RESOLVED, ruled_verdict=visit.verdict, settled_by=visit.precedent, holds_result=False
        )


def _index_unsafe(attempt: Attempt, visit: Visit) -> None:
    if (unsafe := visit.unsafe) is None:
        attempt.unsafe_answers.filter(node=visit.node).delete()
        return
    found = {"question": visit.asked, "words": unsafe.words, "rule": unsafe.rule.text if unsafe.rule else ""}
    attempt.unsafe_answers.update_or_create(defaults=found, node=visit.node)


def _update_outcome_checks(attempt: Attempt, state: State) -> None:
    """Keeps a check open only for the mark that the engine wants checked, and flags the cases that hold the result."""
    waiting = attempt.cases.open()
    checks, wanted = waiting.filter(reason_code=Case.CHECK), state.weighed.check if state.weighed else None
    checks.exclude(node=wanted or "").withdraw()
    if wanted and not checks.exists():
        visit = state.visits[wanted]
        attempt.cases.create(
            node=wanted,
            reason_code=Case.CHECK,
            engine_verdict=visit.verdict,
            fingerprint=fingerprints.of_case(attempt, state, wanted),
        )
    attempt.cases.filter(holds_result=True).update(holds_result=False)
    waiting.filter(node__in=state.waits_for).exclude(kind=Case.Kind.AUDIT).update(holds_result=True)


def _audits(attempt: Attempt, state: State) -> Iterator[Case]:
    graph = attempt.version.graph
    share = settings.AUDIT_SHARE if graph.audit_share is None else graph.audit_share
    for visit in state.visits.values():
        node = graph.by_id[visit.node]
        is_automatic = visit.verdict in ("correct", "partial", "incorrect") and not visit.own_ruling
        if is_automatic and node.is_marked and _audit_draw(attempt, node.id) < share:
            kind = Case.Kind.AUDIT
            yield Case(attempt=attempt, node=node.id, kind=kind, reason_code=kind, engine_verdict=visit.verdict)


def _audit_draw(attempt: Attempt, node: str) -> float:
    """Returns a fixed number from 0 to 1 that decides whether this answer is audited.

    The secret keeps a learner from working out which answers will be looked at.
    """
    return int.from_bytes(hashlib.sha256(f"{settings.SECRET_KEY}{attempt.pk}{node}".encode()).digest()[:6]) / 2**48
