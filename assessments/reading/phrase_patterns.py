"""Turns lists of phrases into regular expressions. The notation is explained at the top of `lexicons/en.toml`."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

_REGEX_PREFIX = "re:"
_TOKEN = re.compile(r"\.\.\.|\{\w+\}|.", re.S)
_ENDS_A_SEQUENCE = ("|", ")", "]", "...")
_MATCHES_NOTHING = "(?!)"


class NotationError(ValueError):
    """A lexicon's entry can't be read. The message says where, and why."""


def any_of(words: Iterable[str]) -> str:
    """A regular expression for any of these very words, the longest first."""
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or _MATCHES_NOTHING


def compile_entries(wanted: Mapping[str, object], file: str, lists: Mapping[str, object] = {}) -> dict[str, str]:
    """Each entry as a regular expression that tries its phrases in order.

    Phrases may also refer to `lists`. `file` is named in errors.
    """
    entries = {**lists, **wanted}
    sources: dict[str, str] = {}

    def source_of(name: str, within: tuple[str, ...] = ()) -> str:
        if name not in entries:
            raise _BadPhraseError(f"there is no list called {{{name}}}")
        if name in within:
            raise _BadPhraseError(f"{{{name}}} would contain itself")
        if name not in sources:
            sources[name] = _entry(entries[name], f"{file}, entry {name}", lambda to: source_of(to, (*within, name)))
        return sources[name]

    return {name: source_of(name) for name in wanted}


class _BadPhraseError(Exception):
    """What is wrong with a phrase, before it is known where the phrase stands."""


class _Piece(NamedTuple):
    source: str
    optional: bool = False


def _entry(phrases: object, place: str, look_up: Callable[[str], str]) -> str:
    if not isinstance(phrases, list) or not all(isinstance(phrase, str) for phrase in phrases):
        raise NotationError(f"{place}: must be a list of phrases, each in quotes")
    sources = []
    for phrase in phrases:
        try:
            if phrase.startswith(_REGEX_PREFIX):
                sources.append(_regex(phrase.removeprefix(_REGEX_PREFIX)))
            else:
                sources.append(_Parser(phrase, look_up).parse())
        except (_BadPhraseError, re.error) as error:
            raise NotationError(f'{place}, phrase "{phrase}": {error}') from None
    return "|".join(sources) or _MATCHES_NOTHING


def _regex(source: str) -> str:
    if not source:
        raise _BadPhraseError("the regular expression is missing")
    return re.compile(source).pattern


class _Parser:
    """Reads one phrase from left to right. A phrase is a sequence of words, and a word is a run of pieces."""

    def __init__(self, phrase: str, look_up: Callable[[str], str]) -> None:
        self._tokens = deque(_TOKEN.findall(phrase.replace("’", "'").replace("…", "...")))
        self._look_up = look_up

    def parse(self) -> str:
        source = self._sequence()
        if self._tokens:
            raise _BadPhraseError(f'"{self._tokens[0]}" is out of place')
        return source

    def _take(self, token: str) -> bool:
        found = bool(self._tokens) and self._tokens[0] == token
        if found:
            self._tokens.popleft()
        return found

    def _choices(self, closer: str) -> str:
        choices = [self._sequence()]
        while self._take("|"):
            choices.append(self._sequence())
        if not self._take(closer):
            raise _BadPhraseError(f'"{closer}" is missing')
        return f"(?:{'|'.join(choices)})"

    def _sequence(self) -> str:
        words = [self._word()]
        while self._take(" "):
            words.append(self._word())
        source = _spaced([word for word in words if word.source])
        if not self._take("..."):
            return source
        if self._tokens and self._tokens[0] not in ("|", ")", "]"):
            raise _BadPhraseError('nothing can follow "..."')
        follows_a_space = not words[-1].source
        return source + (r"\b.*" if follows_a_space else ".*")

    def _word(self) -> _Piece:
        pieces: list[_Piece] = []
        while self._tokens and self._tokens[0] not in (" ", *_ENDS_A_SEQUENCE):
            pieces.append(self._piece(starts_word=not pieces))
        if len(pieces) == 1:
            return pieces[0]
        if pieces and all(piece.optional for piece in pieces):
            raise _BadPhraseError("optional words need a space between them")
        return _Piece("".join(f"{piece.source}?" if piece.optional else piece.source for piece in pieces))

    def _piece(self, starts_word: bool) -> _Piece:
        token = self._tokens.popleft()
        if token == "[":
            return _Piece(self._choices("]"), optional=True)
        if token == "(":
            return _Piece(self._choices(")"))
        if token == "*":
            return _Piece(r"\w+" if starts_word else r"\w*")
        if token in ("{", "}", "+", "\\"):
            raise _BadPhraseError(f'"{token}" is out of place')
        if token.startswith("{"):
            return _Piece(f"(?:{self._look_up(token[1:-1])})")
        if token != token.lower():
            raise _BadPhraseError("phrases are written in lower case")
        return _Piece(f"{re.escape(token)}+" if self._take("+") else re.escape(token))


def _spaced(words: list[_Piece]) -> str:
    """The words with spaces between them. An optional word takes its space with it when it is left out."""
    first = next((at for at, word in enumerate(words) if not word.optional), None)
    if first is None:
        raise _BadPhraseError("every phrase and every choice needs a word that is not optional")
    before = [f"(?:{word.source} )?" for word in words[:first]]
    after = [f"(?: {word.source})?" if word.optional else f" {word.source}" for word in words[first + 1 :]]
    return "".join([*before, words[first].source, *after])
