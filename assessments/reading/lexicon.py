"""Loads a language's function words and phrase patterns. A new language is one file in `lexicons/`."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError

from assessments.reading.phrase_patterns import NotationError, compile_entries

FOLDER = Path(__file__).with_name("lexicons")


@dataclass(frozen=True, eq=False)
class Lexicon:
    code: str
    locale: Locale
    # False where English stands in. Negation and hedges can't be seen then, so only a bare answer is read.
    native: bool
    words: dict[str, list[str]]
    function_words: frozenset[str]
    sources: dict[str, str]
    patterns: dict[str, re.Pattern[str]]
    shorthand: dict[str, str]

    def finds(self, name: str, text: str) -> bool:
        return self.patterns[name].search(text) is not None

    def is_content(self, word: str) -> bool:
        return word not in self.function_words


def locale_of(language: str) -> Locale | None:
    try:
        return Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


@cache
def lexicon(language: str) -> Lexicon:
    locale = locale_of(language) or Locale("en")
    path = FOLDER / f"{locale.language}.toml"
    file = path if path.exists() else FOLDER / "en.toml"
    entries = tomllib.loads(file.read_text(encoding="utf-8"))
    words = {name: text.split() for name, text in entries["words"].items()}
    sources = _sources(entries["patterns"], entries.get("lists", {}), file.name)
    patterns = {name: re.compile(rf"(?<![\w'])(?:{text})(?![\w'])") for name, text in sources.items()}
    function_words, shorthand = frozenset(words["function"]), entries.get("shorthand", {})
    return Lexicon(locale.language, locale, path.exists(), words, function_words, sources, patterns, shorthand)


def _sources(patterns: dict[str, object], lists: dict[str, object], file: str) -> dict[str, str]:
    """The regular expression of each pattern. The lists serve only as parts of them."""
    if twice := sorted(patterns.keys() & lists.keys()):
        raise NotationError(f"{file}, entry {twice[0]}: the name is used under both [patterns] and [lists]")
    compiled = compile_entries(patterns | lists, file)
    return {name: compiled[name] for name in patterns}
