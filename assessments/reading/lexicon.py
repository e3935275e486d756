"""Loads a language's function words and phrase patterns: a file in `lexicons/`, and one in `lexicons/figures/`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError

from assessments.reading.phrase_patterns import NotationError, any_of, compile_entries

FOLDER = Path(__file__).with_name("lexicons")
FIGURES = FOLDER / "figures"


@dataclass(frozen=True)
class Values:
    """Phrases that stand for numbers, as regular expressions by the number."""

    rows: dict[Decimal, str]

    @property
    def source(self) -> str:
        return "|".join(self.rows.values()) or any_of(())

    def of(self, phrase: str) -> Decimal | None:
        return next((value for value, source in self.rows.items() if re.fullmatch(source, phrase)), None)

    def within(self, text: str, ending: str = r"(?!\w)") -> Iterator[tuple[int, int, Decimal]]:
        """Where each phrase stands, and its number. They may overlap."""
        for value, source in self.rows.items():
            yield from ((*found.span(), value) for found in re.finditer(rf"(?<!\w)(?:{source}){ending}", text))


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
    values: dict[str, Values]
    shorthand: dict[str, str]

    def finds(self, name: str, text: str) -> bool:
        return self.patterns[name].search(text) is not None

    def lists(self, name: str, text: str) -> bool:
        return self.patterns[name].fullmatch(text) is not None

    def opens(self, name: str, text: str) -> bool:
        return self.patterns[name].match(text) is not None

    def closes(self, name: str, text: str) -> bool:
        return re.search(rf"(?<!\w)(?:{self.sources[name]}) ?$", text) is not None

    def word(self, name: str) -> str:
        """The word of an entry that has just one, or nothing where the language lacks the entry."""
        return "".join(self.words.get(name, ()))

    def is_content(self, word: str) -> bool:
        return word not in self.function_words


def locale_of(language: str) -> Locale | None:
    try:
        return Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


@cache
def languages() -> list[str]:
    """The codes of the languages that have a lexicon."""
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


@cache
def lexicon(language: str) -> Lexicon:
    locale = locale_of(language) or Locale("en")
    code, native = locale.language, locale.language in languages()
    base = code if native else "en"
    words: dict[str, list[str]] = {}
    sources: dict[str, str] = {}
    values: dict[str, Values] = {}
    shorthand: dict[str, str] = {}
    for path in filter(Path.exists, dict.fromkeys(_files(base, code))):
        entries, file = tomllib.loads(path.read_text(encoding="utf-8")), str(path.relative_to(FOLDER))
        words |= {name: text.split() for name, text in entries["words"].items()}
        sources |= _sources(entries["patterns"], entries.get("lists", {}), file)
        values |= {name: _values(name, entries, file) for name in entries.get("values", ())}
        shorthand |= entries.get("shorthand", {})
    patterns = {name: re.compile(rf"(?<![\w'])(?:{text})(?![\w'])") for name, text in sources.items()}
    return Lexicon(code, locale, native, words, frozenset(words["function"]), sources, patterns, values, shorthand)


def _files(base: str, code: str) -> list[Path]:
    """Later files replace the entries of earlier ones, so a language with no lexicon can still have its own figures."""
    return [FOLDER / f"{base}.toml", FIGURES / f"{base}.toml", FIGURES / f"{code}.toml"]


def _sources(patterns: dict[str, object], lists: dict[str, object], file: str) -> dict[str, str]:
    """The regular expression of each pattern. The lists serve only as parts of them."""
    if twice := sorted(patterns.keys() & lists.keys()):
        raise NotationError(f"{file}, entry {twice[0]}: the name is used under both [patterns] and [lists]")
    return compile_entries(patterns, file, lists)


def _values(name: str, entries: dict[str, Any], file: str) -> Values:
    rows = {f"{name}.{number}": phrases for number, phrases in entries["values"][name].items()}
    sources = compile_entries(rows, file, entries["patterns"] | entries.get("lists", {}))
    return Values({_number(row.partition(".")[2]): source for row, source in sources.items()})


def _number(written: str) -> Decimal:
    top, _, bottom = written.partition("/")
    return Decimal(top) / Decimal(bottom or 1)


@cache
def table(name: str, language: str) -> dict[str, str]:
    """What each word stands for, in an entry such as "1:one/a 2:two" that only some lexicons have."""
    rows = (row.split(":") for row in lexicon(language).words.get(name, ()))
    return {word.replace("_", " "): meaning for meaning, words in rows for word in words.split("/")}
