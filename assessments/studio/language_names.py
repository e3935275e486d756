"""The languages that a trainer picks from, by name."""

from functools import cache

from babel import Locale, localedata

from assessments.reading.lexicon import locale_of
from coaching.core.text import lines

# The region decides how dates and numbers are read, or how the language is written.
REGIONAL = ("en-GB", "en-US", "en-AU", "en-CA", "en-IE", "en-IN", "de-AT", "de-CH", "es-MX", "fr-CA", "pt-BR", "pt-PT")


def name(code: str) -> str:
    """In English, as the admin is. A code that names no language is left as it was typed."""
    locale = locale_of(code)
    return (locale and locale.english_name) or code


@cache
def choices() -> list[tuple[str, str]]:
    """Those that Plumbline's own lines are in come first."""
    english = Locale("en").languages
    plain = [(code, english[code]) for code in localedata.locale_identifiers() if len(code) == 2 and code in english]
    named = [*plain, *((code, name(code)) for code in REGIONAL)]
    return sorted(named, key=lambda each: (not is_spoken(each[0]), each[1]))


def is_spoken(code: str) -> bool:
    return lines.base_of(code) in lines.LANGUAGES


def grouped(also: str = "") -> dict[str, dict[str, str]]:
    """For a list with headings. `also` is one that is in use, and may not be among the choices."""
    named = dict(choices()) | ({also: name(also)} if also else {})
    return {
        heading: {code: words for code, words in named.items() if is_spoken(code) == spoken}
        for heading, spoken in (("Fully translated", True), ("With Plumbline's own lines in English", False))
    }
