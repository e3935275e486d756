"""Whether the passage that states a key answers its question. A handbook says "28 days" about many things."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.number import NumberField
from assessments.reading.claims import lead_of
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed import keys
from assessments.reading.typed.quantities import Scale
from assessments.reading.typed.registry import readers
from assessments.reading.typed.stance import is_negative
from coaching.core.text.plain import sentences
from documents.encoders import Models
from documents.services.passages import Library, Passage
from documents.services.search import in_order_of_relevance

CHUNKS, SENTENCES, SENTENCES_BEFORE, SENTENCES_AFTER = 3, 6, 2, 1
SURELY_ANSWERS, ANSWERS, DOES_NOT = 0.9, 0.5, 0.2
# In the ranker's log-odds.
FAR_LESS_RELEVANT = 5.0


@dataclass(frozen=True)
class Candidate:
    passage: Passage
    # It stands among these, which may say what it is about.
    heading: str
    neighbours: list[str]

    def in_context(self, without: str = "") -> str:
        return " ".join([f"{self.heading}:", *(each for each in self.neighbours if each != without)]).lstrip(": ")


@dataclass(frozen=True)
class Better:
    """The passage that best answers the question, where the key's own doesn't give the key as the answer."""

    passage: Passage
    states_the_key: bool = False
    # The other value that it gives, where the models are sure of one.
    value: str = ""


def better_answer(
    question: str, field: BaseField, tied: Passage, library: Library, language: str, models: Models
) -> Better | None:
    def states(text: str) -> bool:
        return bool(keys.stated(field, text, language))

    own = next((each for each in sentences(tied.text) if states(each)), None)
    near = _nearest(question, library, models)
    if own is None or not near:
        return None
    ranked = [near[place] for place in in_order_of_relevance(question, [each.passage.text for each in near], models)]
    best, key = ranked[0], field.key()[0]
    rival = "" if best.passage.text == own else best.passage.text
    in_context = next((each.in_context(without=rival) for each in near if each.passage.text == own), own)
    if _support(in_context, question, key, models) >= DOES_NOT:
        return None
    for other in [each for each in ranked if states(each.passage.text) and each.passage.text != own][:1]:
        if _support(other.in_context(), question, key, models) >= ANSWERS:
            return Better(other.passage, states_the_key=True)
    values = _values_in(best.passage.text, field, QuestionContext(question, language))
    for value in [each for each in values if not states(each)][:2]:
        if (support := _support(best.in_context(), question, value, models)) >= ANSWERS:
            return Better(best.passage, value=value if support >= SURELY_ANSWERS else "")
    if states(best.passage.text):
        is_banned = field.type == "term" and is_negative(Message.of(best.passage.text, language))
        return Better(best.passage) if is_banned else None
    return Better(best.passage) if _is_far_less_relevant(question, own, best.passage.text, models) else None


def _nearest(question: str, library: Library, models: Models) -> list[Candidate]:
    found = []
    for hit in library.ranked_chunks(question, CHUNKS, models):
        said = sentences(hit.text)
        for place, text in enumerate(said):
            neighbours = said[max(0, place - SENTENCES_BEFORE) : place + 1 + SENTENCES_AFTER]
            found.append(Candidate(Passage(hit.document, hit.edition, hit.page, text), hit.heading, neighbours))
    likeness = models.vectors([each.passage.text for each in found]) @ models.vector(question) if found else np.zeros(0)
    return [found[place] for place in np.argsort(-likeness)[:SENTENCES]]


def _support(text: str, question: str, answer: str, models: Models) -> float:
    if models.second_reader:
        return models.second_reader.judge([(text, f"Question: {lead_of(question)} Answer: {answer}")])[0].entails
    return models.entailer.judge([(text, f"{lead_of(question)} {answer}")])[0].entails


def _values_in(text: str, field: BaseField, context: QuestionContext) -> Iterator[str]:
    """The text's own words for each value that could be this field's answer."""
    said = Message.of(text, context.language)
    if isinstance(field, NumberField):
        yield from (said.quote(*each.span) for each in Scale(field, context).quantities(said) if each.fit != "foreign")
    elif values := readers()[field.type].values:
        yield from (said.quote(*each.span) for each in values(said))


def _is_far_less_relevant(question: str, own: str, best: str, models: Models) -> bool:
    if not models.ranker:
        return False
    ours, theirs = models.ranker.relevance(question, [own, best])
    return theirs > 0 and theirs - ours >= FAR_LESS_RELEVANT
