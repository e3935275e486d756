"""What a learner hears the parts of a question called."""

import re
from collections import Counter
from collections.abc import Mapping

from assessments.engine.fields.base import BaseField
from coaching.core.text.lines import line, own, say

# The ids that the studio and the importer make up.
MADE_UP = re.compile(r"(?:answer|value|part|blank)(?:[-_]?([0-9]+))?", re.I)
PLACES = (
    line("the first part"),
    line("the second part"),
    line("the third part"),
    line("the fourth part"),
    line("the fifth part"),
    line("the sixth part"),
)
KINDS = {
    "number": line("the number"),
    "integer": line("the number"),
    "date": line("the date"),
    "time": line("the time of day"),
    "choice": line("the choice"),
    "boolean": line("the yes or no"),
    "list": line("the list"),
    "term": line("the name or term"),
    "explanation": line("the explanation"),
}


def label(name: str, field: BaseField) -> str:
    """A field's name where there is no question to go by, as in an intake."""
    if not field.label and (made_up := MADE_UP.fullmatch(name)):
        return _by_place(int(made_up[1] or 1))
    return own(field.label or name.replace("_", " ").replace("-", " "))


def in_question(question: str, fields: Mapping[str, BaseField]) -> dict[str, str]:
    """By id: the label, or the question's own word for the part, or its kind if that tells it apart, or its place."""
    kinds = Counter(KINDS.get(field.type) for field in fields.values())

    def name_of(place: int, name: str, field: BaseField) -> str:
        words, kind = label(name, field), KINDS.get(field.type)
        if field.label or (not MADE_UP.fullmatch(name) and re.search(rf"\b{re.escape(words)}\b", question, re.I)):
            return words
        return say(kind) if kind and kinds[kind] == 1 else _by_place(place)

    return {name: name_of(place, name, field) for place, (name, field) in enumerate(fields.items(), 1)}


def is_a_kind(words: str) -> bool:
    return words in map(say, KINDS.values())


def places() -> list[str]:
    return [say(each) for each in PLACES]


def _by_place(place: int) -> str:
    return say(PLACES[place - 1]) if 0 < place <= len(PLACES) else say("part {page}", page=place)
