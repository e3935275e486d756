"""What differs between two states of an assessment, in the trainer's words. Either may be an unfinished draft."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from difflib import SequenceMatcher
from typing import Any

from django.utils.text import Truncator
from pydantic import TypeAdapter

from assessments.engine.base import as_list, from_percent
from assessments.engine.fields import AnyField
from assessments.engine.fields.base import BaseField
from assessments.engine.graph import Graph
from assessments.studio import controls, drafts, language_names, right_answers, unit_names, writing
from assessments.studio.controls import CONTROLS
from assessments.studio.drafts import Data
from assessments.studio.form_parts import ADVANCED, Control
from documents.services import catalogue

FIELDS: TypeAdapter[BaseField] = TypeAdapter(AnyField)
LONGEST_QUOTE = 90
# Told in another way, or of no interest to a trainer.
NOT_SETTINGS = {"format", "slug", "nodes", "translations", "documents"}
NOT_DETAILS = {"id", "type", "ask", "say", "fields", "nodes"}
STRICTNESS = "How strictly answers are marked was changed"


@dataclass(frozen=True)
class Change:
    # added, removed, edited, moved, settings or edition
    kind: str
    text: str
    details: Sequence[str] = ()


@dataclass(frozen=True)
class Placed:
    """A step, and the id of the random set that holds it."""

    node: Data
    within: str


def data_of(graph: Graph) -> Data:
    """As a draft would hold it, with every default spelt out."""
    data: Data = writing.as_text(json.loads(graph.frozen_json()))
    return data


def between(old: Data, new: Data) -> list[Change]:
    before, after = _steps_of(old), _steps_of(new)
    pairs = _paired(before, after)
    moved, gone = _moved(pairs), set(range(len(before))) - set(pairs.values())
    settings, changes = list(_settings(old, new)), list[Change]()
    for place, step in enumerate(after):
        if place not in pairs:
            changes.append(Change("added", f"Added {_name_of(step.node)}"))
            continue
        was = before[pairs[place]]
        # A published step repeats the assessment's own strictness.
        details = [each for each in _details(was.node, step.node) if each != STRICTNESS or each not in settings]
        if details:
            changes.append(Change("edited", f"Changed {_name_of(step.node)}", details))
        if was.within != step.within:
            where = "into a random set" if step.within else "out of its random set"
            changes.append(Change("moved", f"Moved {_name_of(step.node)} {where}"))
        elif place in moved:
            changes.append(Change("moved", f"Moved {_name_of(step.node)} {moved[place]}"))
    changes += [Change("removed", f"Removed {_name_of(before[place].node)}") for place in sorted(gone)]
    return changes + [Change("settings", each) for each in settings]


def _steps_of(owner: Data, within: str = "") -> list[Placed]:
    nodes = [each for each in owner["nodes"] if isinstance(each, dict)] if isinstance(owner.get("nodes"), list) else []
    return [each for node in nodes for each in (Placed(node, within), *_steps_of(node, str(node.get("id"))))]


def _paired(before: Sequence[Placed], after: Sequence[Placed]) -> dict[int, int]:
    """By its new place, where each step was. It is known by its id, or else by its words."""
    pairs: dict[int, int] = {}
    for known_by in (_id_of, _words_of):
        taken, free = set(pairs.values()), defaultdict[str, list[int]](list)
        for place in (each for each in range(len(before)) if each not in taken):
            free[known_by(before[place].node)].append(place)
        for place, step in enumerate(after):
            if place not in pairs and (alike := free[known_by(step.node)]):
                pairs[place] = alike.pop(0)
    return pairs


def _id_of(node: Data) -> str:
    return str((node.get("type"), node.get("id")))


def _words_of(node: Data) -> str:
    return str((node.get("type"), node.get("ask") or node.get("say")))


def _moved(pairs: Mapping[int, int]) -> dict[int, str]:
    """By its new place, which way each step went that left the order of the rest."""
    places = sorted(pairs)
    now, then = [pairs[place] for place in places], sorted(pairs.values())
    blocks = SequenceMatcher(None, then, now, autojunk=False).get_matching_blocks()
    stayed = {block.b + step for block in blocks for step in range(block.size)}
    return {
        place: "up" if rank < then.index(now[rank]) else "down"
        for rank, place in enumerate(places)
        if rank not in stayed
    }


def _name_of(node: Data) -> str:
    if words := node.get("ask") or node.get("say"):
        return _quoted(words)
    kind = CONTROLS["nodes"].get(str(node.get("type")), {}).get("label", "step").lower()
    return f"a {kind}" if "nodes" in node else f"an empty {kind}"


def _quoted(words: object) -> str:
    return f"“{Truncator(' '.join(str(words).split())).chars(LONGEST_QUOTE)}”"


def _settings(old: Data, new: Data) -> Iterator[str]:
    before, after = drafts.documents_in(old), drafts.documents_in(new)
    titles = catalogue.titles_of([*before, *after]) if before != after else {}
    for verb, these, others in (("Added", after, before), ("Removed", before, after)):
        for slug in (each for each in these if each not in others):
            yield f"{verb} the document {_quoted(titles[slug])}"
    yield from _differences(old, new, CONTROLS["settings"], NOT_SETTINGS)
    then, now = drafts.translations_in(old), drafts.translations_in(new)
    for code in (each for each in then | now if then.get(each) != now.get(each)):
        verb = "Added" if code not in then else "Removed" if code not in now else "Changed"
        yield f"{verb} the translation into {language_names.name(code)}"


def _details(old: Data, new: Data) -> Iterator[str]:
    for key in ("ask", "say"):
        if (old.get(key) or None) != (new.get(key) or None):
            yield f"Reworded from {_quoted(old[key])}" if old.get(key) else "Its words were written"
    before, after = _fields_of(old), _fields_of(new)
    if len(before) == len(after):
        # A part may have been renamed.
        before = before if before.keys() == after.keys() else dict(zip(after, before.values(), strict=True))
    for name, field in after.items():
        of_part = f" for {_quoted(field['label'])}" if len(after) > 1 and field.get("label") else ""
        if name in before or not before:
            yield from _in_field(before.get(name, {}), field, of_part)
        else:
            yield f"A part was added{of_part}"
    yield from ("A part was removed" for _ in before.keys() - after.keys())
    yield from _differences(old, new, CONTROLS["nodes"].get(str(new.get("type")), {}).get("controls", ()), NOT_DETAILS)


def _fields_of(node: Data) -> dict[str, Data]:
    fields = node["fields"] if isinstance(node.get("fields"), dict) else {}
    return {name: each for name, each in fields.items() if isinstance(each, dict)}


def _in_field(old: Data, new: Data, of_part: str) -> Iterator[str]:
    was, now, told = _right_answer(old), _right_answer(new), {"type"}
    if was != now:
        told |= {"expect", "unit", "tolerance"}
        how = "removed" if not now else f"changed from {was} to {now}" if was else f"set to {now}"
        yield f"Right answer{of_part} {how}"
    kind, listed = controls.field_forms().get(str(new.get("type")), ("", []))
    if old.get("type") == new.get("type"):
        yield from _differences(old, new, [*listed, *controls.ANY_FIELD], told)
    elif old and kind:
        yield f"The answer{of_part} is now {kind.lower()}"


def _right_answer(field: Data) -> str:
    with suppress(ValueError):
        lines = right_answers.in_words(FIELDS.validate_python(field))
        return _quoted("; ".join(lines)) if lines else ""
    return _quoted("; ".join(map(str, as_list(field["expect"])))) if field.get("expect") else ""  # type: ignore[call-overload]


def _differences(old: Data, new: Data, listed: Sequence[Control], left_out: set[str]) -> Iterator[str]:
    known = {control["key"]: control for control in listed}
    for key in (each for each in old | new if each not in left_out):
        if (was := old.get(key) or None) == (now := new.get(key) or None):
            continue
        if key == "thresholds":
            yield STRICTNESS
        elif key not in known or known[key]["fold"] == ADVANCED:
            yield "An advanced setting was changed"
        elif told := _difference(known[key], was, now):
            yield told


def _difference(control: Control, old: Any, new: Any) -> str:
    name = _quoted(control["label"])
    if control["kind"] == "flag":
        was, now = (control.get("default", False) if each is None else each in ("true", "yes") for each in (old, new))
        return "" if was == now else f"{name} was turned {'on' if now else 'off'}"
    if not all(isinstance(each, str | None) for each in (old, new)) or control["key"] == "next":
        return f"{name} was changed"
    was, now = (each and _value(control, each) for each in (old, new))
    if was == now:
        return ""
    return (
        f"{name} was cleared" if not now else f"{name} changed from {was} to {now}" if was else f"{name} set to {now}"
    )


def _value(control: Control, value: str) -> str:
    if control["kind"] == "language":
        return language_names.name(value)
    if control["key"] == "unit":
        return unit_names.name_of(value)
    with suppress(ArithmeticError, ValueError):
        if control["kind"] == "share":
            return f"{(Decimal(str(from_percent(value))) * 100).normalize():f}%"
        if control["kind"] != "line" and Decimal(value).is_finite():
            return value
    choices = control.get("choices")
    return _quoted(choices.get(value, value) if isinstance(choices, dict) else value)
