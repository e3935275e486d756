"""Reading an explanation field."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.observations import PointReading, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import Evidence, fixed_vector, gather
from assessments.reading.explanation.excerpts import sentences_of
from assessments.reading.explanation.grader import graders
from assessments.reading.explanation.languages import can_read, is_unmeasured
from assessments.reading.explanation.lessons import Lesson, Ruled, lesson_from
from assessments.reading.explanation.second_look import against_passage, look_again
from assessments.reading.explanation.spelling import Mender
from assessments.reading.explanation.weighing import Look, last_look, less_sure, taught, trouble_with, weigh
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stems
from assessments.reading.whole_answer.parts import clauses_of
from documents.encoders import embedder

Points = tuple[tuple[str, ...], ...]
Examples = Mapping[str, tuple[Ruled, ...]]

MADE_ANYWAY = 0.5
# A quote has at most this many clauses. Of those that are about as like the key point, the shortest is taken.
LONGEST_RUN, AS_CLOSE = 3, 0.03


def read_explanation(
    field: ExplanationField,
    message: Message,
    before: Sequence[Message],
    context: QuestionContext,
    examples: Examples,
) -> Reading:
    """Reads how well a message makes each of the field's key points.

    `before` is what the learner has said already, and `examples` what reviewers have taught, by key point.
    """
    said = sentences_of(message)
    if not said:
        return Reading(doubt="missing")
    if not can_read(context.language):
        return Reading(doubt="unsupported_language")
    lessons = lessons_for(field, context, examples)
    wordings = [Message.of(wording, context.language) for point in field.expect for wording in point]
    # Where the key itself has only the question's words, so may a right answer.
    may_echo = any(stems(each) <= context.asked_stems for each in wordings)
    is_echo = _only_echoes(message, context) and not may_echo
    earlier = [each for old in before if not _only_echoes(old, context) for each in sentences_of(old)]
    together = tuple(dict.fromkeys(earlier if is_echo and earlier else [*earlier, *said]))
    # A follow-up may complete what came before, or stand in place of it.
    versions = dict.fromkeys([together] if is_echo else [together, tuple(said)])
    looks = [_examine(each, field.expect, context) for each in versions]
    best = [
        max(
            ((taught(weigh(*look[place]), lesson), look[place]) for look in looks), key=lambda each: each[0].probability
        )
        for place, lesson in enumerate(lessons)
    ]
    best = [(_with_a_close_quote(point, look[0].wording, context.language), look) for point, look in best]
    point, look = max(best, key=lambda each: each[0].probability)
    return Reading(
        points=tuple(less_sure(point) if is_unmeasured(context.language) else point for point, _ in best),
        doubt="missing" if is_echo else None,
        similarity=_topicality(together, [evidence for each in looks for evidence, _ in each], context),
        trouble="echo" if is_echo else trouble_with(*look, point),
        reader=graders(context.language).name,
    )


def lessons_for(field: ExplanationField, context: QuestionContext, examples: Examples) -> list[Lesson | None]:
    samples = sample_examples(field, context)
    return [lesson_from(examples.get(name, ()) + samples[name], context.language) for name in field.key()]


def _with_a_close_quote(point: PointReading, wording: str, language: str) -> PointReading:
    """Cuts the quote down to the clauses that are most like the key point, since the others earned nothing."""
    clauses = clauses_of(point.quote, language)
    if len(clauses) < 2:
        return point
    runs = [
        point.quote[first[0] : last[1]] for at, first in enumerate(clauses) for last in clauses[at : at + LONGEST_RUN]
    ]
    likeness = embedder().embed(runs) @ fixed_vector(wording, embedder().name)
    close = [run for run, like in zip(runs, likeness, strict=True) if like >= likeness.max() - AS_CLOSE]
    return point.model_copy(update={"quote": min(close, key=len)})


def _examine(said: Sequence[str], points: Points, context: QuestionContext) -> list[Look]:
    """For each key point, the evidence in these sentences and the grader that should weigh it."""
    found, wordings = graders(context.language), [wording for point in points for wording in point]
    mend = Mender([context.question, context.passage, *wordings], context.language)
    return [
        last_look(first, found, partial(look_again, context.question, first), partial(against_passage, context, first))
        for first in gather(context.question, said, points, context.language, mend=mend)
    ]


def unaided_points(text: str, points: Points, context: QuestionContext) -> list[PointReading]:
    said = sentences_of(Message.of(text, context.language)) or ["-"]
    return [weigh(*look) for look in _examine(said, points, context)]


def first_reading(text: str, points: Points, context: QuestionContext) -> list[PointReading]:
    """The first reader's view alone, which takes a quarter of the time."""
    said = sentences_of(Message.of(text, context.language))
    mend = Mender([context.question, context.passage, *(each for point in points for each in point)], context.language)
    found = gather(context.question, said, points, context.language, mend=mend) if said else []
    return [weigh(evidence, graders(context.language).first) for evidence in found]


def sample_examples(field: ExplanationField, context: QuestionContext) -> dict[str, tuple[Ruled, ...]]:
    """The trainer's sample answers as examples, by key point.

    Where only some points are needed, a right answer is taken to make the likeliest of them.
    """
    found: dict[str, tuple[Ruled, ...]] = dict.fromkeys(field.key(), ())
    for text in (*field.right_answers, *field.wrong_answers):
        is_right = text in field.right_answers
        points = zip(
            field.key(), _sample_points(text, field.expect, context, graders(context.language).name), strict=True
        )
        for name, point in sorted(points, key=lambda each: -each[1].probability)[: field.needed if is_right else None]:
            # An answer with only some of the points is wrong as a whole, and yet makes those.
            if is_right or field.needed == 1 or point.probability < MADE_ANYWAY:
                found[name] += (Ruled(None, point.excerpt, is_right, point.probability),)
    return found


@lru_cache(maxsize=10_000)
def _sample_points(text: str, points: Points, context: QuestionContext, grader: str) -> list[PointReading]:
    return unaided_points(text, points, context)


def _only_echoes(message: Message, context: QuestionContext) -> bool:
    said = stems(message)
    return bool(said) and said <= context.asked_stems and len(said) >= 0.8 * len(context.asked_stems)


def _topicality(said: Sequence[str], found: list[Evidence], context: QuestionContext) -> float:
    """How like the question, a key point or the key's passage the answer is."""
    answer, passage = embedder().embed([" ".join(said)])[0], fixed_vector(context.passage, embedder().name)
    cosines = [evidence.features[name] for evidence in found for name in ("similarity", "like_question")]
    return round(max(*cosines, float(answer @ passage)), 4)
