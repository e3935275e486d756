"""Working out the outcomes of ended attempts from their logs, a little after the event so that no turn waits for it."""

import time
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from django.db import transaction

from assessments.attempts import log
from assessments.engine import events
from assessments.engine.fields.base import BaseField, Mark, in_words
from assessments.engine.fields.number import NumberField
from assessments.engine.nodes.base import BaseNode
from assessments.engine.observations import Call
from assessments.engine.scoring import Earned, score, share_of
from assessments.engine.state import Visit, fold
from assessments.engine.wording import label
from assessments.insight import sums
from assessments.insight.models import DaySums
from assessments.models import Attempt, Outcome

AT_ONCE = 20


def tally_due(seconds: float = 3) -> None:
    deadline = time.monotonic() + seconds
    while (tally_some() or sums.keep_a_day()) and time.monotonic() < deadline:
        pass


@transaction.atomic
def tally_some() -> int:
    due = Attempt.objects.filter(is_tallied=False).select_related("version")
    attempts = list(due.select_for_update(of=["self"], no_key=True, skip_locked=True)[:AT_ONCE])
    Outcome.objects.filter(attempt__in=attempts).delete()
    Outcome.objects.bulk_create(outcome for attempt in attempts for outcome in _outcomes_of(attempt))
    DaySums.outdate(attempts)
    return Attempt.objects.filter(pk__in=[attempt.pk for attempt in attempts]).update(is_tallied=True)


def calls_by_node(stored: list[events.Event]) -> dict[str, list[Call]]:
    calls, node = defaultdict[str, list[Call]](list), ""
    for event in stored:
        if isinstance(event, events.Observed):
            node = event.node
        if isinstance(event, events.Observed | events.Phrased):
            made = event.observations.calls if isinstance(event, events.Observed) else event.calls
            calls[node] += [call for call in made if call.outcome != "cached"]
    return calls


def _outcomes_of(attempt: Attempt) -> Iterator[Outcome]:
    if attempt.purpose not in (Attempt.Purpose.REAL, Attempt.Purpose.SIMULATED):
        return
    stored = log.read(attempt)
    state = fold(stored)
    if state.ended not in ("finished", "expired"):
        return
    graph, calls = attempt.version.graph.met_in(state), calls_by_node(stored)
    scored, sent_on = score(graph, state), set(map(_sent_to_a_reviewer, stored))
    for name, visit in state.visits.items():
        if (node := graph.by_id[name]).takes_an_answer:
            outcome = _outcome_at(attempt, node, visit, scored.nodes[name], calls[name])
            share = share_of(graph, visit)
            outcome.share = None if share is None else float(share)
            outcome.escalated = name in sent_on and not visit.precedent
            yield outcome
    for node in scored.unreached:
        outcome = _outcome_at(attempt, node, Visit(node.id), Earned(max_points=Fraction(node.points)), [])
        outcome.verdict, outcome.share, outcome.escalated = Outcome.UNREACHED, 0, False
        yield outcome


def _outcome_at(attempt: Attempt, node: BaseNode, visit: Visit, earned: Earned, calls: list[Call]) -> Outcome:
    met = visit.ruling.met if visit.ruling and visit.ruling.met is not None else visit.progress.covered
    return Outcome(
        attempt=attempt,
        assessment_id=attempt.assessment_id,
        version_number=attempt.version.number,
        is_simulated=attempt.purpose == Attempt.Purpose.SIMULATED,
        started_at=attempt.created_at,
        node=node.id,
        verdict=visit.verdict,
        by_reviewer=bool(visit.own_ruling),
        points=float(earned.points),
        max_points=float(earned.max_points),
        clarifications=visit.clarifications,
        similarity=visit.similarity,
        covered=[goal for goal in node.goals if goal in met],
        said="\n".join(visit.said),
        wrong_answer=_wrong_answer(node, visit) if node.has_key else "",
        llm_calls=len(calls),
        llm_tokens=sum(call.prompt_tokens + call.completion_tokens for call in calls),
        llm_milliseconds=sum(call.milliseconds for call in calls),
    )


def _sent_to_a_reviewer(event: events.Event) -> str | None:
    if isinstance(event, events.Judged | events.Rejudged) and event.verdict == "pending":
        return event.node
    return event.check if isinstance(event, events.Weighed) else None


def _wrong_answer(node: BaseNode, visit: Visit) -> str:
    """The wrong parts of an answer, by value where they have one, so that "two days" and "48 h" are counted as one."""
    if visit.verdict not in ("incorrect", "partial"):
        return ""
    fields = node.captures
    parts = [
        f"{label(name, fields[name])}: {wrong}" if len(fields) > 1 else wrong
        for name, mark in visit.progress.marks.items()
        if mark.share < 1 and (wrong := _wrong_part(fields[name], mark))
    ]
    return " ".join(("; ".join(parts) or "".join(visit.said[-1:]).lower()).split())[:200]


def _wrong_part(field: BaseField, mark: Mark) -> str:
    if mark.share:
        given = [*mark.parts, *(mark.answer if isinstance(mark.answer, list) else ())]
        strays = [str(each).lower() for each in given if each not in field.key() and field.type != "explanation"]
        return ", ".join([*strays, *(f"without {line}" for line in field.key() if line not in given)])
    if mark.answer in (None, []):
        return ""
    if isinstance(field, NumberField):
        return field.with_unit(in_words(mark.answer))
    return in_words(mark.answer).lower()
