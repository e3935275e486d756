"""A question that has language tags is read once in each language, and the readings are laid side by side."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from assessments.reading.lexicon import locale_of
from assessments.studio import language_names
from assessments.studio.banks import language_tags
from assessments.studio.banks.building import Item, Skip
from assessments.studio.banks.language_tags import OTHER
from coaching.core.text.lines import speaking

MOST_LANGUAGES = 50
# Reads the question, passing each of its texts through the function that it is given.
Read = Callable[[Callable[[str], str]], Item]


class Unalike(Exception):
    """Two languages don't ask the same question."""


def read_in_each_language(read: Read, texts: Iterable[str], language: str) -> Item:
    try:
        offered = list(dict.fromkeys(each for text in texts for each in language_tags.languages_in(text)))
        if len(offered) > MOST_LANGUAGES:
            raise Skip(f"it has over {MOST_LANGUAGES} languages")
    except Skip as skip:
        item = read(str)
        item.skipped = str(skip)
        return item
    if not offered:
        return read(str)
    first = language_tags.closest(offered, language) or offered[0]
    item = _read_in(language if first == OTHER else first, read, [language, first])
    if language_tags.closest(offered, language) is None:
        wanted, used = language_names.name(language), language_names.name(first)
        item.notes.append(f"It has no text in {wanted}, so its text in {used} is used.")
    for other in offered:
        if other != first and not item.skipped:
            _add(item, other, _read_in(other, read, [other, language, first]))
    return item


def _read_in(language: str, read: Read, wanted: list[str]) -> Item:
    with speaking(language):
        return read(partial(language_tags.in_language, wanted=wanted))


def _add(item: Item, language: str, other: Item) -> None:
    if language == OTHER or locale_of(language) is None:
        item.notes.append(f"Its text for “{language}” is left out, since that is no language's code.")
        return
    try:
        pairs = [(text, wording) for text, wording in _pairs(item, other) if text and wording and text != wording]
    except Unalike:
        named = language_names.name(language)
        item.notes.append(f"Its text in {named} is left out, since its answers don't pair off with these.")
        return
    for text, wording in dict.fromkeys(pairs):
        item.translations.setdefault(language, {}).setdefault(text, []).append(wording)


def _pairs(item: Item, other: Item) -> Iterator[tuple[str, str]]:
    if other.skipped or item.parts.keys() != other.parts.keys():
        raise Unalike
    yield item.ask, other.ask
    yield from ((text, other.feedback.get(when, "")) for when, text in item.feedback.items())
    for name, part in item.parts.items():
        yield part["label"], other.parts[name]["label"]
        yield from _in_the_field(replace(item, field=part), replace(other, field=other.parts[name]))
    if not item.parts:
        yield from _in_the_field(item, other)


def _in_the_field(item: Item, other: Item) -> Iterator[tuple[str, str]]:
    field, its_field = item.field or {}, other.field or {}
    if field.get("type") != its_field.get("type"):
        raise Unalike
    answers = list(_answers(item, other))
    yield from answers
    named, its_feedback = dict(answers), its_field.get("feedback", {})
    for answer, text in field.get("feedback", {}).items():
        yield text, its_feedback.get(named.get(answer, answer), "")


def _answers(item: Item, other: Item) -> Iterator[tuple[str, str]]:
    field, its_field = item.field or {}, other.field or {}
    key, its_key = (_listed(each.get("expect", [])) for each in (field, its_field))
    match field.get("type"):
        case "choice":
            options = dict(
                _in_step(*(each.unsorted_options or (each.field or {})["options"] for each in (item, other)))
            )
            if {options[each] for each in key} != set(its_key):
                raise Unalike
            yield from options.items()
        case "term":
            yield from _wordings(key, its_key)
        case "list" | "explanation":
            for part, its_part in (
                *_in_step(key, its_key),
                *_in_step(field.get("reject", []), its_field.get("reject", [])),
            ):
                yield from _wordings(_listed(part), _listed(its_part))
        case _ if key != its_key:
            raise Unalike
        case _:
            yield field.get("unit", ""), its_field.get("unit", "")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _in_step(ours: Sequence[Any], theirs: Sequence[Any]) -> Iterable[tuple[Any, Any]]:
    if len(ours) != len(theirs):
        raise Unalike
    return zip(ours, theirs, strict=True)


def _wordings(ours: list[str], theirs: list[str]) -> Iterable[tuple[str, str]]:
    """All are wordings of one answer, so their numbers need not agree."""
    return _in_step(ours, theirs) if len(ours) == len(theirs) else [(ours[0], each) for each in theirs]
