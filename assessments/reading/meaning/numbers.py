"""Which of several numbers is given as the answer. The key plays no part."""

from assessments.engine.observations import BY_MEANING, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.meaning import evidence
from assessments.reading.meaning.names import LONGEST
from assessments.reading.message import Message
from documents.encoders import Models


def read(reading: Reading, message: Message, context: QuestionContext, models: Models) -> Reading:
    said = message.original
    if reading.doubt != "which_one" or len(said.split()) > LONGEST or not (reader := models.second_reader):
        return reading
    found = evidence.of_numbers(context.question, said, [item.quote for item in reading.items], reader)
    chances = [evidence.chance("number", each, models) for each in found]
    chosen = reading.items[chances.index(max(chances))]
    # One with no value has a doubt of its own.
    if max(chances) < evidence.SURE or not chosen.value:
        return reading
    return Reading(value=chosen.value, quote=chosen.quote, sureness=max(chances), reader=BY_MEANING)
