"""Weighing a stored answer again, in the light of what reviewers have since ruled on others like it."""

from collections.abc import Sequence
from dataclasses import replace

from assessments.attempts import log
from assessments.attempts.observing import context_of, taught_at
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.term import TermField
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Observations, PointReading, Reading
from assessments.engine.outcome import confidence
from assessments.engine.state import Visit, observations_at
from assessments.engine.translating import translated
from assessments.models import Attempt, Example
from assessments.models.attempts import FINAL
from assessments.publishing.basis import Basis
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.grader import less_sure
from assessments.reading.explanation.reader import lessons_for
from assessments.reading.languages import models_for
from assessments.reading.meaning.terms import lesson_for
from assessments.reading.scoring.learning import grams_of, in_common
from assessments.reading.scoring.lessons import Examples, Lesson, taught
from documents.encoders import Models

# A smaller change in a mark's probability is not worth an event.
NOTICEABLE = 0.01


def reread(attempt: Attempt, stored: log.Log, name: str) -> events.Reread | None:
    """What to log, or None where nothing would change. It runs no entailment model, so it is quick."""
    graph, visit = attempt.version.graph.met_in(stored.state), stored.state.visits[name]
    before = observations_at(stored.events, name)
    if visit.ruling or not any(each.points or each.meaning for seen in before for each in seen.readings.values()):
        return None
    is_final = attempt.status in FINAL and visit.verdict != "pending"
    if is_final and not _leant_on_a_withdrawn_example(before):
        return None
    basis, language = replace(Basis.of(attempt.version), graph=graph), attempt.language or graph.language
    node = translated(graph.questions[name], graph.translations.get(attempt.language, {}))
    with graph.voice(attempt.language):
        examples, context = taught_at(basis, name, attempt.language), context_of(basis, node, language)
        seen = tuple(_taught_anew(each, node, context, models_for(language), examples) for each in before)
    given = events.Reread(node=name, seen=seen)
    rejudged = next(each for each in decide(attempt.version.graph, stored.state, given) if each.kind == "rejudged")
    if visit.precedent or rejudged.verdict != visit.verdict:
        given = given.model_copy(update={"precedent": _nearest_case(visit, examples, language)})
    after = replace(visit, reread=given, rejudged=rejudged, progress=rejudged.progress)
    if is_final and (after.verdict, after.precedent) == (visit.verdict, visit.precedent):
        return None
    return given if _is_worth_logging(graph.questions[name], visit, after) else None


def _leant_on_a_withdrawn_example(seen: Sequence[Observations]) -> bool:
    readings = [reading for each in seen for reading in each.readings.values()]
    used = {
        pk for reading in readings for point in (*reading.points, reading.meaning) if point for pk in point.examples
    }
    return Example.objects.filter(pk__in=used).count() < len(used)


def _is_worth_logging(node: StrictNode, before: Visit, after: Visit) -> bool:
    was, now = confidence(node, before) or 0, confidence(node, after) or 0
    if before.verdict == "pending":
        return after.verdict != "pending" and after.precedent is not None
    is_moved = (before.verdict, before.share, before.precedent) != (after.verdict, after.share, after.precedent)
    return is_moved or abs(now - was) >= NOTICEABLE


def _taught_anew(
    seen: Observations, node: StrictNode, context: QuestionContext, models: Models, examples: Examples
) -> Observations:
    readings: dict[str, Reading] = {}
    for name, reading in seen.readings.items():
        field = node.fields[name]
        if isinstance(field, ExplanationField) and reading.points:
            points = tuple(map(_moved, reading.points, lessons_for(field, context, models, examples)))
            reading = reading.model_copy(update={"points": points})
        elif isinstance(field, TermField) and reading.meaning:
            reading = reading.model_copy(
                update={"meaning": _moved(reading.meaning, lesson_for(field, context, models, examples))}
            )
        readings[name] = reading
    return seen.model_copy(update={"readings": readings})


def _moved(point: PointReading, lesson: Lesson | None) -> PointReading:
    if point.evidence.get("before_llm", point.probability) != point.probability:
        return point
    evidence = {name: value for name, value in point.evidence.items() if name != "before_llm"}
    moved = taught(point.model_copy(update={"evidence": evidence}), lesson)
    return less_sure(moved) if "hedged_chance" in evidence else moved


def _nearest_case(visit: Visit, examples: Examples, language: str) -> int | None:
    said = grams_of(" ".join(visit.said), language)
    ruled = [each for some in examples.values() for each in some]
    nearest = max(ruled, key=lambda each: in_common(said, grams_of(each.text, language)), default=None)
    return (
        Example.objects.filter(pk=nearest.id).values_list("case", flat=True).first() if nearest and nearest.id else None
    )
