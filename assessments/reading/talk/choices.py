"""Which option someone means, when they have not named one. The guess counts only once they have confirmed it."""

from assessments.engine.fields.choice import ChoiceField
from assessments.engine.observations import BY_MEANING, Item, Reading
from assessments.reading.message import TAKEN, Message
from assessments.reading.typed.tokens import stems
from documents.encoders import Models
from documents.encoders.runtime import ANSWER_MARK

OPTIONS_TO_WEIGH = 4
# The reader seldom finds an option entailed outright, so what counts is its lead over the others.
POSSIBLE, CLEAR_LEAD = 0.1, 4
LONGEST = 300


def meant(field: ChoiceField, message: Message, question: str, models: Models) -> Reading | None:
    """`message` has had every other value taken out."""
    said = " ".join(message.cased.replace(TAKEN, " ").split())[:LONGEST]
    if not stems(message):
        return None
    vector = models.embedder.embed([said])[0]
    near = sorted(field.options, key=lambda each: -float(models.vector(each) @ vector))
    reader = models.second_reader or models.entailer
    for premise, claim in ((said, "This is about"), (f"Question: {question} {ANSWER_MARK} {said}", "It is")):
        judged = reader.judge([(premise, f"{claim} {option}.") for option in near[:OPTIONS_TO_WEIGH]])
        (best, option), (second, _), *_ = sorted(zip((each.entails for each in judged), near, strict=False))[::-1]
        if best >= max(POSSIBLE, CLEAR_LEAD * second):
            clauses = [message.quote(*span) for span in message.clauses()]
            quote = max(clauses, key=lambda clause: models.embedder.cosine(clause, option))
            return Reading(items=(Item(value=option, quote=quote),), reader=BY_MEANING)
    return None
