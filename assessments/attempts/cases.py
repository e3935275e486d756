"""Opening review cases: because the engine was unsure, because an outcome turns on a mark, or as an audit."""

import hashlib
import json
from collections.abc import Iterator, Sequence

from django.conf import settings

from assessments.engine import events
from assessments.engine.state import State, Visit
from assessments.models import Attempt, Case


def open_for(attempt: Attempt, state: State, new: Sequence[events.Event]) -> None:
    """Opens and withdraws review cases as the new events require.

    `state` is from after the new events. Only an attempt that is on record takes a reviewer's time.
    """
    if not attempt.is_on_record:
        return
    appealed: set[str] = set()
    for event in new:
        if isinstance(event, events.Rejudged):
            # What was open is about the old key. An appeal is still heard, and settles any new doubt too.
            at_node = attempt.cases.filter(node=event.node)
            at_node.exclude(kind=Case.Kind.APPEAL).withdraw()
            appealed.update(at_node.open().values_list("node", flat=True))
    cases = [
        Case(
            attempt=attempt,
            node=event.node,
            reason_code=event.reason_code,
            fingerprint=_fingerprint(attempt, state.visits[event.node]),
        )
        for event in new
        if isinstance(event, events.Judged | events.Rejudged)
        and state.visits[event.node].verdict == "pending"
        and event.node not in appealed
    ]
    if any(isinstance(event, events.Finished | events.Expired) for event in new):
        drawn = set(attempt.cases.values_list("node", flat=True)) if state.is_reopened else ()
        cases += [audit for audit in _audits(attempt, state) if audit.node not in drawn]
    for case in cases:
        case.save()
    if state.is_reopened or (state.ended and (state.waits_for or state.weighed)):
        _update_outcome_checks(attempt, state)
    for event in new:
        if isinstance(event, events.Ruled):
            _index_unsafe(attempt, state.visits[event.node])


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
            fingerprint=_fingerprint(attempt, visit),
        )
    attempt.cases.filter(holds_result=True).update(holds_result=False)
    waiting.filter(node__in=state.waits_for).exclude(kind=Case.Kind.AUDIT).update(holds_result=True)


def _fingerprint(attempt: Attempt, visit: Visit) -> str:
    """Hashes a question and its answer, so that identical answers can be ruled on together.

    Only spacing, a closing full stop and the capital that phones add are ignored: "mW" is not "MW".
    """
    tidied = [" ".join(text.split()).removesuffix(".") for text in visit.said]
    said = [text[:1].lower() + text[1:] if text[1:2].islower() or text[1:2] == " " else text for text in tidied]
    return hashlib.sha256(
        json.dumps(
            [attempt.version_id, visit.regraded and visit.regraded.version, visit.node, visit.asked, said]
        ).encode()
    ).hexdigest()


def _audits(attempt: Attempt, state: State) -> Iterator[Case]:
    graph = attempt.version.graph
    share = settings.AUDIT_SHARE if graph.audit_share is None else graph.audit_share
    for visit in state.visits.values():
        node = graph.by_id[visit.node]
        is_automatic = visit.verdict in ("correct", "partial", "incorrect") and not visit.ruling
        if is_automatic and node.is_marked and _audit_draw(attempt, node.id) < share:
            kind = Case.Kind.AUDIT
            yield Case(attempt=attempt, node=node.id, kind=kind, reason_code=kind, engine_verdict=visit.verdict)


def _audit_draw(attempt: Attempt, node: str) -> float:
    """Returns a fixed number from 0 to 1 that decides whether this answer is audited.

    The secret keeps a learner from working out which answers will be looked at.
    """
    return int.from_bytes(hashlib.sha256(f"{settings.SECRET_KEY}{attempt.pk}{node}".encode()).digest()[:6]) / 2**48
