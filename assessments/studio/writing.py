"""Writing an assessment as YAML, so that it reads back the same and keeps the trainer's comments."""

import io
import re
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from assessments.authoring import load_yaml
from coaching.core.errors import Invalid

WIDTH = 110
PLAIN_SCALAR = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?|\d{4}-\d\d-\d\d|true|false")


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


def dump(data: Any) -> str:
    for allow_unicode in (True, False):
        # A few characters, such as U+0085, survive only as escapes.
        text = yaml.dump(as_text(data), Dumper=Dumper, sort_keys=False, allow_unicode=allow_unicode, width=WIDTH)
        if load_yaml(text) == as_text(data):
            break
    return text


def rewritten(source: str, data: Any) -> str:
    """`source` changed just where `data` differs. Where anchors or odd layout defeat that, it is written anew."""
    old, new = load_yaml(source), as_text(data)
    if old == new:
        return source
    if "#" in source:
        editor, written = YAML(), io.StringIO()
        editor.preserve_quotes, editor.width = True, WIDTH
        editor.indent(mapping=2, sequence=4, offset=2)
        try:
            editor.dump(_patched(editor.load(source), old, new), written)
            if load_yaml(written.getvalue()) == new:
                return written.getvalue()
        except (YAMLError, Invalid, LookupError, TypeError, ValueError):
            pass
    return dump(new)


def _patched(tree: Any, old: Any, new: Any) -> Any:
    if old == new:
        return tree
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old.keys() - new.keys():
            del tree[key]
        for key, value in new.items():
            tree[key] = _patched(tree[key], old[key], value) if key in old else value
        return tree
    if isinstance(old, list) and isinstance(new, list):
        places = {item.get("id"): place for place, item in enumerate(old) if isinstance(item, dict)}
        items = []
        for item in new:
            place = places.pop(item.get("id"), None) if isinstance(item, dict) else None
            items.append(item if place is None else _patched(tree[place], old[place], item))
        for place, item in enumerate(items[: len(tree)]):
            tree[place] = item
        del tree[len(items) :]
        tree.extend(items[len(tree) :])
        return tree
    return int(new) if isinstance(new, str) and re.fullmatch(r"0|[1-9]\d{0,15}", new) else new
