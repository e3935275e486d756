"""Which option someone means, when they have not named one. The guess counts only once they have confirmed it."""

from assessments.engine.fields.choice import ChoiceField
from assessments.engine.observations import BY_MEANING, Item, Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import TAKEN, Message
from assessments.reading.typed import stance
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.tokens import content, stem, stems
from documents.encoders import Models
from documents.encoders.runtime import ANSWER_MARK

OPTIONS_TO_WEIGH = 4
# The reader seldom finds an option entailed outright, so what counts is its lead over the others.
POSSIBLE, CLEAR_LEAD = 0.1, 4
LONGEST = 300
SHORTEST_PART = 4


def named_in_part(field: ChoiceField, message: Message, context: QuestionContext) -> Reading | None:
    """Reads an option from a word that no other option has: "the chain one" is "a broken chain"."""
    code = message.lexicon.code
    words = {option: stems(Message.of(option, code)) for option in field.options}
    found = []
    for token in content(message):
        said = stem(token.form, code)
        fitting = [option for option in words if any(_is_part(said, word, code) for word in words[option])]
        if len(fitting) == 1:
            found.append(Mention(token.start, token.end, fitting[0]))
    if not found:
        return None
    chosen, quote = stance.single(message, found, context), message.quote
    if isinstance(chosen, str):
        items = {each.value: Item(value=each.value, quote=quote(*each.span)) for each in found}
        return Reading(doubt=chosen, items=tuple(items.values()), quote=quote(found[0].start, found[-1].end))
    return Reading(items=(Item(value=chosen.value, quote=quote(*chosen.span)),), reader=BY_MEANING)


def _is_part(said: str, word: str, language: str) -> bool:
    """German writes a compound as one word, so that a "Gebühr" may be the "Verspätungsgebühr"."""
    short, long = sorted([said, word], key=len)
    is_compound = language == "de" and len(short) >= SHORTEST_PART and (long.startswith(short) or long.endswith(short))
    return said == word or is_compound


def meant(field: ChoiceField, message: Message, question: str, models: Models) -> Reading | None:
    """`message` has had every other value taken out."""
    # What is left between those values, such as the "to" of a range, would only mislead.
    pieces = (Message.of(piece, message.lexicon.code) for piece in message.cased.split(TAKEN) if piece.strip())
    said = " ".join(piece.cased.strip() for piece in pieces if stems(piece))[:LONGEST]
    if not said:
        return None
    vector = models.embedder.embed([said])[0]
    near = sorted(field.options, key=lambda each: -float(models.vector(each) @ vector))
    reader = models.second_reader or models.entailer
    for premise, claim in ((said, "This is about"), (f"Question: {question} {ANSWER_MARK} {said}", "It is")):
        judged = reader.judge([(premise, f"{claim} {option}.") for option in near[:OPTIONS_TO_WEIGH]])
        (best, option), (second, _), *_ = sorted(zip((each.entails for each in judged), near, strict=False))[::-1]
        # Without the second reader, the embedder has to agree.
        if best >= max(POSSIBLE, CLEAR_LEAD * second) and (models.second_reader or option == near[0]):
            clauses = [message.quote(*span) for span in message.clauses()]
            quote = max(clauses, key=lambda clause: models.embedder.cosine(clause, option))
            return Reading(items=(Item(value=option, quote=quote),), reader=BY_MEANING)
    return None
