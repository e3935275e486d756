"""Rewording a fault for someone who sees the form's labels, and not the keys of the YAML."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from assessments.studio import drafts
from assessments.studio.controls import CONTROLS, Control

KEY = re.compile(r"`(\w+(?:\.[\w-]+)*)`")
FIELD = re.compile(r"field “([^”]*)”(: | (?=has no))")
ADVICE = {
    "give its `source` and set `derived: true`": "give its “Source” and tick “The key follows from the source”",
    "use `type: number`": "make its kind “A number”",
    "Put several items in square brackets": "Put each item on a line of its own",
    "has no `expect`": "has no right answer yet",
    " is missing": " has not been filled in",
}


def for_form(causes: dict[str, list[str]], data: drafts.Data) -> dict[str, list[str]]:
    nodes = {str(node.get("id")): node for node in drafts.nodes_in(data)}
    return {name: [_reworded(cause, nodes.get(name)) for cause in found] for name, found in causes.items()}


def _reworded(cause: str, node: drafts.Data | None) -> str:
    controls = CONTROLS["nodes"].get(str(node.get("type")), {}).get("controls", []) if node else CONTROLS["settings"]
    fields = node["fields"] if node and isinstance(node.get("fields"), dict) else {}
    labels = dict(_labels(controls))
    if (named := FIELD.match(cause)) and isinstance(field := fields.get(named[1]), dict):
        kinds: dict[str, Any] = next((each["types"] for each in controls if each["key"] == "fields"), {})
        labels |= _labels(kinds.get(str(field.get("type")), {}).get("controls", []))
        subject = "it " if named[2] == " " else ""
        cause = (subject if len(fields) == 1 else f"“{named[1]}”{named[2]}") + cause[named.end() :]
    for yaml, plain in ADVICE.items():
        cause = cause.replace(yaml, plain)

    def label(key: re.Match[str]) -> str:
        *owners, own = key[1].split(".")
        return f"“{labels.get(own, own)}”" + (f" of “{owners[1]}”" if owners[1:] else "")

    return KEY.sub(label, cause)


def _labels(controls: Sequence[Control]) -> Iterator[tuple[str, str]]:
    # Inner ones come first, so that where two have one key, the outer one's label stands.
    for control in controls:
        yield from _labels(control.get("controls", ()))
    yield from ((control["key"], control["label"]) for control in controls)
