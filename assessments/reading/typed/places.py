"""A learner who was asked for "the second part" may say which value is which in those words."""

import re
from collections.abc import Mapping

from assessments.engine import part_names
from assessments.engine.fields.base import BaseField
from assessments.reading.message import Message
from assessments.reading.typed.phrases import find_phrases
from coaching.core.text.plain import Span


def with_places(fields: Mapping[str, BaseField], question: str) -> dict[str, BaseField]:
    """Labels each field by its own words, and by the place that the learner knows it by."""
    heard = part_names.in_question(question, fields)
    places = {name: heard[name] for name in fields if heard[name] in part_names.places()}
    # After "What is the fine for a second offence, and for a first?", "the first" is the offence.
    if any(re.search(rf"\b{re.escape(_ordinal_in(place))}\b", question, re.I) for place in places.values()):
        places = {}

    def labelled(name: str, field: BaseField) -> BaseField:
        words = re.sub("[-_]", " ", name) if part_names.MADE_UP.fullmatch(name) else part_names.label(name, field)
        return field.model_copy(update={"label": f"{words} {places.get(name, '')}".strip()})

    return {name: field if field.label else labelled(name, field) for name, field in fields.items()}


def places_of(fields: Mapping[str, BaseField]) -> dict[str, str]:
    """By name, for the fields that go by one."""
    labels = {name: part_names.label(name, field) for name, field in fields.items()}
    return {name: place for place in part_names.places() for name in fields if labels[name].endswith(place)}


def places_named(message: Message, fields: Mapping[str, BaseField]) -> dict[Span, str]:
    """Where the message names a field by its place. The "second" of "the second is 12" is no 2."""
    if not (places := places_of(fields)):
        return {}
    articles = message.lexicon.words["articles"]
    phrases = {
        name: [" ".join(each for each in words.split() if each not in articles)] for name, words in places.items()
    }
    whole = {found.span: found.value for found in find_phrases(message, phrases)}
    # In "the second of May" it is a value after all.
    if any(field.type == "date" for field in fields.values()):
        return whole
    return whole | _named_by_ordinal(message.without(whole), places)


def _named_by_ordinal(message: Message, places: Mapping[str, str]) -> dict[Span, str]:
    names = {_ordinal_in(place): name for name, place in places.items()}
    ordinal = rf"\b({'|'.join(map(re.escape, names))})\b"
    # Beside "first aid" or "second offence", an ordinal is about the subject.
    if any(message.lexicon.is_content(found[2]) for found in re.finditer(rf"{ordinal}[ -]([^\W\d]+)", message.text)):
        return {}
    articles = _common_words().intersection(message.lexicon.words["articles"])
    opening = "|".join(["^", "[,.;] ?", *(rf"\b{re.escape(each)} " for each in articles)])
    return {found.span(1): names[found[1]] for found in re.finditer(f"(?:{opening}){ordinal}", message.text)}


def _ordinal_in(place: str) -> str:
    return " ".join(word for word in place.split() if word not in _common_words())


def _common_words() -> set[str]:
    return set.intersection(*(set(place.split()) for place in part_names.places()))
