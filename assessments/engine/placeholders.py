"""`{{ node.field }}` and `{{ context.name }}` in a trainer's lines."""

import re

from assessments.engine.fields.base import in_words
from assessments.engine.state import State
from coaching.core.text.lines import own

PLACEHOLDER = re.compile(r"\{\{\s*([\w-]+)\.([\w-]+)\s*\}\}")


def fill(text: str, state: State) -> str:
    """A trainer's text as it is said. Placeholders are replaced in one pass, so that a learner's braces stay text."""

    def value(match: re.Match[str]) -> str:
        owner, name = match.groups()
        if owner == "context":
            return in_words(state.context.get(name))
        visit = state.visits.get(owner)
        return in_words((visit.usable_answer if visit else state.carried.get(owner, {})).get(name))

    return PLACEHOLDER.sub(value, own(text))
