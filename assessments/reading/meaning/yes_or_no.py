"""A yes or a no that is only implied, or that the rest of the message turns round."""

from assessments.engine.observations import BY_MEANING, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.meaning import evidence
from assessments.reading.meaning.names import LONGEST
from assessments.reading.message import Message
from assessments.reading.spelling import Speller
from assessments.reading.typed.boolean import outright
from assessments.reading.typed.tokens import tokens
from documents.encoders import Models

# A word or two after a yes or a no, such as "please" or "you can't", are left to the rules.
FEW_WORDS = 2
TURNED_ROUND = 0.5
# The second reader tells yes from no in these little better than chance.
UNREAD = ("ar",)


def read(reading: Reading, message: Message, context: QuestionContext, models: Models) -> Reading:
    said = message.longest_part()
    more = tokens(message.without(each.span for each in outright(message)))
    is_implied = reading.doubt == "missing" and bool(more)
    if not (is_implied or (reading.doubt is None and len(more) > FEW_WORDS)) or len(said.split()) > LONGEST:
        return reading
    if message.lexicon.code in UNREAD or not (reader := models.english_reader):
        return reading
    corrected = Speller([context.question], context.language).corrected(said)
    found = evidence.of_yes_or_no(context.question, corrected, reader)
    chances = {True: evidence.chance("yes", found, models), False: evidence.chance("no", found, models)}
    if not is_implied:
        return Reading(doubt="hedged") if chances[not reading.value] >= TURNED_ROUND else reading
    value = max(chances, key=chances.__getitem__)
    sureness = min(chances[value], round(1 - chances[not value], 4))
    return (
        Reading(value=value, quote=said, sureness=sureness, reader=BY_MEANING) if sureness >= evidence.SURE else reading
    )
