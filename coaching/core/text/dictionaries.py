from functools import cache

from spellchecker import SpellChecker


@cache
def dictionary(language: str) -> SpellChecker | None:
    return SpellChecker(language=language, distance=1) if language in SpellChecker.languages() else None
