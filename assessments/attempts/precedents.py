"""Keeping precedents, and finding the one for an answer. `reviews.spreading` carries them to earlier answers."""

from collections.abc import Sequence
from itertools import groupby

from assessments.attempts import fingerprints
from assessments.engine import events
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Observations
from assessments.engine.state import State, Visit
from assessments.models import Attempt, Case, GivenAnswer, Precedent, PrecedentChange
from coaching.core.text.plain import Haystack, storable

# A person was promised, or the words are not all that the mark turns on.
NEEDS_ITS_OWN_RULING = ("asked_for_human", "key_changed", "expired")
MOVING_A_VERDICT = (events.Judged, events.Rejudged, events.Ruled, events.Unruled)


def index(attempt: Attempt, state: State, new: Sequence[events.Event]) -> None:
    """Brings the attempt's rows in the index up to date with its new events."""
    moved = {event.node for event in new if isinstance(event, MOVING_A_VERDICT)}
    if not (moved and attempt.is_on_record and attempt.version.graph.learn):
        return
    graph = attempt.version.graph.met_in(state)
    for name in moved & graph.questions.keys():
        node, visit = graph.questions[name], state.visits[name]
        if not _stands_on_its_words(visit):
            attempt.given_answers.filter(node=name).delete()
            continue
        question = fingerprints.of_question(attempt, graph, node)
        row = {
            "question": question,
            "fingerprint": fingerprints.of_answer(question, node, visit.said),
            "words": storable("\n".join(text for text, _ in groupby(visit.said))),
            "verdict": visit.verdict,
            "follows": visit.precedent,
        }
        GivenAnswer.objects.bulk_create(
            [GivenAnswer(attempt=attempt, node=name, **row)],
            update_conflicts=True,
            update_fields=list(row),
            unique_fields=["attempt", "node"],
        )


def _stands_on_its_words(visit: Visit) -> bool:
    if visit.had_changed_key and not visit.regraded:
        return False
    return bool(visit.said and visit.finding and visit.finding.reason_code not in NEEDS_ITS_OWN_RULING)


def for_message(attempt: Attempt, state: State, text: str, seen: Observations) -> events.Ruled | None:
    graph, visit = attempt.version.graph, state.current
    node = graph.questions.get(visit.node)
    if node is None or not graph.learn or seen.correction or seen.changed_key:
        return None
    said = [*visit.said, text]
    return on_words(
        attempt, node, fingerprints.of_answer(fingerprints.of_question(attempt, graph, node), node, said), said
    )


def on_words(attempt: Attempt, node: StrictNode, fingerprint: str, said: Sequence[str]) -> events.Ruled | None:
    """The ruling that these words are to follow, with nothing in it that another learner wrote or was told."""
    found = Precedent.objects.filter(fingerprint=fingerprint).exclude(reviewer=attempt.learner_id).first()
    if found is None:
        return None
    ruling = events.Ruled.model_validate(found.ruling)
    points = ruling.points and round(ruling.points * node.points / found.out_of, 4)
    unsafe = ruling.unsafe and ruling.unsafe.model_copy(update={"words": _own_words(ruling.unsafe.words, said)})
    return ruling.model_copy(update={"points": points, "unsafe": unsafe, "precedent": found.case_id})


def _own_words(words: str, said: Sequence[str]) -> str:
    spans = ((text, span) for text in said for span in Haystack(text).find(words))
    return next((text[start:end] for text, (start, end) in spans), said[-1])


def set_by(case: Case, ruling: events.Ruled, reviewer_id: int) -> bool:
    """Makes a ruling the precedent for its words, if it can be one. A void one says nothing of the words."""
    answer = case.attempt.given_answers.filter(node=case.node).first()
    if answer is None or ruling.verdict == "void":
        return False
    points = ruling.points if ruling.verdict == "partial" else None
    Precedent.objects.create(
        case=case,
        reviewer_id=reviewer_id,
        fingerprint=answer.fingerprint,
        ruling=ruling.model_copy(update={"comment": "", "points": points}).model_dump(mode="json"),
        out_of=case.attempt.version.graph.by_id[case.node].points,
    )
    PrecedentChange.objects.create(question=answer.question, fingerprint=answer.fingerprint)
    return True


def withdraw(case: Case) -> None:
    """Withdraws what any ruling on this answer has set, since a later one takes its place."""
    earlier = Precedent.objects.filter(case__attempt=case.attempt_id, case__node=case.node)
    answer = case.attempt.given_answers.filter(node=case.node).first()
    question = answer.question if answer else ""
    for fingerprint, since in earlier.values_list("fingerprint", "case__created_at"):
        PrecedentChange.objects.create(question=question, fingerprint=fingerprint, taught_since=since)
    earlier.delete()
