"""What a trainer calls the things in a draft. `names.js` does the same in the editor."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from assessments.engine.library import LIBRARY
from assessments.engine.part_names import MADE_UP
from assessments.engine.placeholders import PLACEHOLDER

Data = dict[str, Any]

UNNUMBERED = {"info": "note", "pool": "random set"}
LONGEST_MENTION = 60
IN_BRACKETS = re.compile(r"\[([^][]*)\]")


def entries(owner: Data, key: str) -> dict[str, Data]:
    """The mappings under a key, by name. A draft may hold anything, so whatever else is there counts as empty."""
    found = owner.get(key)
    named = found.items() if isinstance(found, dict) else ()
    return {name: each if isinstance(each, dict) else {} for name, each in named}


def parts_of(node: Data) -> dict[str, Data]:
    owners = [node, *entries(node, "beats").values()]
    return {name: part for owner in owners for name, part in entries(owner, "fields").items()}


def part_name(node: Data, name: str) -> str:
    parts = parts_of(node)
    if label := parts.get(name, {}).get("label"):
        return str(label)
    if name in parts and MADE_UP.fullmatch(name):
        return f"part {list(parts).index(name) + 1}" if len(parts) > 1 else "answer"
    return re.sub("[-_]", " ", name)


def goal_name(node: Data, name: str) -> str:
    for key, noun in (("objectives", "objective"), ("beats", "topic")):
        if name in (goals := entries(node, key)):
            skill = LIBRARY.get(str(goals[name].get("skill")))
            words = goals[name].get("description") or (skill and skill.description)
            return str(words or f"{noun} {list(goals).index(name) + 1}").rstrip(".")
    return re.sub("[-_]", " ", name)


class Names:
    """Questions and conversations are numbered in order, those in random sets too."""

    def __init__(self, nodes: Iterable[Data]) -> None:
        self.nodes = {str(node.get("id")): node for node in nodes}
        numbered = [name for name, node in self.nodes.items() if str(node.get("type")) not in UNNUMBERED]
        self.numbers = {name: number for number, name in enumerate(numbered, 1)}
        self.answers = dict(self._answers())

    def _answers(self) -> Iterator[tuple[tuple[str, str], str]]:
        for owner, number in self.numbers.items():
            called = {name: part_name(self.nodes[owner], name) for name in parts_of(self.nodes[owner])}
            for place, (name, words) in enumerate(called.items(), 1):
                is_unique = list(called.values()).count(words) == 1
                part = re.sub(r"[][]", "", words) if is_unique else f"part {place}"
                yield (owner, name), f"{part} from question {number}"

    def words(self, name: str) -> str:
        node = self.nodes.get(name, {})
        return " ".join(self.readable(str(node.get("ask") or node.get("say") or "")).split())

    def title(self, name: str) -> str:
        """To head a list or a link."""
        if name not in self.nodes:
            return "A deleted question" if name else "Settings"
        if name in self.numbers:
            return f"{self.numbers[name]}. {self.words(name) or 'Untitled question'}"
        return ": ".join(filter(None, [UNNUMBERED[self.nodes[name]["type"]].capitalize(), self.words(name)]))

    def mention(self, name: str) -> str:
        """To go within a sentence."""
        if name not in self.nodes:
            return "a deleted question"
        words = self.words(name)
        words = words if len(words) <= LONGEST_MENTION else f"{words[:LONGEST_MENTION].rstrip()}…"
        is_numbered = name in self.numbers
        kind = f"question {self.numbers[name]}" if is_numbered else f"a {UNNUMBERED[self.nodes[name]['type']]}"
        return f"{kind} (“{words}”)" if words else kind

    def readable(self, text: str) -> str:
        """The text with each earlier answer that it uses called by name."""

        def named(found: re.Match[str]) -> str:
            words = self.answers.get((found[1], found[2]))
            return f"[{words}]" if words else found[0]

        return PLACEHOLDER.sub(named, text)

    def stored(self, text: str) -> str:
        """The reverse of `readable`."""
        known = {words: f"{{{{ {owner}.{name} }}}}" for (owner, name), words in self.answers.items()}
        return IN_BRACKETS.sub(lambda found: known.get(found[1], found[0]), text)
