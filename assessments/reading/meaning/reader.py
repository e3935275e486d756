"""Rules first, then meaning: whatever a typed field's rules did not settle goes to the models."""

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.languages import can_read
from assessments.reading.meaning import lists, numbers, terms, yes_or_no
from assessments.reading.message import Message
from assessments.reading.scoring.lessons import Examples
from documents.encoders import Models


def by_meaning(
    field: BaseField, reading: Reading, message: Message, context: QuestionContext, models: Models, examples: Examples
) -> Reading:
    """`message` is the part that the rules gave this field."""
    # Where negations and hedges can't be seen, only a bare answer is marked.
    if not (can_read(models, context.language) and message.lexicon.native):
        return reading
    match field:
        case TermField():
            return terms.read(field, reading, message, context, models, examples)
        case ListField():
            return lists.read_list(field, reading, message, context, models)
        case ChoiceField():
            return lists.read_choice(field, reading, message, context, models)
        case BooleanField():
            return yes_or_no.read(reading, message, context, models)
        case NumberField():
            return numbers.read(reading, message, context, models)
    return reading
