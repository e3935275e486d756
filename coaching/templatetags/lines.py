"""The catalogues' lines, in templates."""

from datetime import date
from typing import Any

from babel import Locale
from django import template

from assessments import lines
from coaching.learn.languages import for_scripts

register = template.Library()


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
