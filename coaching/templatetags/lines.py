"""The catalogues' lines, in templates."""

from datetime import date
from functools import cache
from typing import Any

from babel import Locale
from django import template

from coaching.core.text import lines

register = template.Library()
# Every rule for plurals repeats from here on, in steps of a hundred.
COUNTS = 200


@register.simple_tag
def say(words: str, **values: object) -> str:
    return lines.say(words, **values)


@register.simple_tag
def say_count(one: str, several: str, number: int, **values: object) -> str:
    return lines.say_count(one, several, number, **values)


@register.filter
def day(when: date | None) -> str:
    return lines.day(when) if when else ""


@register.simple_tag
def spoken() -> dict[str, Any]:
    language = lines.language()
    return {
        "code": language,
        "name": lines.name_of(language),
        "direction": Locale(language).text_direction,
        "choices": [(each, lines.name_of(each)) for each in lines.LANGUAGES],
        "for_scripts": for_scripts(language),
    }


@cache
def for_scripts(language: str) -> dict[str, Any]:
    """The lines that the pages' scripts say, and which of a line's forms goes with each count."""
    if language == "en":
        return {}
    plural = lines.translations(language).plural  # type: ignore[attr-defined]
    theirs = [each for each in lines.catalogue(language) if lines.FOR_SCRIPTS in each.auto_comments]
    return {
        "lines": {each.id[0] if each.pluralizable else each.id: each.string for each in theirs if not each.fuzzy},
        "forms": [plural(count) for count in range(COUNTS)],
    }
