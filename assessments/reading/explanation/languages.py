"""Which models read which language, and how far they are trusted in it."""

from contextlib import AbstractContextManager

from django.conf import settings

from assessments.reading.lexicon import lexicon
from documents import encoders

# Those in which the multilingual grader has been measured against people's marks.
MEASURED = ("de",)


def is_covered(language: str) -> bool:
    """Whether the usual encoders can be trusted with explanations in this language."""
    return lexicon(language).code in settings.EXPLANATION_LANGUAGES


def needs_multilingual(language: str) -> bool:
    return not is_covered(language) and encoders.has_multilingual()


def models_for(language: str) -> AbstractContextManager[None]:
    return encoders.multilingual(needs_multilingual(language))


def can_read(language: str) -> bool:
    """Whether the encoders that are in use at this moment can."""
    return is_covered(language) or encoders.is_multilingual()


def is_unmeasured(language: str) -> bool:
    return encoders.is_multilingual() and lexicon(language).code not in MEASURED
