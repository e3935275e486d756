"""A trainer's texts that a translation may cover, and a node as it reads in another language."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from assessments.engine.base import Spec
from assessments.engine.fields.number import PLURAL_UNITS
from coaching.core.text.lines import Phrases

Part = TypeVar("Part", bound=Spec)
Wordings = Callable[[str], Sequence[str]]

SAID = ("ask", "say", "label", "description", "coaching", "reaction", "nudge", "clarify", "role", "context", "options")
SCENE = ("practises", "good", "mixed", "bad")
SAMPLES = ("examples", "counter_examples", "right_answers", "wrong_answers", "must_not")
NAMED = ("fields", "objectives", "beats")


def translated(part: Part, phrases: Phrases) -> Part:
    """For the readers. The engine marks by the first language, so that figures, branches and rulings are shared."""
    return _reworded(part, lambda text: phrases.get(text, [text]))


def texts_in(part: Spec) -> list[str]:
    found: dict[str, Sequence[str]] = {}
    _reworded(part, lambda text: found.setdefault(text, [text]))
    return [text for text in found if any(map(str.isalpha, text))]


def has_untranslated_key(node: Spec, phrases: Phrases) -> bool:
    """Whether an answer in the learner's language could be right, and yet match nothing."""
    return any(not any(each in phrases for each in wordings) for wordings in _keys_in(node))


def _keys_in(node: Any) -> Iterator[Sequence[str]]:
    for field in node.captures.values():
        if field.type in ("list", "explanation"):
            yield from field.expect
        elif field.type == "term" and field.expect:
            yield field.expect


def _reworded(part: Part, wordings: Wordings) -> Part:
    def first(value: Any) -> Any:
        return wordings(value)[0] if isinstance(value, str) else tuple(map(first, value))

    def every(texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each for text in texts for each in wordings(text)))

    changes: dict[str, Any] = {}
    kind = getattr(part, "type", "")
    for name, value in ((name, value) for name, value in part if value):
        if name in (*SAID, *SCENE, *SAMPLES) or (kind, name) == ("choice", "expect"):
            changes[name] = first(value)
        elif name in NAMED:
            changes[name] = {key: _reworded(each, wordings) for key, each in value.items()}
        elif name in ("scenario", "endings"):
            changes[name] = _reworded(value, wordings)
        elif name == "facts":
            changes[name] = {first(question): first(answer) for question, answer in value.items()}
        elif name == "unit" and value not in PLURAL_UNITS:
            changes[name] = first(value)
        elif (kind, name) == ("explanation", "expect"):
            changes[name] = tuple(map(every, value))
        # A name is right in either language, and its first wording is how the engine knows it.
        elif (kind, name) == ("term", "expect"):
            changes[name] = tuple(dict.fromkeys([*value, *every(value)]))
        elif kind == "list" and name in ("expect", "reject"):
            changes[name] = tuple(tuple(dict.fromkeys([*item, *every(item)])) for item in value)
    return part.model_copy(update=changes)
