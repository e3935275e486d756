"""`{{ node.field }}` and `{{ context.name }}` in a trainer's lines."""

import re

from pydantic import JsonValue

from assessments.engine.state import State

PLACEHOLDER = re.compile(r"\{\{\s*([\w-]+)\.([\w-]+)\s*\}\}")
UNKNOWN = "…"


def fill(text: str, state: State) -> str:
    """Replaces the placeholders in a text. It makes one pass only, so that braces in a learner's words stay text."""

    def value(match: re.Match[str]) -> str:
        owner, name = match.groups()
        if owner == "context":
            return in_words(state.context.get(name))
        visit = state.visits.get(owner)
        return in_words(visit.usable_answer.get(name) if visit else None)

    return PLACEHOLDER.sub(value, text)


def in_words(value: JsonValue) -> str:
    match value:
        case None:
            return UNKNOWN
        case bool():
            return "yes" if value else "no"
        case list():
            return ", ".join(map(in_words, value))
        case dict():
            # A key point is told back in the learner's words, never in the key's.
            return in_words(value.get("quote"))
    return str(value)
