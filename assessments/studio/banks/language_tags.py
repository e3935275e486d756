"""Moodle's tags for a text in several languages: `<span class="multilang">`, the older `<lang>`, and `{mlang}`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assessments.reading.lexicon import locale_of
from assessments.studio.banks.building import Skip
from coaching.core.text.lines import base_of

# Stands for every language that has no text of its own.
OTHER = "other"
# Within a cloze question's gap, a brace is escaped.
MLANG = re.compile(r"\{\s*mlang(?:\s+([\w-]+(?:\s*,\s*[\w-]+)*))?\s*\\?\}", re.I)
TAG = re.compile(r"<(/?)(span|lang)\b([^<>]*)>", re.I)
LANG = re.compile(r"""\blang\s*=\s*["']?([\w-]+)""", re.I)
MULTILANG = re.compile(r"""\bclass\s*=\s*["']?[\w\s-]*\bmultilang\b""", re.I)
ONLY_LAYOUT = re.compile(r"(?:\s|&nbsp;|</?(?:p|br|div)\b[^<>]*>)*", re.I)
UNCLOSED = "one of its language tags is not closed"


@dataclass(frozen=True)
class Block:
    start: int
    end: int
    languages: list[str]
    words: str


def languages_in(text: str) -> list[str]:
    return [language for block in (*_braced(text), *_spans(text)) for language in block.languages]


def in_language(text: str, wanted: Sequence[str]) -> str:
    """The text as someone sees it who wants the first of these languages that it has."""
    text = _keeping(text, [list(_braced(text))], wanted)
    return _keeping(text, list(_runs(text, _spans(text))), wanted)


def closest(languages: Sequence[str], wanted: str) -> str | None:
    related = sorted((each for each in languages if base_of(each) == base_of(wanted)), key=len)
    return wanted if wanted in languages else next(iter(related), OTHER if OTHER in languages else None)


def _keeping(text: str, groups: list[list[Block]], wanted: Sequence[str]) -> str:
    pieces, end = list[str](), 0
    for group in filter(None, groups):
        offered = [language for block in group for language in block.languages]
        chosen = next(filter(None, (closest(offered, each) for each in wanted)), offered[0])
        for block in group:
            pieces += [text[end : block.start], block.words if chosen in block.languages else ""]
            end = block.end
    return "".join([*pieces, text[end:]])


def _code(written: str) -> str:
    """Moodle writes `pt_br`, and has packs such as `de_du` that are no locale."""
    language, _, region = written.strip().lower().replace("-", "_").partition("_")
    regional = f"{language}-{region.upper()}"
    return regional if len(region) == 2 and locale_of(regional) else language


def _braced(text: str) -> Iterator[Block]:
    tags = MLANG.finditer(text)
    for opening in tags:
        if not opening[1] or (closing := next(tags, None)) is None or closing[1]:
            raise Skip(UNCLOSED)
        words = text[opening.end() : closing.start()]
        yield Block(opening.start(), closing.end(), list(map(_code, opening[1].split(","))), words)


def _spans(text: str) -> Iterator[Block]:
    tags = TAG.finditer(text)
    for opening in tags:
        named = LANG.search(opening[3])
        if named and (opening[2].lower() == "lang" or MULTILANG.search(opening[3])):
            closing = _closing_of(opening, tags)
            yield Block(opening.start(), closing.end(), [_code(named[1])], text[opening.end() : closing.start()])


def _closing_of(opening: re.Match[str], tags: Iterator[re.Match[str]]) -> re.Match[str]:
    depth = 1
    for tag in tags:
        if tag[2].lower() == opening[2].lower():
            depth += -1 if tag[1] else 1
        if not depth:
            return tag
    raise Skip(UNCLOSED)


def _runs(text: str, spans: Iterator[Block]) -> Iterator[list[Block]]:
    """Spans that stand side by side are one text in several languages."""
    run: list[Block] = []
    for span in spans:
        is_repeated = any(each.languages == span.languages for each in run)
        if run and (is_repeated or not ONLY_LAYOUT.fullmatch(text, run[-1].end, span.start)):
            yield run
            run = []
        run.append(span)
    yield run
