"""Reading an explanation field. `read_explanation` is the whole of its way, from the message to the probabilities."""

from collections.abc import Sequence
from functools import lru_cache

from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.observations import PointReading, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.evidence import first_evidence, second_evidence
from assessments.reading.explanation.excerpts import Points, excerpts_for, sentences_of
from assessments.reading.explanation.grader import Graded, Graders, graders_for, less_sure
from assessments.reading.languages import can_read, is_unmeasured
from assessments.reading.message import Message
from assessments.reading.scoring.lessons import Examples, Lesson, Ruled, lesson_from, taught
from assessments.reading.typed.tokens import stems
from assessments.reading.whole_answer.parts import clauses_of
from documents.encoders import Models

MADE_ANYWAY = 0.5
# A quote has at most this many clauses. Of those that are about as like the key point, the shortest is taken.
LONGEST_RUN, AS_CLOSE = 3, 0.03


def read_explanation(
    field: ExplanationField,
    message: Message,
    before: Sequence[Message],
    context: QuestionContext,
    models: Models,
    examples: Examples,
) -> Reading:
    """Reads how well a message makes each of the field's key points. `before` is what the learner has said already."""
    said = sentences_of(message)
    if not said:
        return Reading(doubt="missing")
    if not can_read(models, context.language):
        return Reading(doubt="unsupported_language")

    # Saying the question back is no answer, unless the key itself has only the question's words.
    wordings = [Message.of(wording, context.language) for point in field.expect for wording in point]
    is_echo = _only_echoes(message, context) and not any(stems(each) <= context.asked_stems for each in wordings)

    # A follow-up may complete what came before, or stand in place of it, so it is graded both ways.
    earlier = [each for old in before if not _only_echoes(old, context) for each in sentences_of(old)]
    together = list(dict.fromkeys(earlier if is_echo and earlier else [*earlier, *said]))
    versions = [together] if is_echo or together == said else [together, said]
    graders = graders_for(models, context.language)
    graded = [grade(version, field.expect, context, models, graders) for version in versions]

    # Examples move each point, which then takes its better version.
    best = []
    for place, lesson in enumerate(lessons_for(field, context, models, examples)):
        moved = [each[place]._replace(point=taught(each[place].point, lesson)) for each in graded]
        best.append(max(moved, key=lambda each: each.point.probability))

    points = [_with_a_close_quote(each, context.language, models) for each in best]
    if is_unmeasured(models, context.language):
        points = [less_sure(point) for point in points]
    likeliest = max(best, key=lambda each: each.point.probability)
    return Reading(
        points=tuple(points),
        doubt="missing" if is_echo else None,
        similarity=_topicality(together, [each for version in graded for each in version], context, models),
        trouble="echo" if is_echo else likeliest.grader.trouble(likeliest.evidence, likeliest.point.probability),
        reader=graders.name,
    )


def grade(
    said: Sequence[str], points: Points, context: QuestionContext, models: Models, graders: Graders
) -> list[Graded]:
    """The entailment model reads the sentences closest to each key point, and the second reader those left in doubt."""
    graded = []
    for evidence in first_evidence(excerpts_for(said, points, context, models), context, models):
        each = graders.first.grade(evidence)
        if each.is_in_doubt and graders.second and (reader := models.english_reader):
            each = graders.second.grade(second_evidence(evidence, context.question, reader))
        graded.append(each)
    return graded


def unaided_points(text: str, points: Points, context: QuestionContext, models: Models) -> list[PointReading]:
    said = sentences_of(Message.of(text, context.language)) or ["-"]
    return [each.point for each in grade(said, points, context, models, graders_for(models, context.language))]


def lessons_for(
    field: ExplanationField, context: QuestionContext, models: Models, examples: Examples
) -> list[Lesson | None]:
    samples = sample_examples(field, context, models)
    return [lesson_from(examples.get(name, ()) + samples[name], context.language, models) for name in field.key()]


def sample_examples(field: ExplanationField, context: QuestionContext, models: Models) -> Examples:
    """The trainer's sample answers as examples.

    Where only some points are needed, a right answer is taken to make the likeliest of them.
    """
    found: dict[str, tuple[Ruled, ...]] = dict.fromkeys(field.key(), ())
    for text in (*field.right_answers, *field.wrong_answers):
        is_right = text in field.right_answers
        points = zip(field.key(), _sample_points(text, field.expect, context, models), strict=True)
        for name, point in sorted(points, key=lambda each: -each[1].probability)[: field.needed if is_right else None]:
            # An answer with only some of the points is wrong as a whole, and yet makes those.
            if is_right or field.needed == 1 or point.probability < MADE_ANYWAY:
                found[name] += (Ruled(None, point.excerpt, is_right, point.probability),)
    return found


_sample_points = lru_cache(maxsize=10_000)(unaided_points)


def _only_echoes(message: Message, context: QuestionContext) -> bool:
    said = stems(message)
    return bool(said) and said <= context.asked_stems and len(said) >= 0.8 * len(context.asked_stems)


def _with_a_close_quote(graded: Graded, language: str, models: Models) -> PointReading:
    """Cuts the quote down to the clauses that are most like the key point, since the others earned nothing."""
    quote = graded.point.quote
    clauses = clauses_of(quote, language)
    if len(clauses) < 2:
        return graded.point
    runs = [quote[first[0] : last[1]] for at, first in enumerate(clauses) for last in clauses[at : at + LONGEST_RUN]]
    likeness = models.embedder.embed(runs) @ models.vector(graded.evidence.excerpt.wording)
    close = [run for run, like in zip(runs, likeness, strict=True) if like >= likeness.max() - AS_CLOSE]
    return graded.point.model_copy(update={"quote": min(close, key=len)})


def _topicality(said: Sequence[str], graded: list[Graded], context: QuestionContext, models: Models) -> float:
    """How like the question, a key point or the key's passage the answer is."""
    answer, passage = models.embedder.embed([" ".join(said)])[0], models.vector(context.passage)
    cosines = [each.evidence.features[name] for each in graded for name in ("similarity", "like_question")]
    return round(max(*cosines, float(answer @ passage)), 4)
