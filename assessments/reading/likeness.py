"""How far one text is like another, or gives a key away."""

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.explanation import ExplanationField
from assessments.reading.message import Message
from assessments.reading.typed import keys
from assessments.reading.typed.phrases import find_phrases
from assessments.reading.typed.tokens import stems
from documents.encoders import Models

RELATED = 0.3


def is_related(question: str, text: str, language: str, models: Models) -> bool:
    return models.embedder.cosine(question, text) >= RELATED or shared_words(question, text, language) >= 0.5


def shared_words(claim: str, text: str, language: str) -> float:
    words = stems(Message.of(claim, language))
    return len(words & stems(Message.of(text, language))) / max(1, len(words))


def gives_away(field: BaseField, line: str, language: str) -> bool:
    said = Message.of(line, language)
    if isinstance(field, ExplanationField):
        points = [stems(Message.of(wording, language)) for point in field.expect for wording in point]
        return any(point and point <= stems(said) for point in points)
    if options := getattr(field, "options", None):
        return {found.value for found in find_phrases(said, {option: [option] for option in options})} == set(
            field.key()
        )
    return bool(keys.stated(field, line, language))
