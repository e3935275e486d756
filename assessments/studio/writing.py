"""Writing an assessment as YAML, so that it reads back the same and keeps the trainer's comments."""

import re
from contextlib import suppress
from itertools import dropwhile, pairwise
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from assessments.authoring import load_yaml
from coaching.core.errors import Invalid

WIDTH = 110
PLAIN_SCALAR = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?|\d{4}-\d\d-\d\d|true|false")
# What opens an entry of a mapping, and of a list.
OPENERS: dict[type, type] = {dict: yaml.KeyToken, list: yaml.BlockEntryToken}
CLOSING_BRACKETS = (yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)
FRAMING = (yaml.BlockMappingStartToken, yaml.BlockSequenceStartToken, yaml.BlockEndToken, yaml.DocumentEndToken)


def as_text(data: Any) -> Any:
    """Turns every scalar into text, as the YAML reader would give it."""
    if isinstance(data, dict):
        return {str(key): as_text(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [as_text(item) for item in data]
    return None if data is None else str(data).lower() if isinstance(data, bool) else str(data).replace("\xa0", " ")


class Dumper(yaml.SafeDumper):
    """A YAML writer that leaves numbers unquoted and indents lists."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        is_plain = kind is yaml.ScalarNode and PLAIN_SCALAR.fullmatch(value)
        return self.DEFAULT_SCALAR_TAG if is_plain else super().resolve(kind, value, implicit)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def dump(data: Any, in_brackets: bool = False) -> str:
    layout: dict[str, Any] = {"sort_keys": False, "width": WIDTH, "default_flow_style": None if in_brackets else False}
    for allow_unicode in (True, False):
        # A few characters, such as U+0085, survive only as escapes.
        text: str = yaml.dump(as_text(data), Dumper=Dumper, allow_unicode=allow_unicode, **layout)
        if load_yaml(text) == as_text(data):
            break
    return text


def rewritten(source: str, data: Any) -> str:
    """`source` changed just where `data` differs. Where anchors or odd layout defeat that, it is written anew."""
    old, new = load_yaml(source), as_text(data)
    if old == new:
        return source
    if "#" in source:
        with suppress(yaml.YAMLError, Invalid, LookupError):
            if load_yaml(text := _edited(source, old, new)) == new:
                return text
    return dump(new)


def _edited(source: str, old: Any, new: Any) -> str:
    source = re.sub(r"\r\n?", "\n", source).replace("\xa0", " ").removesuffix("\n") + "\n"
    tokens: list[Any] = [each for each in yaml.scan(source) if not isinstance(each, (*FRAMING, yaml.StreamEndToken))]
    tokens = list(dropwhile(lambda each: not isinstance(each, yaml.KeyToken), tokens))
    start = tokens[0].start_mark.index - tokens[0].start_mark.column
    return source[:start] + _block(source, start, tokens, old, new) + source[_line_end(source, tokens[-1]) :]


class Entry(NamedTuple):
    """A key with its value, or an item of a list. `above` is the comments and blank lines before it."""

    above: str
    tokens: list[Any]


def _block(source: str, start: int, tokens: list[Any], old: Any, new: Any) -> str:
    """The lines of an indented mapping or list, changed from `old` to `new`."""
    opener, margin = type(tokens[0]), " " * tokens[0].start_mark.column
    cuts = [at for at, each in enumerate(tokens) if type(each) is opener and each.start_mark.column == len(margin)]
    entries = []
    for first, end in pairwise([*cuts, len(tokens)]):
        entries.append(Entry(source[start : tokens[first].start_mark.index - len(margin)], tokens[first:end]))
        start = _line_end(source, tokens[end - 1])
    lines = []
    if isinstance(new, list):
        for item, place in zip(new, _places(old, new), strict=True):
            if place is None:
                lines.append(indent(dump([item]), margin))
            else:
                above, own = entries[place]
                lines.append(above + margin + _entry(source, own, None, old[place], item))
        return "".join(lines)
    written = {entry.tokens[1].value: entry for entry in entries}
    for key, (above, own) in written.items():
        is_removed = key in old and key not in new
        lines.append(above if is_removed else above + margin + _entry(source, own, key, old.get(key), new.get(key)))
    # A key that came by `<<` is not written here, and need not be unless it has changed.
    added = {key: value for key, value in new.items() if key not in written and (key, value) not in old.items()}
    return "".join(lines) + (indent(dump(added), margin) if added else "")


def _entry(source: str, tokens: list[Any], key: str | None, old: Any, new: Any) -> str:
    """One entry, from its key or dash to the end of its last line."""
    start, end = tokens[0].start_mark.index, _line_end(source, tokens[-1])
    if old == new:
        return source[start:end]
    # A value follows its dash, or its key's opener, name and colon.
    sign, *value = tokens if key is None else tokens[2:]
    is_a_block = bool(value) and type(value[0]) is OPENERS.get(type(old))
    if is_a_block and new and type(new) is type(old):
        is_below = value[0].start_mark.line > sign.start_mark.line
        middle = _line_end(source, sign) if is_below else value[0].start_mark.index
        block = _block(source, middle, value, old, new)
        return source[start:middle] + (block if is_below else block.lstrip(" "))
    in_brackets = isinstance(new, dict | list) and isinstance(tokens[-1], CLOSING_BRACKETS)
    # Comments within a value that is written anew go above it.
    gaps = (source[one.end_mark.index : other.start_mark.index] for one, other in pairwise(tokens))
    comments = "".join(comment for gap in gaps for comment in re.findall(r"#.*\n", gap))
    text = comments + dump([new] if key is None else {key: new}, in_brackets)
    return indent(text, " " * tokens[0].start_mark.column).strip(" \n") + source[_text_end(source, tokens[-1]) : end]


def _places(old: list[Any], new: list[Any]) -> list[int | None]:
    """Where each new item was: by its id, or its value, or else in the same place if what was there has gone."""
    before, after = (
        [repr(each.get("id", each) if isinstance(each, dict) else each) for each in side] for side in (old, new)
    )
    places = {name: place for place, name in enumerate(before)}
    vacated = {places[name] for name in places.keys() - after}
    return [places.pop(name, place if place in vacated else None) for place, name in enumerate(after)]


def _text_end(source: str, token: Any) -> int:
    """A text in a `|` block takes in the line breaks after it."""
    return int(token.start_mark.index) + len(source[token.start_mark.index : token.end_mark.index].rstrip(" \n"))


def _line_end(source: str, token: Any) -> int:
    return source.index("\n", _text_end(source, token)) + 1
