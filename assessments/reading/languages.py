"""Which models read which language, and how far they are trusted in it."""

from django.conf import settings

from assessments.reading.lexicon import lexicon
from documents import encoders
from documents.encoders import Models

# Those in which the multilingual grader has been measured against people's marks.
MEASURED = ("de",)


def is_covered(language: str) -> bool:
    """Whether the usual models can be trusted with explanations in this language."""
    return lexicon(language).code in settings.EXPLANATION_LANGUAGES


def models_for(language: str) -> Models:
    return encoders.usual() if is_covered(language) else encoders.multilingual()


def can_read(models: Models, language: str) -> bool:
    return is_covered(language) or models.is_multilingual


def has_models(language: str) -> bool:
    return can_read(models_for(language), language)


def is_unmeasured(models: Models, language: str) -> bool:
    return models.is_multilingual and lexicon(language).code not in MEASURED
