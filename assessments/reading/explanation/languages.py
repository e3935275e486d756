from django.conf import settings

from assessments.reading.lexicon import lexicon


def is_covered(language: str) -> bool:
    """Whether the configured encoders can be trusted with explanations in this language."""
    return lexicon(language).code in settings.EXPLANATION_LANGUAGES
