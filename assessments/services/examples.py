"""Rulings that a reviewer marked as examples, which teach the grader of that one key point."""

import hashlib
import json
from collections.abc import Iterator, Sequence

from django.db.models import QuerySet

from assessments.engine import events
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.nodes.base import BaseNode
from assessments.engine.observations import PointReading
from assessments.engine.state import fold, observations_at
from assessments.models import Attempt, Escalation, Example, Version
from assessments.reading.explanation.lessons import Lesson, Ruled, lesson_from
from assessments.services import log
from assessments.services.basis import Basis
from documents.errors import Invalid

# The newest this many for a key point. It bounds the work of a turn.
MOST_EXAMPLES = 300


def key_digest(node: BaseNode, wordings: Sequence[str]) -> str:
    """An example holds only for the question and the key point that it was ruled on."""
    return hashlib.sha256(json.dumps([node.id, node.lines()[0], list(wordings)]).encode()).hexdigest()


def explanations_of(node: BaseNode) -> dict[str, ExplanationField]:
    return {name: field for name, field in node.captures.items() if isinstance(field, ExplanationField)}


def teach(attempt: Attempt, escalation: Escalation, verdict: events.RuledVerdict) -> None:
    examples = (
        list(examples_in(attempt, escalation, verdict == "correct")) if verdict in ("correct", "incorrect") else []
    )
    if not examples:
        raise Invalid(
            "not_an_example",
            "An example is an explanation that was read and is ruled incorrect, or correct with every key "
            "point needed.",
        )
    Example.objects.bulk_create(examples)


def examples_in(attempt: Attempt, escalation: Escalation, made: bool) -> Iterator[Example]:
    """Ruled incorrect, no message made the point. Ruled correct, the one that came closest did."""
    stored = log.read(attempt)
    node, seen = (
        attempt.version.graph.met_in(fold(stored)).by_id[escalation.node],
        observations_at(stored, escalation.node),
    )
    for name, field in explanations_of(node).items():
        readings = [each.readings[name] for each in seen if name in each.readings and each.readings[name].points]
        if not readings or (made and field.needed < len(field.expect)):
            continue
        for place, wordings in enumerate(field.expect):
            points = {reading.points[place].excerpt: reading.points[place] for reading in readings}.values()
            for point in [max(points, key=unaided)] if made else points:
                key = {
                    "assessment_id": attempt.assessment_id,
                    "key_digest": key_digest(node, wordings),
                    "key_point": wordings[0],
                }
                yield Example(escalation=escalation, text=point.excerpt, made=made, probability=unaided(point), **key)


def unaided(point: PointReading) -> float:
    return point.evidence.get("before_examples", point.evidence.get("before_llm", point.probability))


def withdraw(escalation: Escalation) -> None:
    escalation.examples.all().delete()


def set_in_use(examples: QuerySet[Example], in_use: bool) -> int:
    return examples.update(in_use=in_use)


def is_current(example: Example, version: Version) -> bool:
    digests = {
        key_digest(node, point)
        for node in version.graph.steps
        for field in explanations_of(node).values()
        for point in field.expect
    }
    return version.graph.learn and example.key_digest in digests


def lessons_for(basis: Basis, node: BaseNode) -> dict[str, Lesson]:
    """By key point."""
    lessons = {}
    for field in explanations_of(node).values() if basis.graph.learn and basis.assessment_id else ():
        for wordings in field.expect:
            rows = Example.objects.filter(
                assessment=basis.assessment_id, key_digest=key_digest(node, wordings), in_use=True
            )
            if ruled := tuple(
                Ruled(*row) for row in rows.values_list("pk", "text", "made", "probability")[:MOST_EXAMPLES]
            ):
                lessons[wordings[0]] = lesson_from(ruled, basis.graph.language)
    return lessons
