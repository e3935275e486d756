"""What rulings teach the grader about that one key point or term."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet

from assessments.attempts import log
from assessments.attempts.fingerprints import digest
from assessments.engine import events
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.term import TermField
from assessments.engine.nodes.base import BaseNode
from assessments.engine.observations import BY_MEANING, Observations, PointReading
from assessments.engine.state import SUSPECT, fold, observations_at
from assessments.models import Attempt, Case, Example, Version
from assessments.publishing.basis import Basis
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.grader import graders_for
from assessments.reading.explanation.reader import unaided_points
from assessments.reading.scoring.lessons import Ruled, unaided
from coaching.core.errors import Invalid
from documents.encoders import Models

# The newest this many for a key point. It bounds the work of a turn.
MOST_EXAMPLES = 300
LONGEST_WORDING = 6


def _key_digest(node: BaseNode, wordings: Sequence[str]) -> str:
    """Hashes a question and key point, since an example holds only for those that it was ruled on."""
    return digest(node.id, node.lines()[0], wordings)


def explanations_of(node: BaseNode) -> dict[str, ExplanationField]:
    return {name: field for name, field in node.captures.items() if isinstance(field, ExplanationField)}


def _terms_of(node: BaseNode) -> dict[str, tuple[str, ...]]:
    return {name: each.expect for name, each in node.captures.items() if isinstance(each, TermField) and each.expect}


def new_wordings(node: BaseNode, seen: Sequence[Observations]) -> dict[str, str]:
    """For each term that was never matched, the learner's name for it that is likeliest to mean the same."""
    found = {}
    for name, wordings in _terms_of(node).items():
        readings = [each.readings[name] for each in seen if name in each.readings]
        named = [each for each in readings if 0 < len(each.quote.split()) <= LONGEST_WORDING]
        if named and not any(each.value in wordings for each in readings):
            found[name] = max(reversed(named), key=lambda each: each.meaning.probability if each.meaning else 0).quote
    return found


def teach(attempt: Attempt, case: Case, verdict: events.RuledVerdict, is_asked_for: bool) -> None:
    """Only where the reviewer asks for it does a name become one of a term's wordings."""
    # An answer that was held as unsafe may be wrong and yet make its key points.
    can_teach = verdict == "correct" or (verdict == "incorrect" and (is_asked_for or case.reason_code != SUSPECT))
    examples = list(_examples_in(attempt, case, verdict == "correct", is_asked_for)) if can_teach else []
    if is_asked_for and not examples:
        raise Invalid(
            "not_an_example",
            "An example is a term in other words, or an explanation that was read. It is ruled incorrect, or "
            "correct with every key point needed.",
        )
    Example.objects.bulk_create(examples)


def _examples_in(attempt: Attempt, case: Case, made: bool, with_wordings: bool) -> Iterator[Example]:
    """Yields the unsaved examples that a ruling gives.

    Ruled incorrect, no message made the point. Ruled correct, the one that came closest did.
    """
    stored = log.read(attempt)
    node, seen = (
        attempt.version.graph.met_in(fold(stored)).by_id[case.node],
        observations_at(stored, case.node),
    )

    def example(wordings: Sequence[str], text: str, probability: float, grader: str = "") -> Example:
        return Example(
            case=case,
            assessment_id=attempt.assessment_id,
            key_digest=_key_digest(node, wordings),
            key_point=wordings[0],
            text=text,
            made=made,
            probability=probability,
            grader=grader,
        )

    def from_points(wordings: Sequence[str], points: list[PointReading], grader: str) -> Iterator[Example]:
        distinct = {point.excerpt: point for point in points}.values()
        for point in [max(distinct, key=unaided)] if made and distinct else distinct:
            yield example(wordings, point.excerpt, unaided(point), grader)

    for name, text in new_wordings(node, seen).items() if made and with_wordings else ():
        yield example(_terms_of(node)[name], text, 0)
    for name, wordings in _terms_of(node).items():
        readings = [each.readings[name] for each in seen if name in each.readings]
        # Where the last message was the key itself, the ruling says nothing of those before it.
        if readings and readings[-1].value not in wordings:
            yield from from_points(wordings, [each.meaning for each in readings if each.meaning], BY_MEANING)
    for name, field in explanations_of(node).items():
        readings = [each.readings[name] for each in seen if name in each.readings and each.readings[name].points]
        if not readings or (made and field.needed < len(field.expect)):
            continue
        for place, wordings in enumerate(field.expect):
            yield from from_points(wordings, [each.points[place] for each in readings], readings[0].reader)


def withdraw(case: Case) -> None:
    case.examples.all().delete()


def set_in_use(examples: QuerySet[Example], in_use: bool) -> int:
    return examples.update(in_use=in_use)


def is_current(example: Example, version: Version) -> bool:
    digests = {_key_digest(node, wordings) for node in version.graph.steps for wordings in _teachable(node).values()}
    return version.graph.learn and example.key_digest in digests


def _teachable(node: BaseNode) -> dict[str, tuple[str, ...]]:
    """The wordings of each key point and term, by the first of them."""
    points = [wordings for field in explanations_of(node).values() for wordings in field.expect]
    return {wordings[0]: wordings for wordings in (*points, *_terms_of(node).values())}


def examples_for(basis: Basis, node: BaseNode, translation: str = "") -> dict[str, tuple[Ruled, ...]]:
    """Returns a node's examples in use, by the first wording of their key point or term.

    Each teaches by how far a grader was off, so it holds only for answers to the same translation.
    """
    found = {}
    for first, wordings in _teachable(node).items() if basis.graph.learn and basis.assessment_id else ():
        rows = _in_use(basis, node, wordings, translation).values_list("pk", "text", "made", "probability", "grader")
        is_a_term = wordings in _terms_of(node).values()
        found[first] = tuple(Ruled(*row[:4], is_a_term and not row[4]) for row in rows[:MOST_EXAMPLES])
    return found


def _in_use(basis: Basis, node: BaseNode, wordings: Sequence[str], translation: str) -> QuerySet[Example]:
    in_use = Example.objects.filter(assessment=basis.assessment_id, in_use=True, case__attempt__language=translation)
    return in_use.filter(key_digest=_key_digest(node, wordings))


def read_again(basis: Basis, node: BaseNode, translated: BaseNode, context: QuestionContext, models: Models) -> None:
    """Rescores the examples that another grader scored, since each teaches by how far the grader was off."""
    grader, translation = graders_for(models, context.language).name, basis.graph.translation_for(context.language)
    for name, field in explanations_of(node).items():
        for wordings, as_read in zip(field.expect, explanations_of(translated)[name].expect, strict=True):
            for example in _in_use(basis, node, wordings, translation).exclude(grader=grader)[:MOST_EXAMPLES]:
                [point] = unaided_points(example.text, (as_read,), context, models)
                Example.objects.filter(pk=example.pk).update(probability=unaided(point), grader=grader)
