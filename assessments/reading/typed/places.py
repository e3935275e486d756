"""A learner who was asked for "the second part" may say which value is which in those words."""

import re
from collections.abc import Mapping

from assessments.engine import part_names
from assessments.engine.fields.base import BaseField
from assessments.reading.message import Message
from assessments.reading.typed.phrases import find_phrases
from coaching.core.text.plain import Span


def with_places(fields: Mapping[str, BaseField], question: str) -> dict[str, BaseField]:
    """Adds to a field's label the place that the learner knows it by."""
    heard = part_names.in_question(question, fields)
    return {
        name: field.model_copy(update={"label": f"{part_names.label(name, field)}, {heard[name]}"})
        if heard[name] in part_names.places() and heard[name] != part_names.label(name, field)
        else field
        for name, field in fields.items()
    }


def places_of(fields: Mapping[str, BaseField]) -> list[str]:
    labels = [part_names.label(name, field) for name, field in fields.items()]
    return [place for place in part_names.places() if any(each.endswith(place) for each in labels)]


def places_named(message: Message, fields: Mapping[str, BaseField]) -> list[Span]:
    """Where the message names a part by its place. The "second" of "the second is 12" is no 2."""
    if not (used := places_of(fields)):
        return []
    articles = message.lexicon.words["articles"]
    phrases = {place: [" ".join(word for word in place.split() if word not in articles)] for place in used}
    whole = [found.span for found in find_phrases(message, phrases)]
    # In "the second of May" it is a value after all.
    if any(field.type == "date" for field in fields.values()):
        return whole
    shared = set.intersection(*(set(place.split()) for place in part_names.places()))
    ordinals = "|".join(re.escape(word) for place in used for word in place.split() if word not in shared)
    opening = "|".join(["^", "[,.;] ?", *(rf"\b{re.escape(each)} " for each in articles)])
    return [*whole, *(found.span(1) for found in re.finditer(rf"(?:{opening})({ordinals})\b", message.text))]
