"""Rewording a fault for someone who sees the form's labels, and not the keys of the YAML."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from string import Formatter
from typing import TypedDict
from urllib.parse import quote

from assessments.engine.library import LIBRARY
from assessments.studio import drafts, language_names
from assessments.studio.controls import CONTROLS
from assessments.studio.fault_wordings import WORDINGS, Wording
from assessments.studio.form_parts import Control
from assessments.studio.naming import Names, entries, goal_name, part_name, parts_of

# A cause begins with where it lies, from the outside in.
CAUSE = re.compile(
    r"(?:(?:in|`translations`,) “(?P<language>[^”]*)”[:,] )?"
    r"(?:node (?:“(?P<node>[^”.]*)(?:\.(?P<goal>[^”]*))?”|(?P<place>\d+))[:,] )?"
    r"(?:field “(?P<field>[^”]*)”: )?"
    r"(?:`(?P<key>[^`]+)`: )?"
    r"(?:field “(?P<inner_field>[^”]*)”: )?"
    r"(?P<message>.*)",
    re.S,
)


class Finding(TypedDict):
    node: str
    title: str
    text: str
    # The path of keys from the node, or from the assessment, to the box that mends it.
    box: str
    # After the editor's address and a #, it leads to that box.
    anchor: str
    is_blank: bool


def findings(causes: Iterable[str], data: drafts.Data) -> list[Finding]:
    """Any faults or warnings about this draft, in the trainer's words."""
    names = Names(drafts.nodes_in(data))
    found = [_finding(cause, data, names) for cause in causes]
    return list({(each["node"], each["text"]): each for each in found}.values())


def by_node(found: Iterable[Finding]) -> dict[str, list[str]]:
    """Those of the whole assessment are under the empty name."""
    texts: dict[str, list[str]] = {}
    for each in found:
        texts.setdefault(each["node"], []).append(each["text"])
    return texts


@cache
def _pattern(original: str) -> re.Pattern[str]:
    pieces = (
        re.escape(text) + (f"(?P<{name}>.*?)" if name else "") for text, name, _, _ in Formatter().parse(original)
    )
    return re.compile("".join(pieces) + r"\.?", re.S | re.I)


def wording_of(message: str) -> tuple[Wording | None, dict[str, str]]:
    """The catalogue's line for a message, and what stands in its places."""
    for wording in WORDINGS:
        if found := _pattern(wording.original).fullmatch(message):
            return wording, found.groupdict()
    return None, {}


def _finding(cause: str, data: drafts.Data, names: Names) -> Finding:
    parsed = CAUSE.fullmatch(cause)
    assert parsed is not None
    wording, values = wording_of(parsed["message"])
    own_box = wording.box if wording else ""
    # A node with no id is known only by its place.
    name = "" if own_box.startswith("/") else parsed["node"] or ("None" if parsed["place"] else "")
    name = name if name in names.nodes else ""
    node = names.nodes[name] if name else data
    controls = CONTROLS["nodes"].get(str(node.get("type")), {}).get("controls", []) if name else CONTROLS["settings"]
    field = parsed["field"] or parsed["inner_field"] or values.get("field")
    keys = ".".join(filter(None, [parsed["key"], values.get("key"), own_box.lstrip("/")])).split(".")
    path, label = _box(controls, node, _path(node, field, parsed["goal"] or values.get("goal"), keys))
    if wording:
        shown = {hole: _by_name(hole, value, node, names) for hole, value in values.items()}
        text = wording.plain.format_map(shown | {"box": f"“{label}”" if label else "this"})
    else:
        text = parsed["message"].replace("`", "")
    within = _within(node, path, parsed["language"], is_goal_named="goal" in values)
    text = names.readable(f"{within}{text[:1].upper()}{text[1:]}")
    box = ".".join(path)
    return {
        "node": name,
        "title": names.title(name),
        "text": text if text.endswith((".", "”", "?")) else f"{text}.",
        "box": box,
        "anchor": f"{quote(name, safe='')}/{quote(box)}",
        "is_blank": bool(wording and wording.is_blank),
    }


def _path(node: drafts.Data, field: str | None, goal: str | None, keys: list[str]) -> list[str]:
    """The keys that lead from the node to the fault, through the part or goal that the message names."""
    if field and keys != ["ask"]:
        beat = next((name for name, each in entries(node, "beats").items() if field in entries(each, "fields")), None)
        return [*(["beats", beat] if beat else []), "fields", field, *keys]
    return ["objectives" if "objectives" in node else "beats", goal, *keys] if goal else keys


def _box(controls: Sequence[Control], owner: drafts.Data, keys: Sequence[str]) -> tuple[list[str], str]:
    """As much of a path as the form has boxes for, and the label of the last."""
    wanted = "say" if keys[:1] == ["ask"] and owner.get("type") == "info" else next(iter(keys), "")
    control = next((each for each in controls if wanted and wanted in (each["key"], each["key"] or each["kind"])), None)
    if control is None:
        return (["type"], "Kind of answer") if wanted == "type" else ([], "")
    path, rest, inner_controls, inner = [wanted], list(keys[1:]), control.get("controls", []), owner.get(wanted)
    if control["kind"] in ("parts", "goals"):
        if not rest or rest[0] not in entries(owner, wanted):
            return path, control["label"]
        inner = entries(owner, wanted)[rest[0]]
        path.append(rest.pop(0))
        if "types" in control:
            inner_controls = control["types"].get(str(inner.get("type")), {}).get("controls", [])
            # Pydantic puts the type that it tried into the path.
            rest = rest[1:] if rest[:1] == [inner.get("type")] else rest
    deeper, label = _box(inner_controls, inner if isinstance(inner, dict) else {}, rest)
    return path + deeper, label or control["label"]


def _within(node: drafts.Data, path: list[str], language: str | None, is_goal_named: bool) -> str:
    """Says which translation, objective or part is meant, where there could be a doubt."""
    places = [f"in {language_names.name(language)}"] if language else []
    if path[:1] in (["objectives"], ["beats"]) and path[1:] and not is_goal_named:
        places.append(goal_name(node, path[1]))
    if "fields" in path[:-1] and len(parts_of(node)) > 1:
        places.append(part_name(node, path[path.index("fields") + 1]))
    joined = ", ".join(places)
    return f"{joined[0].upper()}{joined[1:]}: " if joined else ""


def _by_name(hole: str, value: str, node: drafts.Data, names: Names) -> str:
    match hole:
        case "node":
            return names.mention(value)
        case "goal":
            return goal_name(node, value)
        case "language":
            return language_names.name(value)
        case "skill":
            return LIBRARY[value].description.rstrip(".") if value in LIBRARY else value
        case "key":
            return f"“{value.rpartition('.')[2].replace('_', ' ')}”"
        case "answer":
            owner, _, part = value.partition(".")
            return names.answers.get((owner, part), "answer")
    return value
