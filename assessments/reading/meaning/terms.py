"""A term in other words than the key's."""

from assessments.engine.fields.base import SURELY_NOT
from assessments.engine.fields.term import TermField
from assessments.engine.observations import BY_MEANING, PointReading, Reading
from assessments.engine.thresholds import Thresholds
from assessments.reading.context import QuestionContext
from assessments.reading.meaning import names
from assessments.reading.message import Message
from assessments.reading.scoring.lessons import RAISED_TO, Examples, Lesson, lesson_from, taught
from assessments.reading.typed import stance
from assessments.reading.typed.rivals import rivals
from assessments.reading.typed.term import mentions
from assessments.reading.typed.tokens import stems
from documents.encoders import Models

MOST_NAMES = 3
NOT_RULED_OUT = 0.3
# One word can make a name another thing's, so rulings on like names never spare it a check.
MOST_TAUGHT = 0.9


def read(
    field: TermField, reading: Reading, message: Message, context: QuestionContext, models: Models, examples: Examples
) -> Reading:
    wordings, said = field.expect or (), message.longest_part()
    if field.exact or field.match_case or reading.value in wordings or reading.doubt in ("negated", "unassigned"):
        return reading
    known = mentions(field, message)
    others = rivals(message, known, context) if reading.doubt == "hedged" else []
    is_denied = any(stance.is_denied(message, each, context) for each in (*known, *others))
    if not stems(message) or is_denied or (known and not 0 < len(others) <= MOST_NAMES):
        return reading

    def chance_of(words: str) -> float | None:
        return names.chances(words, {"key": wordings}, context, models).get("key")

    if (chance := 1.0 if known else chance_of(said)) is None:
        return reading
    if chance >= SURELY_NOT and others:
        # Several names are one answer only if each means the key. If not, that doesn't show the answer to be wrong.
        each = [chance_of(message.quote(*other.span)) or 0 for other in others[:MOST_NAMES]]
        chance = max(min(chance, *each, 1 if len(others) <= MOST_NAMES else 0), min(chance, NOT_RULED_OUT))
    if reading.doubt == "missing":
        # It has only the question's words, or vague ones.
        chance = min(chance, NOT_RULED_OUT)
    # A sentence that is nothing like the key is one wrong answer, whatever an "and" joins in it.
    is_joined = bool(others and not known) and not message.lexicon.finds("alternative", message.text)
    is_one_answer = is_joined and chance < Thresholds().reject
    most = NOT_RULED_OUT if reading.doubt in ("hedged", "missing") else MOST_TAUGHT
    point = PointReading(probability=chance, quote=said, excerpt=message.original, evidence={RAISED_TO: most})
    return Reading(
        value=reading.value or said,
        quote=said,
        meaning=taught(point, lesson_for(field, context, models, examples)),
        otherwise=None if is_one_answer else reading.doubt,
        reader=BY_MEANING,
    )


def lesson_for(field: TermField, context: QuestionContext, models: Models, examples: Examples) -> Lesson | None:
    ruled = examples.get(field.expect[0], ()) if field.expect else ()
    return lesson_from(tuple(each for each in ruled if not each.is_wording), context.language, models)
