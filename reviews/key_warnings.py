"""Why a case's key may no longer be the right one to rule by."""

from typing import Literal, TypedDict

from assessments.attempts.old_facts import key_of
from assessments.engine.nodes.base import BaseNode
from assessments.models import Attempt
from assessments.publishing import stale_keys
from documents.services.citations import Citation


class KeyWarning(TypedDict):
    # `superseded` if a newer version has another key, and `changed` if only the documents have moved.
    kind: Literal["superseded", "changed"]
    # The newest version's, where it is superseded.
    key: dict[str, list[str]]
    passages: list[Citation]


def warning_about(attempt: Attempt, node: BaseNode) -> KeyWarning | None:
    if not node.has_key:
        return None
    newest = attempt.assessment.latest
    if (now := newest.graph.questions.get(node.id)) and key_of(now) != key_of(node):
        return {"kind": "superseded", "key": key_of(now), "passages": newest.citations[now.id]}
    if change := stale_keys.change_to(node, attempt.assessment_id):
        return {"kind": "changed", "key": {}, "passages": [change.new] if change.new else []}
    return None
