"""`{{ node.field }}` and `{{ context.name }}` in a trainer's lines."""

import re

from pydantic import JsonValue

from assessments.engine.state import State
from coaching.core.text.lines import own, say

PLACEHOLDER = re.compile(r"\{\{\s*([\w-]+)\.([\w-]+)\s*\}\}")
UNKNOWN = "…"


def fill(text: str, state: State) -> str:
    """A trainer's text as it is said. Placeholders are replaced in one pass, so that a learner's braces stay text."""

    def value(match: re.Match[str]) -> str:
        owner, name = match.groups()
        if owner == "context":
            return in_words(state.context.get(name))
        visit = state.visits.get(owner)
        return in_words(visit.usable_answer.get(name) if visit else None)

    return PLACEHOLDER.sub(value, own(text))


def in_words(value: JsonValue) -> str:
    match value:
        case None:
            return UNKNOWN
        case bool():
            return say("yes") if value else say("no")
        case list():
            return ", ".join(map(in_words, value))
        case dict():
            # A key point is told back in the learner's words, never in the key's.
            return in_words(value.get("quote"))
    return own(str(value))
