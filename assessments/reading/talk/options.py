"""Which option someone means, when they have not named one. The guess counts only once they have confirmed it."""

from assessments.engine.fields.choice import ChoiceField
from assessments.engine.observations import BY_MEANING, Item, Reading
from assessments.reading.explanation.evidence import fixed_vector
from assessments.reading.message import TAKEN, Message
from assessments.reading.typed.tokens import stems
from documents import encoders
from documents.encoders import embedder, entailer, second_reader

OPTIONS_TO_WEIGH = 4
LIKELY, CLEAR_LEAD = 0.5, 0.25
LONGEST = 300


def meant(field: ChoiceField, message: Message) -> Reading | None:
    """`message` has had every other value taken out."""
    said = " ".join(message.cased.replace(TAKEN, " ").split())[:LONGEST]
    if not stems(message):
        return None
    vector = embedder().embed([said])[0]
    near = sorted(field.options, key=lambda each: -float(fixed_vector(each, embedder().name) @ vector))
    reader = second_reader() if "reader" in encoders.configured() else entailer()
    judged = reader.judge([(said, f"This is about {option}.") for option in near[:OPTIONS_TO_WEIGH]])
    (best, option), (second, _), *_ = sorted(zip((each.entails for each in judged), near, strict=False), reverse=True)
    if best < LIKELY or best - second < CLEAR_LEAD:
        return None
    clauses = [message.quote(*span) for span in message.clauses()]
    quote = max(clauses, key=lambda clause: embedder().cosine(clause, option))
    return Reading(items=(Item(value=option, quote=quote),), reader=BY_MEANING)
