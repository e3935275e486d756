"""Which of several numbers is given as the answer. The key plays no part."""

from assessments.engine.observations import BY_MEANING, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.meaning import evidence, scorers
from assessments.reading.meaning.names import LONGEST
from assessments.reading.message import Message
from documents import encoders


def read(reading: Reading, message: Message, context: QuestionContext) -> Reading:
    second, said = scorers.second_reader(), message.original
    if reading.doubt != "which_one" or second is None or encoders.is_multilingual() or len(said.split()) > LONGEST:
        return reading
    found = evidence.of_numbers(context.question, said, [item.quote for item in reading.items], second)
    chances = [scorers.chance("number", each) for each in found]
    chosen = reading.items[chances.index(max(chances))]
    # One with no value has a doubt of its own.
    if max(chances) < scorers.SURE or not chosen.value:
        return reading
    return Reading(value=chosen.value, quote=chosen.quote, sureness=max(chances), reader=BY_MEANING)
