"""What is said to learners. Code names a line by its English words, and the gettext catalogues beside it word it."""

import gettext
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale, dates
from babel.messages import Catalog, mofile, pofile

FOLDER = Path(__file__).with_name("catalogues")
LANGUAGES = ("en", *sorted(path.stem for path in FOLDER.glob("*.po")))
# A catalogue's comment on each line that must be sent to the browser.
FOR_SCRIPTS = "Said by a script."

# By each of a trainer's texts, its wordings in one other language.
Phrases = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Voice:
    language: str
    phrases: Phrases


_voice: ContextVar[Voice | None] = ContextVar("voice", default=None)


@contextmanager
def speaking(language: str, phrases: Phrases | None = None) -> Iterator[None]:
    token = _voice.set(Voice(language, phrases or {}))
    try:
        yield
    finally:
        _voice.reset(token)


def base_of(language: str) -> str:
    return language.replace("_", "-").partition("-")[0].lower()


def chosen() -> str:
    """Blank where nobody has said what language they want."""
    return voice.language if (voice := _voice.get()) else ""


def language() -> str:
    """The language that lines are worded in now. English stands in where there is no catalogue."""
    voice = _voice.get()
    return base_of(voice.language) if voice and base_of(voice.language) in LANGUAGES else "en"


def name_of(language: str) -> str:
    """As its own speakers call it."""
    name = Locale.parse(language.replace("-", "_")).display_name or language
    return name[0].upper() + name[1:]


@cache
def catalogue(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, language)


@cache
def translations(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    mofile.write_mo(compiled := BytesIO(), catalogue(language))
    return gettext.GNUTranslations(BytesIO(compiled.getvalue()))


def line(words: str) -> str:
    """Marks a line for the catalogues, where it is said only later."""
    return words


def say(words: str, /, **values: object) -> str:
    return words and translations(language()).gettext(words).format(**values)


def say_count(one: str, several: str, count: int, /, **values: object) -> str:
    return translations(language()).ngettext(one, several, count).format(**{"count": count} | values)


def quoted(words: object) -> str:
    return say("“{words}”", words=words)


def own(text: str) -> str:
    """A trainer's text, in their own translation if they gave one."""
    voice = _voice.get()
    return voice.phrases.get(text, [text])[0] if voice else text


def day(when: date, with_weekday: bool = False) -> str:
    if language() == "en":
        return f"{when:%A} {when.day} {when:%B %Y}" if with_weekday else f"{when.day} {when:%B %Y}"
    return dates.format_date(when, "full" if with_weekday else "long", language())
